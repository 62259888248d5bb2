"""The facts that any game can record.

The log stores events and their parts as short arrays, so a new field goes last, with a default.
"""

from abc import abstractmethod
from typing import ClassVar, NamedTuple

from service.engine.commands import ChangePlayer, Command, End, Join, Undo
from service.engine.values import Value


class Player(NamedTuple):
    seat: int
    name: str | None = None
    ref: str | None = None
    away: bool = False
    has_namesake: bool = False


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

    @abstractmethod
    def command(self, typed_in: bool) -> Command:
        """What was asked, so that it can be decided again. With `typed_in`, also what fell."""


class Move(Event):
    """A game's own event that an undo can take back."""

    def reversal(self) -> tuple[Transfer, ...]:
        return ()


class Joined(Event):
    type = "join"
    player: Player
    after: int | None

    def command(self, typed_in: bool) -> Join:
        return Join(name=self.player.name, ref=self.player.ref, after=self.after)


class PlayerChanged(Event):
    type = "player"
    player: Player
    former: Player

    def command(self, typed_in: bool) -> ChangePlayer:
        return ChangePlayer(seat=self.player.seat, name=self.player.name, away=self.player.away)


class Undone(Event):
    type = "undo"
    undoes: int
    reason: str | None
    transfers: tuple[Transfer, ...]
    named: tuple[Player, ...] = ()  # the seats in the transfers, as they were called then

    def command(self, typed_in: bool) -> Undo:
        return Undo(reason=self.reason)


class Ended(Event):
    type = "end"
    reason: str | None

    def command(self, typed_in: bool) -> End:
        return End(reason=self.reason)


COMMON_EVENTS: tuple[type[Event], ...] = (Joined, PlayerChanged, Undone, Ended)
