"""Stored format 1: the snapshot is JSON, to be read, and log entries are MessagePack, to be small.

The engine's field names are part of it. tests/fixtures holds a sample that must always open.
"""

from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from service.engine import GAMES
from service.engine.events import COMMON_EVENTS, Event
from service.engine.game import EndReason, Game
from service.engine.moves import Step

G = TypeVar("G", bound=Game)

_EVENT_TYPES = {name: {**COMMON_EVENTS, **game.own_events} for name, game in GAMES.items()}
_EVENT_NAMES = {kind: name for types in _EVENT_TYPES.values() for name, kind in types.items()}


class Record(msgspec.Struct, Generic[G], frozen=True, kw_only=True):
    """The snapshot: the engine's state, and what the rules do not know about."""

    id: str
    game: str
    title: str | None
    protected: bool
    created_at: int
    expires_at: int | None
    state: G
    server_seed: str
    host_token: str
    reissues: dict[int, int]  # how often each seat's token was replaced


class Entry(msgspec.Struct, array_like=True, omit_defaults=True):
    """An event, with all that is shown beside it, so that reading the log needs no replay."""

    seq: int
    at: int
    commit: str
    type: str
    event: Event
    position: Any
    end_reason: EndReason | None = None
    final: bool = False

    @staticmethod
    def of(step: Step, at: int, commit: str) -> "Entry":
        event, game = step
        name = _EVENT_NAMES[type(event)]
        return Entry(
            game.seq, at, commit, name, event, game.position(), game.end_reason, game.final
        )


class Answer(NamedTuple):
    """A retry record: the request that a key was first used for, and its reply."""

    fingerprint: str
    reply: msgspec.Raw


class _Heading(msgspec.Struct):
    game: str


encode = msgspec.json.encode
encode_entry = msgspec.msgpack.encode
decode_answer = msgspec.json.Decoder(Answer).decode

_decode_heading = msgspec.json.Decoder(_Heading).decode
_decode_entry = msgspec.msgpack.Decoder(Entry).decode
_record_decoders = {
    name: msgspec.json.Decoder(Record[game])  # type: ignore[valid-type]
    for name, game in GAMES.items()
}


def decode_record(snapshot: bytes) -> Record[Game]:
    return _record_decoders[_decode_heading(snapshot).game].decode(snapshot)


def decode_entry(game: str, stored: bytes) -> Entry:
    entry = _decode_entry(stored)
    entry.event = msgspec.convert(entry.event, _EVENT_TYPES[game][entry.type])
    entry.position = msgspec.convert(entry.position, GAMES[game].position_type)
    return entry
