"""A playoff: its rounds, its roll-offs, and who has which place."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from service.engine import seating
from service.engine.bobing.dice import draw_dice
from service.engine.bobing.moves import Roll, Skip, check_move, check_turn, own_roll
from service.engine.bobing.rules import Rules
from service.engine.chance import Chance
from service.engine.commands import Autoplay, Command, Correct, Role, Undo
from service.engine.events import Event, Joined, Ordered, Player, PlayerChanged, Started
from service.engine.game import CommonEnding, Source, TimedGame, UndoableGame
from service.engine.playoff import ranking
from service.engine.playoff.awards import Award, ChangePlaces, PlacesChanged, too_many
from service.engine.playoff.moves import Rolled, Skipped
from service.engine.playoff.ranking import RollOff, Throw, outranked_by, score
from service.engine.refusals import InvalidInput, MoveNotAllowed

SEAT_COUNTS = range(2, 301)
ROLL_COUNTS = range(1, 11)
USUAL_ROLLS = 3


class Position(NamedTuple):
    next_up: Player | None
    round: int
    for_place: int | None


class Placing(NamedTuple):
    player: Player
    place: int
    is_shared: bool
    best: Throw | None
    prize: Award | None


# `dict` makes room for the cached properties.
class Playoff(UndoableGame, TimedGame, kw_only=True, dict=True):
    name = "playoff"
    own_commands = (Roll, Skip, ChangePlaces, Autoplay, Undo, Correct)
    own_events = (Rolled, Skipped, PlacesChanged)
    position_type = Position

    rules: Rules
    end_reason: Literal["decided"] | CommonEnding | None = None
    places: tuple[Award, ...]
    rolls: int
    until_champion: bool
    round: int = 1  # Each roll-off counts as a further round.
    turns: int = 0  # It counts the turns taken in this round.
    best: Mapping[int, Throw] = {}
    roll_off: RollOff | None = None
    tiebreaks: Mapping[int, Throw | None] = {}  # It has each seat's latest roll in a roll-off.
    lost_to: Mapping[int, int] = {}  # It counts the equals that have beaten each seat in roll-offs.

    @classmethod
    def open(
        cls,
        source: Source,
        players: tuple[Player, ...],
        rules: Rules,
        places: tuple[Award, ...],
        rolls: int,
        until_champion: bool,
        lobby: bool = False,
    ) -> Self:
        game = cls(
            source=source,
            players=players,
            rules=rules,
            places=places,
            rolls=rolls,
            until_champion=until_champion,
            lobby=lobby,
            waiting=lobby,
        )
        seating.check_opening(game)
        if not lobby and (fault := too_many(places, len(players))):
            raise InvalidInput(*fault, "places")
        return game

    @property
    def seat_counts(self) -> range:
        return SEAT_COUNTS

    @property
    def on_turn(self) -> Player:
        if self.roll_off:
            return seating.find(self, self.roll_off.seats[self.turns])
        return self.players[self.turns]

    @property
    def for_place(self) -> int | None:
        return self.roll_off.place if self.roll_off else None

    @cached_property
    def ranks(self) -> dict[int, int]:
        """Gives each seat's place, in turn order."""
        ahead = outranked_by({each.seat: score(self.best.get(each.seat)) for each in self.players})
        return {seat: 1 + count + self.lost_to.get(seat, 0) for seat, count in ahead.items()}

    @cached_property
    def _seats_by_place(self) -> Counter[int]:
        return Counter(self.ranks.values())

    def standing(self, player: Player) -> Placing:
        place = self.ranks[player.seat]
        is_shared = self._seats_by_place[place] > 1
        wins = self.finished and self.round > 1 and not is_shared and place <= len(self.places)
        prize = self.places[place - 1] if wins else None
        return Placing(player, place, is_shared, self.best.get(player.seat), prize)

    def standings(self) -> list[Placing]:
        return [self.standing(player) for player in sorted(self.players)]

    def position(self) -> Position:
        next_up = None if self.finished or self.waiting else self.on_turn
        return Position(next_up, self.round, self.for_place)

    def permit(self, role: Role, command: Command) -> Command | None:
        if isinstance(role, int) and isinstance(command, Roll):
            return own_roll(self, role, command)
        return super().permit(role, command)

    def check(self, command: Roll | Skip | Correct | ChangePlaces) -> None:
        if not isinstance(command, ChangePlaces):
            check_move(self, self.rules, command)
        elif len(command.places) != (count := len(self.places)):
            raise InvalidInput(
                f"The playoff is for {count} places. Give as many, or make the playoff again.",
                f"王中王设了 {count} 个名次。请给出同样多的奖品，或重新安排王中王。",
                "places",
            )

    @property
    def seats_fixed(self) -> bool:
        return self.round > 1 or bool(self.turns)

    def check_timing(self, event: Event, past: Iterable[Event]) -> None:
        match event:
            case Joined() | Ordered() if self.seats_fixed:
                raise MoveNotAllowed(
                    "In a playoff, seats join or change order only before the first move.",
                    "王中王开始掷骰后，不能再加人或调整顺序。",
                )
            case Joined(player) if player.away:
                raise MoveNotAllowed(
                    "The playoff has started. Ask the host for a seat.",
                    "王中王已经开始了。请让主持人为你加座。",
                )
            case PlayerChanged(player) if player.away:
                raise MoveNotAllowed(
                    "Nobody is away in a playoff. Skip that seat's turns instead.",
                    "王中王没有离席。轮到这位玩家时可以跳过。",
                )
            case Started() if fault := too_many(self.places, len(self.players)):
                raise MoveNotAllowed(*fault)

    def decide(self, command: Roll | Skip | ChangePlaces, chance: Chance) -> Event:
        if isinstance(command, ChangePlaces):
            return PlacesChanged(command.places, self.places)
        check_turn(self, player := self.on_turn, command)
        if isinstance(command, Skip):
            return Skipped(player, self.for_place, command.reason)
        thrown = ranking.throw(self.seq + 1, command.reading or draw_dice(chance), self.rules)
        _, place, is_shared, *_ = self._after(thrown).standing(player)
        return Rolled(
            player, self.for_place, thrown.dice, thrown.pattern, command.salt, place, is_shared
        )

    def apply(self, event: Rolled | Skipped | PlacesChanged) -> Self:
        if isinstance(event, PlacesChanged):
            return replace(self, seq=self.seq + 1, places=event.places)
        if isinstance(event, Skipped):
            return self._after(None)
        return self._after(ranking.throw(self.seq + 1, event.dice, self.rules))

    def with_settings_of(self, now: Self) -> Self:
        return replace(super().with_settings_of(now), places=now.places)

    def timed_turn(self) -> tuple[int, int] | None:
        return None if self.finished or self.waiting else (self.round, self.on_turn.seat)

    def on_time_out(self, then: str) -> Roll | Skip:
        return Skip() if then == "skip" else Roll()

    def _after(self, thrown: Throw | None) -> Self:
        seat, game = self.on_turn.seat, replace(self, seq=self.seq + 1, turns=self.turns + 1)
        if self.roll_off:
            game = replace(game, tiebreaks={**self.tiebreaks, seat: thrown})
        elif thrown and (seat not in self.best or thrown.score > self.best[seat].score):
            game = replace(game, best={**self.best, seat: thrown})
        in_round = self.roll_off.seats if self.roll_off else self.players
        return game if game.turns < len(in_round) else game._next_round()

    def _next_round(self) -> Self:
        game = replace(self, round=self.round + 1, turns=0)
        if self.roll_off:
            lost = outranked_by({seat: score(self.tiebreaks[seat]) for seat in self.roll_off.seats})
            game = replace(game, lost_to=dict(Counter(self.lost_to) + Counter(lost)))
        elif self.round < self.rolls or self._awaits_a_champion():
            return game
        roll_off = ranking.next_roll_off(game.ranks, len(self.places))
        return replace(game, roll_off=roll_off, end_reason=None if roll_off else "decided")

    def _awaits_a_champion(self) -> bool:
        return self.until_champion and not any(each.is_champion for each in self.best.values())
