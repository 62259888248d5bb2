"""A game of Bo Bing: a roll, what it wins, and when play ends."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from service.engine import roster
from service.engine.bobing import chase, turns
from service.engine.bobing.chase import Champion, Chase
from service.engine.bobing.dice import Dice, draw_dice
from service.engine.bobing.moves import Outcome, Roll, Rolled, Skip, Skipped
from service.engine.bobing.patterns import Verdict, judge
from service.engine.bobing.prizes import Prize, Prizes
from service.engine.bobing.rules import SEAT_COUNTS, TIERS, Rules
from service.engine.bobing.turns import LastTurn, Turn
from service.engine.chance import Chance
from service.engine.commands import Autoplay, Command, Role, Undo
from service.engine.events import Player, Transfer
from service.engine.game import CommonEnding, Game, Source
from service.engine.refusals import InvalidInput, NotYourTurn

EndReason = Literal["sweep", "prizes_gone", "round_limit"]


class Position(NamedTuple):
    left: tuple[int, ...]  # in the order of TIERS
    next_up: Player | None
    round: int

    def is_in_last_round(self, rules: Rules) -> bool:
        return not any(self.left) or self.round == rules.max_rounds


class BoBing(Game, kw_only=True):
    name = "bobing"
    own_commands = (Roll, Skip, Autoplay, Undo)
    own_events = (Rolled, Skipped)
    position_type = Position

    rules: Rules
    end_reason: EndReason | CommonEnding | None = None
    prizes: Prizes
    rolls: Mapping[int, int] = {}
    chase: Chase = ()
    turn: Turn
    last_turn: LastTurn | None = None

    @classmethod
    def open(
        cls, source: Source, players: tuple[Player, ...], rules: Rules, tiers: Mapping[str, Prize]
    ) -> Self:
        prizes = Prizes.unclaimed({tier: tiers[tier] for tier in TIERS}, rules.take_back)
        game = cls(source=source, players=players, rules=rules, prizes=prizes, turn=Turn(1, 1))
        roster.check_opening(game)
        if prizes.complete:
            raise InvalidInput(
                "Every count is 0. Give at least one tier a prize.",
                "各等奖品都是 0 个。至少要有一个奖品。",
                "prizes",
            )
        if rules.standing != "every" and game.places > len(players):
            raise InvalidInput(
                f"With standing {rules.standing} a seat holds one 状元 prize at most, so "
                f"{len(players)} seats cannot hold {game.places}. "
                'Offer fewer, or set "standing": "every".',
                f"按 {rules.standing} 规则每人最多得一个状元，"
                f"{len(players)} 人得不完 {game.places} 个。"
                '请减少状元的数量，或设置 "standing": "every"。',
                "prizes",
                "zhuangyuan",
            )
        return game

    @property
    def seat_counts(self) -> range:
        return SEAT_COUNTS

    @property
    def places(self) -> int:
        return self.prizes.tiers["zhuangyuan"].total

    @property
    def champions(self) -> Chase:
        return self.chase[: self.places]

    def position(self) -> Position:
        next_up = None if self.finished else roster.find(self, self.turn.seat)
        return Position(tuple(self.prizes.pool.values()), next_up, self.turn.round)

    def permit(self, role: Role, command: Command) -> Command | None:
        """A seat rolls its own drawn dice."""
        if not isinstance(role, int):
            return super().permit(role, command)
        if not isinstance(command, Roll) or self.source == "table" or command.dice:
            return None
        return replace(command, seat=role) if command.seat in (None, role) else None

    def check(self, command: Roll | Skip) -> None:
        roster.check_seat(self, command.seat, "seat")
        if isinstance(command, Roll):
            self.check_typed_in("dice", command.dice)

    def decide(self, command: Roll | Skip, chance: Chance) -> Rolled | Skipped:
        player = roster.find(self, self.turn.seat)
        if command.seat not in (None, player.seat):
            raise NotYourTurn(
                f"It is seat {player.seat}'s turn. Seat {command.seat} must wait.",
                f"现在轮到{player.seat}号，{command.seat}号请稍候。",
            )
        if isinstance(command, Skip):
            return Skipped(player, command.reason)
        dice = command.dice or draw_dice(chance)
        verdict = judge(dice, self.rules)
        outcome, transfers = self._award(dice, verdict)
        named = roster.named_in(self, transfers, but=player.seat)
        return Rolled(player, dice, verdict.pattern, outcome, tuple(transfers), command.salt, named)

    def apply(self, event: Rolled | Skipped) -> Self:
        if isinstance(event, Skipped):
            return replace(self, seq=self.seq + 1)._turn_passed()
        prizes = self.prizes.after(event.transfers)
        last_turn = self.last_turn
        if last_turn is None and prizes.complete:
            last_turn = turns.last_turn(self.turn, self.rules.ending)
        return replace(
            self,
            seq=self.seq + 1,
            prizes=prizes,
            rolls={**self.rolls, self.turn.seat: self.rolls.get(self.turn.seat, 0) + 1},
            chase=self._chase_after(event.dice, judge(event.dice, self.rules)),
            last_turn=last_turn,
            turn=turns.following(self.turn, self.players),
            end_reason="sweep" if event.outcome == "sweep" else None,
        )._ended_if_due()

    def reseated(self) -> Self:
        return self._turn_passed() if roster.find(self, self.turn.seat).away else self

    def stopped(self, limit: str) -> Self:
        return replace(self, end_reason="prizes_gone" if self.prizes.complete else limit)

    def _award(self, dice: Dice, verdict: Verdict) -> tuple[Outcome, list[Transfer]]:
        seat = self.turn.seat
        standing = self._chase_after(dice, verdict)
        top = chase.handovers(self.chase, standing, self.places) if verdict.strength else []
        if self._sweeps(dice):
            return "sweep", top + self.prizes.sweep(seat, from_seats=self.rules.sweep == "all")
        pay = self.prizes.rest_of if verdict.pattern == "chajinhua" else self.prizes.one
        won = [each for tier in verdict.tiers if tier != "zhuangyuan" for each in pay(tier, seat)]
        if verdict.strength and any(roll.seq > self.seq for roll in standing[: self.places]):
            return "leading", top + won
        if won:
            return "won", top + won
        if verdict.strength and self.places:
            return "outranked", top
        return "exhausted" if verdict.pattern else "nothing", []

    def _sweeps(self, dice: Dice) -> bool:
        return dice.count(4) == 6 and self.rules.sweep != "none"

    def _chase_after(self, dice: Dice, verdict: Verdict) -> Chase:
        if not verdict.strength:
            return self.chase
        roll = Champion(self.turn.seat, self.seq + 1, dice, verdict.pattern, verdict.strength)
        enter = chase.sweep if self._sweeps(dice) else chase.enter
        return enter(self.chase, roll, self.rules, self.places)

    def _turn_passed(self) -> Self:
        return replace(self, turn=turns.following(self.turn, self.players))._ended_if_due()

    def _ended_if_due(self) -> Self:
        if self.finished:
            return self
        if self.last_turn and turns.is_past(self.turn, self.last_turn, self.players):
            return self.stopped("prizes_gone")
        if self.rules.max_rounds and self.turn.round > self.rules.max_rounds:
            return self.stopped("round_limit")
        return self
