"""Runs campaigns: it loads one, authorises the caller, runs the engine and stores the event."""
