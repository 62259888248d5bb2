"""The protocol that each game implements, and the state that all of them share."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal, Self

from msgspec.structs import replace

from service.engine.chance import Chance
from service.engine.commands import Play, Skip
from service.engine.events import Event, Player
from service.engine.refusals import InvalidInput
from service.engine.values import Value

Source = Literal["server", "seeded", "table"]
EndReason = Literal["sweep", "host", "prizes_gone", "round_limit", "deal_limit", "move_limit"]


class Game(Value, kw_only=True):
    """One game at one moment. `moves` adds what all games share: the roster, undo and the end."""

    name: ClassVar[str]
    own_events: ClassVar[tuple[type[Event], ...]]
    takes_turns: ClassVar[bool]
    position_type: ClassVar[Any] = None

    source: Source
    players: tuple[Player, ...]  # in turn order
    seq: int = 0
    end_reason: EndReason | None = None
    ended_by_host: bool = False

    @property
    @abstractmethod
    def seat_counts(self) -> range:
        """The numbers of seats that can play."""

    @abstractmethod
    def check(self, command: Play | Skip) -> None:
        """Refuse input that does not fit this game, whoever's turn it is."""

    @abstractmethod
    def decide(self, command: Play | Skip, chance: Chance) -> Event:
        """What a checked command makes happen."""

    @abstractmethod
    def apply(self, event: Event) -> Self:
        """The state after one of `own_events`, with `seq` one higher."""

    def position(self) -> Any:
        """What the log keeps beside each event, of `position_type`."""
        return None

    def reseated(self) -> Self:
        """The state once it has taken in a change of `players`."""
        return self

    def stopped(self, limit: EndReason) -> Self:
        return replace(self, end_reason=limit)

    @property
    def finished(self) -> bool:
        return self.end_reason is not None

    @property
    def final(self) -> bool:
        # Real dice can be mistyped, so their result waits for the host's word.
        return self.finished and (self.source != "table" or self.ended_by_host)

    def check_typed_in(self, field: str, value: object) -> None:
        if self.source == "table" and value is None:
            raise InvalidInput(f"This game is played at a real table: send its {field}.", field)
        if self.source != "table" and value is not None:
            raise InvalidInput(
                f"The server draws this game's {field}. Leave the field out, "
                'or create a game with "source": "table".',
                field,
            )
