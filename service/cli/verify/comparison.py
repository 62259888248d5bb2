"""Compares a published reply with the one that a replay gives."""

import json
from collections.abc import Container, Iterator
from typing import Any

import msgspec

from service.api.schemas.reply import later_fields
from service.cli.client import Json

# A later release may word these differently, and the clock is no part of the proof.
_UNCHECKED = {"message", "prompt", "summary", "label", "pattern_name", "category_name"}
_UNCHECKED |= {"at", "deadline", "last_move_at", "timer_state"}


class Mismatch(Exception):
    """The record is not what the seed and the rules give. Each argument is a fault."""


def compare(subject: str, replayed: object, published: Json, ignore: Container[str] = ()) -> None:
    fields = msgspec.json.decode(msgspec.json.encode(replayed))
    checked = {key: value for key, value in fields.items() if key not in ignore}
    for path, ours, theirs in _differences(checked, published, ""):
        says, gives = (json.dumps(each, ensure_ascii=False) for each in (theirs, ours))
        raise Mismatch(f"{subject}: {path} is {says}, but the replay gives {gives}.")


def _differences(ours: Any, theirs: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    """A later release's record may have more fields, and an earlier one's may lack some."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in ours:
            if key not in _UNCHECKED and (key in theirs or key not in later_fields()):
                yield from _differences(ours[key], theirs.get(key), f"{path}/{key}")
    elif _are_objects(ours) and _are_objects(theirs) and len(ours) == len(theirs):
        for index, (our, their) in enumerate(zip(ours, theirs, strict=True)):
            yield from _differences(our, their, f"{path}/{index}")
    elif ours != theirs:
        yield path, ours, theirs


def _are_objects(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
