"""拼三张 in the API."""
