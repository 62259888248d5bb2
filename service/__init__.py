"""Jinhua: a referee for Chinese table games."""
