"""Describes a JSON value by what has changed in it, as docs/api.md specifies."""

from typing import Any


class Unpatchable(Exception):
    """No patch can say that a key has gone or moved, or that an array has become an object."""


def patch_between(old: Any, new: Any) -> Any:
    """Objects are compared by key and arrays of one length by index. All else is replaced."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict | list) and isinstance(new, dict)):
        return new
    if isinstance(old, list) or list(new)[: len(old)] != list(old):
        raise Unpatchable
    return {
        key: patch_between(old.get(key), value)
        for key, value in new.items()
        if key not in old or old[key] != value
    }
