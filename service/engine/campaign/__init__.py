"""A campaign: online Bo Bing with no turns, one stock of prizes, and a ranking by points."""
