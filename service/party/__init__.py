"""A party, as a layer on the referee."""
