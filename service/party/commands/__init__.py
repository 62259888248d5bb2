"""A party's commands. Each makes its changes in a `Transaction`, or raises a Refusal."""
