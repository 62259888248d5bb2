"""The stored format: a snapshot is JSON, for people to read, and a log entry is MessagePack.

The engine's field names are part of the format. This release refuses to open a game with a field or
an event that it does not know, since a move would lose it.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from service.engine.events import COMMON_EVENTS, Event
from service.engine.frozen import Frozen
from service.engine.game import Game
from service.engine.games import GAMES
from service.engine.steps import Step
from service.store.games import UnreadableData
from service.store.keys import Keys, game_keys, member_keys

G = TypeVar("G", bound=Game)
E = TypeVar("E")
P = TypeVar("P")


class Timer(Frozen):
    seconds: int
    then: str


class Membership(Frozen, omit_defaults=True):
    """Says which party a game belongs to, and what that party needs to know without its log."""

    party: str
    table: str | None  # This is its label, or None for the game that follows the tables.
    run: int = 1
    played_at: int | None = None
    # These two follow the party's register, so that a table's page can offer only what is allowed.
    walk_ins: tuple[int, ...] = ()  # The captain may rename these seats.
    vacated: tuple[int, ...] = ()  # A move or a merge has taken these seats' guests elsewhere.
    # Only the migration from format 2 reads these two.
    ref_prefix: str = ""
    arrivals: dict[int, int] = {}


class Record(Frozen, Generic[G], kw_only=True, omit_defaults=True):
    """A game's snapshot: the engine's state, with the tokens, the seed and the timer."""

    id: str
    game: str
    title: str | None
    protected: bool
    created_at: int
    expires_at: int | None
    state: G
    server_seed: str
    host_token: str
    reissues: dict[int, int] = {}  # By seat, this counts how often the token was replaced.
    issued: dict[int, str] = {}  # These tokens are not derived from the host's.
    # In a game with secrets, this is the seq at which each seat got its latest token.
    issued_at: dict[int, int] = {}
    timer: Timer | None = None
    deadline_ms: int | None = None
    time_outs: int = 0  # This counts the time-outs in a row.
    timer_paused: bool = False  # The host has paused the timer.
    member: Membership | None = None

    @property
    def run(self) -> int:
        return self.member.run if self.member else 1

    @property
    def keys(self) -> Keys:
        member = self.member
        return member_keys(member.party, self.id, member.run) if member else game_keys(self.id)


class _Entry(Frozen, Generic[E, P], array_like=True, omit_defaults=True):
    """An event in the log, with the status after it, so that reading the log needs no replay."""

    seq: int
    at: int
    commit: str
    type: str
    event: E
    position: P
    end_reason: str | None = None
    final: bool = False
    waiting: bool = False
    timed_out: bool = False


Entry = _Entry[Event, Any]


class _Heading(Struct):
    game: str


encode = msgspec.json.encode
encode_entry = msgspec.msgpack.encode

_decode_heading = msgspec.json.Decoder(_Heading).decode
_decode_outline = msgspec.msgpack.Decoder(_Entry[Raw, Raw]).decode
_record_decoders: dict[str, Callable[[bytes], Record[Game]]] = {
    name: msgspec.json.Decoder(Record[game]).decode  # type: ignore[valid-type]
    for name, game in GAMES.items()
}
_entry_decoders: dict[tuple[str, str], Callable[[bytes], Entry]] = {
    (name, event.type): msgspec.msgpack.Decoder(_Entry[event, game.position_type]).decode  # type: ignore[valid-type, name-defined]
    for name, game in GAMES.items()
    for event in COMMON_EVENTS + game.own_events
}


def unstored_record(state: Game) -> Record[Game]:
    """Wraps a state so that it can be shown, as `verify` and the examples need."""
    blank: dict[str, Any] = {"title": None, "protected": False, "created_at": 0, "expires_at": None}
    return Record(id="", game=state.name, state=state, server_seed="", host_token="", **blank)


def entry_of(step: Step, at: int, commit: str, timed_out: bool = False) -> Entry:
    event, game = step
    position, status = game.position(), (game.end_reason, game.final, game.waiting)
    return _Entry(game.seq, at, commit, event.type, event, position, *status, timed_out)


def decode_record(snapshot: bytes) -> Record[Game]:
    try:
        return _record_decoders[_decode_heading(snapshot).game](snapshot)
    except (KeyError, msgspec.DecodeError):
        raise unreadable_data() from None


def decode_entry(game: str, stored: bytes) -> Entry:
    try:
        return _entry_decoders[game, _decode_outline(stored).type](stored)
    except (KeyError, msgspec.DecodeError):
        raise unreadable_data() from None


def unreadable_data() -> UnreadableData:
    return UnreadableData(
        "This game holds something that this release does not know. It is untouched. "
        "Upgrade Jinhua to open it.",
        "本局含有此版本不认识的内容。数据未被改动，请升级 Jinhua 后再打开。",
    )
