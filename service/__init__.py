"""Jinhua: a referee for Bo Bing and Zha Jin Hua."""
