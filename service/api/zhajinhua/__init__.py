"""Zha Jin Hua in the API: its schemas, views and wording."""
