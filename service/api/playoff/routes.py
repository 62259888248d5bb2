"""The playoff needs no routes of its own: Bo Bing's `skip`, `correct` and `moves` serve it."""
