"""The facts that any game can record.

The log stores events and their parts as short arrays, so a new field goes last, with a default.
"""

from typing import ClassVar, NamedTuple

from service.engine.values import Value


class Player(NamedTuple):
    seat: int
    name: str | None = None
    ref: str | None = None
    away: bool = False


class Transfer(NamedTuple):
    """Prizes changing hands. A giver or taker of None is the pool."""

    tier: str
    amount: int
    giver: int | None
    taker: int | None

    def reversed(self) -> "Transfer":
        return self._replace(giver=self.taker, taker=self.giver)


class Event(Value, array_like=True, omit_defaults=True):
    type: ClassVar[str]


class Move(Event):
    """A game's own event that an undo can take back."""

    def reversal(self) -> tuple[Transfer, ...]:
        return ()


class Joined(Event):
    type = "join"
    player: Player
    after: int | None


class PlayerChanged(Event):
    type = "player"
    player: Player
    former: Player


class Undone(Event):
    type = "undo"
    undoes: int
    reason: str | None
    transfers: tuple[Transfer, ...]


class Ended(Event):
    type = "end"
    reason: str | None


COMMON_EVENTS: tuple[type[Event], ...] = (Joined, PlayerChanged, Undone, Ended)
