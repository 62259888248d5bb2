"""What every game implements, and what it adds if it has an undo, a timer or secrets."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable
from typing import Any, ClassVar, Literal, Self, TypeVar

from msgspec.structs import replace

from service.engine.chance import Chance
from service.engine.commands import Claim, Command, Join, Role, SetTimer
from service.engine.events import Event, Player, Transfer
from service.engine.frozen import Frozen
from service.engine.refusals import InvalidInput

Source = Literal["server", "seeded", "table"]
CommonEnding = Literal["host", "move_limit"]
Seen = TypeVar("Seen", bound="Game | Event")


class Game(Frozen, kw_only=True):
    """The state of one game at one moment. moves.py adds seating, undo and the end to its rules."""

    name: ClassVar[str]
    own_commands: ClassVar[tuple[type[Command], ...]]
    own_events: ClassVar[tuple[type[Event], ...]]
    position_type: ClassVar[Any] = None

    source: Source
    players: tuple[Player, ...]  # They are in turn order.
    rules: Frozen
    seq: int = 0
    end_reason: str | None = None  # Each game narrows the type to the ways in which it can end.
    ended_by_host: bool = False
    lobby: bool = False  # Guests may seat themselves.
    waiting: bool = False  # The host has yet to start it.
    claimed: tuple[int, ...] = ()

    @property
    @abstractmethod
    def seat_counts(self) -> range:
        """Gives the numbers of seats that can play."""

    @abstractmethod
    def check(self, command: Any) -> None:
        """Refuses input that does not fit this game, whoever's turn it is."""

    @abstractmethod
    def decide(self, command: Any, chance: Chance) -> Event:
        """Returns the event that one of `own_commands` causes, or raises a Refusal."""

    @abstractmethod
    def apply(self, event: Any) -> Self:
        """Returns the state after one of `own_events`, with `seq` one higher."""

    def permit(self, role: Role, command: Command) -> Command | None:
        """Returns the command as this role may give it in a protected game, or None."""
        match role, command:
            case _, Claim():
                return command if role == "invite" else None
            case "invite", Join(ref=None, after=None) if self.lobby:
                return replace(command, by_guest=True)
            case int(), SetTimer(paused=False):
                return command
        return command if role == "host" else None

    def check_timing(self, event: Event, past: Iterable[Event]) -> None:
        """Refuses any event, a common one too, that cannot happen now. `past` is newest first."""

    def extend_event(self, event: Event) -> Event:
        """May turn a common event into its subclass in `own_events`, as if a join pays chips."""
        return event

    def position(self) -> Any:
        """Returns the public part of the state that the log keeps beside each event."""
        return None

    def after_seating_change(self) -> Self:
        return self

    def with_first_turn(self) -> Self:
        """Gives the turn to the first seat that is present."""
        return self

    def ended_by_limit(self, limit: str) -> Self:
        return replace(self, end_reason=limit)

    @property
    def min_present(self) -> int:
        return self.seat_counts[0]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.away]

    @property
    def finished(self) -> bool:
        return self.end_reason is not None

    @property
    def final(self) -> bool:
        # Real dice and cards can be mistyped, so their result waits for the host to confirm it.
        return self.finished and (self.source != "table" or self.ended_by_host)

    @property
    def is_seed_public(self) -> bool:
        return self.final

    def check_typed_in(self, field: str, value: object) -> None:
        if self.source == "table" and value is None:
            raise InvalidInput(
                f"This game is played at a real table: send its {field}.",
                f"本局在真实的桌上进行，请提供 {field}。",
                field,
            )
        if self.source != "table" and value is not None:
            raise InvalidInput(
                f"The server draws this game's {field}. Leave the field out, "
                'or create a game with "source": "table".',
                f'本局的 {field} 由服务器随机产生。请去掉此字段，或用 "source": "table" 另开一局。',
                field,
            )


class UndoableGame(Game):
    """A game that has `Undo`, and perhaps `Correct`, among its commands."""

    def with_settings_of(self, now: Self) -> Self:
        """Returns this earlier state with the present seating and settings, which an undo keeps."""
        return replace(self, seq=now.seq + 1, players=now.players, claimed=now.claimed)

    def transfers_to(self, other: Self) -> tuple[Transfer, ...]:
        """Returns the prizes that must change hands for this state to become the other."""
        return ()


class TimedGame(Game):
    """A game that may have a turn timer."""

    # A strict timer restarts only at a new turn, and goes on even if nobody is playing.
    has_strict_timer: ClassVar[bool] = False

    @abstractmethod
    def timed_turn(self) -> Hashable | None:
        """Returns a value that tells this turn from the next, or None if no timer should run."""

    @abstractmethod
    def on_time_out(self, then: str) -> Command: ...


class GameWithSecrets(Game):
    """A game in which players see different things."""

    @abstractmethod
    def seen(self, thing: Seen, role: Role) -> Seen:
        """Returns this state, or one of its events, without what the role may not see."""

    @property
    def hidden_since(self) -> int:
        """Gives the `seq` of the oldest secret in this state. A later token may not see it."""
        return self.seq + 1

    def agreed_by(self, seat: int, before_token: Iterable[Event]) -> Self:
        """Returns the state after a `Reveal`. `before_token` is the log before the seat's token."""
        return self
