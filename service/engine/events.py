"""The events of every game. Each game adds its own.

The log stores events and their parts as short arrays, so a new field goes last, with a default.
"""

from typing import ClassVar, NamedTuple

from service.engine.commands import Command, Faces
from service.engine.frozen import Frozen
from service.engine.privacy import Private


class Player(NamedTuple):
    seat: int
    name: str | None = None
    ref: Private[str] = None
    away: bool = False
    has_namesake: bool = False


class Transfer(NamedTuple):
    """Moves prizes from a giver to a taker. None is the pool."""

    tier: str
    amount: int
    giver: int | None
    taker: int | None

    def reversed(self) -> "Transfer":
        return self._replace(giver=self.taker, taker=self.giver)


class Event(Frozen, array_like=True, omit_defaults=True):
    type: ClassVar[str]


class Move(Event):
    """A game's own event that an undo can take back."""

    def reversal(self) -> tuple[Transfer, ...]:
        return ()

    def player_and_dice(self) -> tuple[Player, Faces] | None:
        """Returns the player and the dice, if this is a roll that can be corrected."""
        return None

    def command(self) -> Command:
        """Returns the command that caused it. Only a game that has corrections implements this."""
        raise NotImplementedError

    def is_same_move(self, original: "Move") -> bool:
        """Tells whether this move, decided again after a correction, can replace the original."""
        return True


class Joined(Event):
    type = "join"
    player: Player
    after: int | None
    claimed: bool = False  # The guest joined with the invite.


class PlayerChanged(Event):
    type = "player"
    player: Player
    former: Player


class Ordered(Event):
    type = "order"
    seats: tuple[int, ...]
    former: tuple[int, ...]
    restarts_turns: bool  # No move stands, so the first seat gets the turn.


class Claimed(Event):
    type = "claim"
    player: Player
    claimed: bool


class Started(Event):
    type = "start"


class Undone(Event):
    type = "undo"
    undoes: int
    reason: str | None
    transfers: tuple[Transfer, ...]
    named: tuple[Player, ...] = ()  # These are the players in the transfers, with their names then.


class Corrected(Event):
    type = "correct"
    corrects: int
    player: Player
    dice: Faces
    former_dice: Faces
    reason: str | None
    dropped: tuple[int, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    named: tuple[Player, ...] = ()


class Ended(Event):
    type = "end"
    reason: str | None


class Reopened(Event):
    type = "reopen"
    reason: str | None


class TimerSet(Event):
    type = "timer"
    paused: bool


COMMON_EVENTS: tuple[type[Event], ...] = (
    Joined,
    PlayerChanged,
    Ordered,
    Claimed,
    Started,
    Undone,
    Corrected,
    Ended,
    Reopened,
    TimerSet,
)
