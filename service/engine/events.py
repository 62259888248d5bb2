"""The facts that any game can record.

Events and their parts are named tuples, which the log stores as short arrays.
So a new field goes last, with a default.
"""

from typing import Any, NamedTuple

Event = tuple[Any, ...]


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


class Joined(NamedTuple):
    player: Player
    after: int | None


class PlayerChanged(NamedTuple):
    player: Player
    former: Player


class Undone(NamedTuple):
    undoes: int
    reason: str | None
    transfers: tuple[Transfer, ...]


class Ended(NamedTuple):
    reason: str | None


COMMON_EVENTS: dict[str, type[Event]] = {
    "join": Joined,
    "player": PlayerChanged,
    "undo": Undone,
    "end": Ended,
}
