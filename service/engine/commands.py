"""What a caller may ask of any game. Each game adds commands of its own."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from service.engine.refusals import Refusal
from service.engine.values import Value

MAX_AUTOPLAY = 1_000

Role = Literal["viewer", "host"] | int  # a number is that seat


class Ask(NamedTuple):
    """A command by its `action` and fields, before it is known which game it is for."""

    action: str
    given: Mapping[str, Any]


class Command(Value, kw_only=True):
    action: ClassVar[str]

    if_seq: int | None = None
    # Why the game cannot take what was asked. It is told only once the caller has been let in.
    misfit: Refusal | None = None


class Play(Command, kw_only=True):
    """The next move that chance decides."""

    action = "play"
    salt: str | None = None


class Autoplay(Command, kw_only=True):
    action = "autoplay"
    max_moves: int = MAX_AUTOPLAY
    salt: str | None = None


class Undo(Command, kw_only=True):
    action = "undo"
    reason: str | None = None


class End(Command, kw_only=True):
    action = "end"
    reason: str | None = None


class Join(Command, kw_only=True):
    action = "join"
    name: str | None = None
    ref: str | None = None
    after: int | None = None


class ChangePlayer(Command, kw_only=True):
    action = "change_player"
    seat: int
    name: str | None = None
    away: bool | None = None


class ReplaceToken(Command, kw_only=True):
    action = "replace_token"
    seat: int


COMMON_COMMANDS: tuple[type[Command], ...] = (End, Join, ChangePlayer, ReplaceToken)
