"""A game of Bo Bing: a roll, what it wins, and when play ends."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from service.engine import seating
from service.engine.bobing import chase, hosting, turns
from service.engine.bobing.chase import Champion, Chase
from service.engine.bobing.dice import Dice, draw_dice
from service.engine.bobing.hosting import (
    CallLastRound,
    ChangePrizes,
    LastRoundCalled,
    PrizesChanged,
)
from service.engine.bobing.moves import (
    Outcome,
    Roll,
    Rolled,
    Skip,
    Skipped,
    check_move,
    check_turn,
    own_roll,
)
from service.engine.bobing.patterns import Verdict, judge
from service.engine.bobing.prizes import Prize, Prizes
from service.engine.bobing.readings import as_dice
from service.engine.bobing.rules import SEAT_COUNTS, TIERS, Rules
from service.engine.bobing.turns import LastTurn, Turn
from service.engine.chance import Chance
from service.engine.commands import Autoplay, Command, Correct, Role, Undo
from service.engine.events import Event, Ordered, Player, Started, Transfer
from service.engine.game import CommonEnding, Source, TimedGame, UndoableGame
from service.engine.refusals import MoveNotAllowed

EndReason = Literal["sweep", "prizes_gone", "round_limit"]


class Position(NamedTuple):
    left: tuple[int, ...]  # The counts are in the order of TIERS.
    next_up: Player | None
    round: int
    called_last: bool = False

    def is_in_last_round(self, rules: Rules) -> bool:
        return self.called_last or not any(self.left) or self.round == rules.max_rounds


class BoBing(UndoableGame, TimedGame, kw_only=True):
    name = "bobing"
    own_commands = (Roll, Skip, CallLastRound, ChangePrizes, Autoplay, Undo, Correct)
    own_events = (Rolled, Skipped, LastRoundCalled, PrizesChanged)
    position_type = Position

    rules: Rules
    end_reason: EndReason | CommonEnding | None = None
    prizes: Prizes
    rolls: Mapping[int, int] = {}
    chase: Chase = ()
    turn: Turn
    last_turn: LastTurn | None = None
    last_round: int | None = None  # The host has called this round the last.

    @classmethod
    def open(
        cls,
        source: Source,
        players: tuple[Player, ...],
        rules: Rules,
        tiers: Mapping[str, Prize],
        lobby: bool = False,
    ) -> Self:
        prizes = Prizes.unclaimed({tier: tiers[tier] for tier in TIERS}, rules.take_back)
        game = cls(
            source=source,
            players=players,
            rules=rules,
            prizes=prizes,
            turn=Turn(1, 1),
            lobby=lobby,
            waiting=lobby,
        )
        seating.check_opening(game)
        hosting.check_prizes(tiers, rules, game, "prizes")
        return game

    @property
    def seat_counts(self) -> range:
        return SEAT_COUNTS

    @property
    def champion_count(self) -> int:
        return self.prizes.tiers["zhuangyuan"].total

    @property
    def champions(self) -> Chase:
        return self.chase[: self.champion_count]

    @property
    def _has_a_turn(self) -> bool:
        """A party may move every guest to other tables, and so leave one empty."""
        return not (self.finished or self.waiting or all(each.away for each in self.players))

    def position(self) -> Position:
        next_up = seating.find(self, self.turn.seat) if self._has_a_turn else None
        is_called = self.turn.round == self.last_round
        return Position(tuple(self.prizes.pool.values()), next_up, self.turn.round, is_called)

    def permit(self, role: Role, command: Command) -> Command | None:
        if isinstance(role, int) and isinstance(command, Roll):
            return own_roll(self, role, command)
        return super().permit(role, command)

    def check(self, command: Roll | Skip | CallLastRound | ChangePrizes | Correct) -> None:
        if isinstance(command, Roll | Skip | Correct):
            check_move(self, self.rules, command)
        elif isinstance(command, ChangePrizes):
            changed = hosting.change(self.prizes.tiers, command).prizes
            hosting.check_prizes({**self.prizes.tiers, **changed}, self.rules, self)

    def check_timing(self, event: Event, past: Iterable[Event]) -> None:
        match event:
            case Rolled():
                pass
            case Ordered(restarts_turns=False) if self.position().is_in_last_round(self.rules):
                raise MoveNotAllowed(
                    "The order cannot change in the last round.", "最后一圈不能再调整顺序。"
                )
            case LastRoundCalled(round=None, former=None):
                raise MoveNotAllowed("No last round has been called.", "还没有宣布最后一圈。")
            case PrizesChanged(changes_a_count=True) if self.rolls:
                raise MoveNotAllowed(
                    "While a roll stands, only the prizes' names and values can change.",
                    "已有有效的掷骰，只能修改奖品的名称和价值，不能改数量。",
                )
            case Started() if excess := hosting.too_many_champions(
                self.champion_count, self.rules, self
            ):
                raise MoveNotAllowed(*excess)

    def decide(self, command: Roll | Skip | CallLastRound | ChangePrizes, chance: Chance) -> Event:
        if isinstance(command, CallLastRound):
            return LastRoundCalled(None if command.cancel else self.turn.round, self.last_round)
        if isinstance(command, ChangePrizes):
            return hosting.change(self.prizes.tiers, command)
        if (player := seating.find(self, self.turn.seat)).away:
            raise MoveNotAllowed(
                "Nobody is at this table. Seat somebody first.", "本桌没有人。请先让人入座。"
            )
        check_turn(self, player, command)
        if isinstance(command, Skip):
            return Skipped(player, command.reason)
        reading = command.reading or draw_dice(chance)
        dice = as_dice(reading)
        verdict = judge(dice, self.rules)
        outcome, transfers = self._award(dice, verdict)
        named = seating.players_in(self, transfers, but=player.seat)
        return Rolled(
            player, reading, verdict.pattern, outcome, tuple(transfers), command.salt, named
        )

    def apply(self, event: Rolled | Skipped | LastRoundCalled | PrizesChanged) -> Self:
        match event:
            case Rolled():
                return self._after_roll(event)
            case Skipped():
                return replace(self, seq=self.seq + 1)._turn_passed()
            case LastRoundCalled():
                return replace(self, seq=self.seq + 1, last_round=event.round)
            case PrizesChanged():
                prizes = self.prizes.with_tiers({**self.prizes.tiers, **event.prizes})
                return replace(self, seq=self.seq + 1, prizes=prizes)

    def _after_roll(self, event: Rolled) -> Self:
        prizes, dice = self.prizes.after(event.transfers), as_dice(event.dice)
        last_turn = self.last_turn
        if last_turn is None and prizes.is_pool_empty:
            last_turn = turns.last_turn(self.turn, self.rules.ending)
        return replace(
            self,
            seq=self.seq + 1,
            prizes=prizes,
            rolls={**self.rolls, self.turn.seat: self.rolls.get(self.turn.seat, 0) + 1},
            chase=self._chase_after(dice, judge(dice, self.rules)),
            last_turn=last_turn,
            turn=turns.following(self.turn, self.players),
            end_reason="sweep" if event.outcome == "sweep" else None,
        )._ended_if_due()

    def after_seating_change(self) -> Self:
        passes = self._has_a_turn and seating.find(self, self.turn.seat).away
        return self._turn_passed() if passes else self

    def with_first_turn(self) -> Self:
        return replace(self, turn=Turn(self.turn.round, (self.present or self.players)[0].seat))

    def with_settings_of(self, now: Self) -> Self:
        prizes = self.prizes.with_tiers(now.prizes.tiers)
        return replace(super().with_settings_of(now), prizes=prizes, last_round=now.last_round)

    def transfers_to(self, other: Self) -> tuple[Transfer, ...]:
        return tuple(self.prizes.transfers_to(other.prizes))

    def timed_turn(self) -> Turn | None:
        return self.turn if self._has_a_turn else None

    def on_time_out(self, then: str) -> Roll | Skip:
        return Skip() if then == "skip" else Roll()

    def ended_by_limit(self, limit: str) -> Self:
        return replace(self, end_reason="prizes_gone" if self.prizes.is_pool_empty else limit)

    def _award(self, dice: Dice, verdict: Verdict) -> tuple[Outcome, list[Transfer]]:
        seat = self.turn.seat
        chase_after = self._chase_after(dice, verdict)
        top = (
            chase.handovers(self.chase, chase_after, self.champion_count)
            if verdict.strength
            else []
        )
        if self._sweeps(dice):
            return "sweep", top + self.prizes.sweep(seat, from_seats=self.rules.sweep == "all")
        take = Prizes.take_remaining if verdict.pattern == "chajinhua" else Prizes.take_one
        won: list[Transfer] = []
        for tier in verdict.tiers:
            if tier != "zhuangyuan":
                won += take(self.prizes.after(tuple(won)), tier, seat)
        if verdict.strength and any(
            roll.seq > self.seq for roll in chase_after[: self.champion_count]
        ):
            return "leading", top + won
        if won:
            return "won", top + won
        if verdict.strength and self.champion_count:
            return "outranked", top
        return "exhausted" if verdict.pattern else "nothing", []

    def _sweeps(self, dice: Dice) -> bool:
        return dice.count(4) == 6 and self.rules.sweep != "none"

    def _chase_after(self, dice: Dice, verdict: Verdict) -> Chase:
        if not verdict.strength:
            return self.chase
        roll = Champion(self.turn.seat, self.seq + 1, dice, verdict.pattern, verdict.strength)
        enter = chase.sweep if self._sweeps(dice) else chase.enter
        return enter(self.chase, roll, self.rules, self.champion_count)

    def _turn_passed(self) -> Self:
        return replace(self, turn=turns.following(self.turn, self.players))._ended_if_due()

    def _ended_if_due(self) -> Self:
        if self.finished:
            return self
        if self.last_turn and turns.is_past(self.turn, self.last_turn, self.players):
            return self.ended_by_limit("prizes_gone")
        if any(
            last and self.turn.round > last for last in (self.rules.max_rounds, self.last_round)
        ):
            return self.ended_by_limit("round_limit")
        return self
