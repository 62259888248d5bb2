"""Zha Jin Hua (诈金花): three cards each, all shown."""
