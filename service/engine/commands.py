"""What a caller may ask of a game."""

from dataclasses import dataclass

MAX_AUTOPLAY = 1_000


@dataclass(frozen=True, kw_only=True)
class Command:
    if_seq: int | None = None


@dataclass(frozen=True, kw_only=True)
class Play(Command):
    """The next roll or deal. `dice` and `hands` are real ones, read from the table."""

    seat: int | None = None
    salt: str | None = None
    dice: tuple[int, ...] | None = None
    hands: tuple[tuple[str, ...], ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Autoplay(Command):
    max_moves: int = MAX_AUTOPLAY
    salt: str | None = None


@dataclass(frozen=True, kw_only=True)
class Skip(Command):
    seat: int | None = None
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class Undo(Command):
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class End(Command):
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class Join(Command):
    name: str | None = None
    ref: str | None = None
    after: int | None = None


@dataclass(frozen=True, kw_only=True)
class ChangePlayer(Command):
    seat: int
    name: str | None = None
    away: bool | None = None
