"""The register holds each guest once. A seat points at its guest by their ref.

Each commit of a party adds the guests that it changed to the party's log. So a command writes only
those, and a reader who has the register reads only what has changed since.
"""

import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from service.cooperative import cooperative
from service.engine.codes import code_from
from service.engine.frozen import Frozen
from service.referee.record import unreadable_data


class Seat(NamedTuple):
    table: str
    number: int


class Collection(NamedTuple):
    """Records what a guest had won when the organiser ticked them off."""

    at: int
    prizes: tuple[int, ...]  # The counts are in the order of TIERS.
    places: tuple[int, ...]


class Guest(Frozen, array_like=True, omit_defaults=True):
    ref: str
    name: str | None  # A captain may seat somebody without one.
    group: str | None
    seats: tuple[Seat, ...]  # The guest sits at the last, and has left the others.
    seated_at: int = 0  # This is the party's revision then, so that no clock decides a merge.
    walk_in: bool = False  # A table seated them, and the organiser has not given them a ref.
    collected: Collection | None = None

    @property
    def seat(self) -> Seat | None:
        """It is None only for somebody whom format 2 seated at the playoff alone."""
        return self.seats[-1] if self.seats else None

    @property
    def table(self) -> str | None:
        return self.seat.table if self.seat else None

    @property
    def display_name(self) -> str:
        """The name is public, so a guest without one goes by table and seat, not by ref."""
        return self.name or "#" + "-".join(map(str, self.seat or ()))


class _Entry(Frozen, array_like=True):
    commit: str
    guests: Mapping[str, Guest | None]  # None takes that ref out of the register.


class Register(NamedTuple):
    guests: Mapping[str, Guest] = {}
    revision: int = 0  # This is the length of the log.
    last_entry: bytes = b""  # If the log no longer has it, a restore has replaced the log.

    def after(self, entries: Sequence[bytes]) -> "Register":
        if not entries:
            return self
        guests = dict(self.guests)
        for entry in cooperative(entries):
            for ref, guest in _decode(entry).guests.items():
                if guest:
                    guests[ref] = guest
                else:
                    guests.pop(ref, None)
        return Register(guests, self.revision + len(entries), entries[-1])


def encode_changes(commit_id: str, guests: Mapping[str, Guest | None]) -> bytes:
    return msgspec.msgpack.encode(_Entry(commit_id, guests))


def new_ref() -> str:
    """A ref is random, since a restore would take a counter back and so give one twice."""
    return "g-" + code_from(secrets.token_bytes()).replace("-", "")[:10].lower()


def _decode(entry: bytes) -> _Entry:
    try:
        return msgspec.msgpack.decode(entry, type=_Entry)
    except msgspec.DecodeError:
        raise unreadable_data() from None
