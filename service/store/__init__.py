"""Redis: keys, the atomic commit and the feed of new events. It knows no rules."""
