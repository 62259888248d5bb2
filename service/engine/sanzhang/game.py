"""A game of hand after hand, with chips that carry over."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self, cast, get_args

from msgspec.structs import replace

from service.engine import seating
from service.engine.chance import Chance
from service.engine.commands import ChangePlayer, Command, Play, Reveal, Role
from service.engine.events import Claimed, Ended, Event, Joined, Ordered, Player, PlayerChanged
from service.engine.game import CommonEnding, GameWithSecrets, Seen, Source, TimedGame
from service.engine.refusals import InvalidInput, MoveNotAllowed
from service.engine.sanzhang.actions import AllowedAction, LiveSeat
from service.engine.sanzhang.attendance import Attendance
from service.engine.sanzhang.betting import Betting
from service.engine.sanzhang.dealing import Dealer
from service.engine.sanzhang.hand import Hand, Holding, hand_after
from service.engine.sanzhang.judging import ActionResolver
from service.engine.sanzhang.moves import (
    Act,
    Acted,
    Dealt,
    Effect,
    EndedWithRefunds,
    JoinedWithChips,
    OwnEvent,
    Payment,
    PlayerChangedInHand,
    ToppedUp,
    TopUp,
)
from service.engine.steps import MAX_MOVES
from service.engine.zhajinhua.game import EndReason
from service.engine.zhajinhua.rules import MAX_DEALS, Rules


class Position(NamedTuple):
    pot: int = 0
    stake: int | None = None
    next_up: Player | None = None
    round: int = 0


class SanZhang(GameWithSecrets, TimedGame, kw_only=True, omit_defaults=True):
    name = "sanzhang"
    own_commands = (Play, Act, TopUp, Reveal)
    own_events = get_args(OwnEvent)
    position_type = Position
    has_strict_timer = True

    rules: Rules
    end_reason: EndReason | CommonEnding | None = None
    betting: Betting
    deals: int | None
    chips: Mapping[int, int]
    bought: Mapping[int, int]
    wins: Mapping[int, int] = {}
    hand: Hand | None = None  # This is the current hand, or else the latest.
    # These seats have agreed to publish the seed. Every move sets it, so a final game with None was
    # ended in stored format 2, which published the seed at the end.
    agreed: tuple[int, ...] | None = None
    viewer: int | None = None  # Only `seen` sets this, so it is never stored.
    attendance: Attendance = Attendance()

    @classmethod
    def open(
        cls,
        source: Source,
        players: tuple[Player, ...],
        rules: Rules,
        betting: Betting,
        deals: int | None,
        lobby: bool = False,
    ) -> Self:
        chips = {player.seat: betting.chips for player in players}
        game = cls(
            source=source,
            players=players,
            rules=rules,
            betting=betting,
            deals=deals,
            chips=chips,
            bought=chips,
            lobby=lobby,
            waiting=lobby,
        )
        seating.check_opening(game)
        return game

    @property
    def seat_counts(self) -> range:
        return self.rules.seat_counts

    @property
    def min_present(self) -> int:
        return 0

    @property
    def under_way(self) -> Hand | None:
        return None if self.hand is None or self.hand.is_over else self.hand

    @property
    def allowed_actions(self) -> list[AllowedAction]:
        """Lists what the viewing seat may do now."""
        try:
            return [] if self._is_log_full else self._live_seat(self.viewer or 0).allowed_actions()
        except MoveNotAllowed:
            return []

    @property
    def hidden_since(self) -> int:
        return self.hand.dealt_at if self.hand else 0

    @property
    def ever_dealt_in(self) -> list[int]:
        """A seat that has paid an ante has won a hand, is down, or is in the latest hand."""
        latest = {each.seat for each in self.hand.holdings} if self.hand else set()
        down = {seat for seat, chips in self.chips.items() if chips < self.bought[seat]}
        return sorted({*self.wins, *down, *latest})

    @property
    def yet_to_agree(self) -> list[int]:
        if self.final and self.agreed is None:
            return []
        return [seat for seat in self.ever_dealt_in if seat not in (self.agreed or ())]

    @property
    def is_seed_public(self) -> bool:
        return self.final and not self.yet_to_agree

    def agreed_by(self, seat: int, before_token: Iterable[Event]) -> Self:
        if seat not in self.yet_to_agree:
            return self
        # The host can get any seat a new token, and so could agree for everybody.
        if any(isinstance(event, Dealt) and seat in event.seats for event in before_token):
            raise MoveNotAllowed(
                f"Seat {seat} was dealt hands before it had this token, and a later token cannot "
                "give them away. This game's seed stays secret.",
                f"{seat}号在换用这个令牌之前已经拿过牌，新令牌不能同意公开那些牌。"
                "本局的种子将一直保密。",
            )
        return replace(self, agreed=tuple(sorted({*(self.agreed or ()), seat})))

    def seen(self, thing: Seen, role: Role) -> Seen:
        seat = role if isinstance(role, int) else None
        if isinstance(thing, SanZhang) and (hand := thing.hand):
            holdings = tuple(each.as_seen_by(seat) for each in hand.holdings)
            return replace(thing, hand=replace(hand, holdings=holdings), viewer=seat)
        if isinstance(thing, Dealt):
            return replace(thing, cards=())
        if isinstance(thing, OwnEvent) and (effect := thing.effect).shown:
            shown = tuple(each for each in effect.shown if each.is_new_to(seat))
            return replace(thing, effect=effect._replace(shown=shown))
        return thing

    def position(self) -> Position:
        if not (hand := self.hand):
            return Position()
        next_up = seating.find(self, hand.turn) if hand.turn else None
        return Position(hand.pot, hand.stake, next_up, hand.round)

    def permit(self, role: Role, command: Command) -> Command | None:
        """Any seat deals, and a seat acts, agrees, sits out and comes back only for itself."""
        if isinstance(command, Act | Reveal):
            return replace(command, seat=role) if isinstance(role, int) else None
        if isinstance(command, ChangePlayer) and command.seat == role:
            is_admitted = (
                role in self.attendance.sitting_out or not seating.find(self, command.seat).away
            )
            return command if is_admitted and (command.name, command.ref) == (None, None) else None
        is_dealing = isinstance(role, int) and isinstance(command, Play)
        return command if is_dealing else super().permit(role, command)

    def check(self, command: Play | Act | TopUp) -> None:
        if isinstance(command, TopUp):
            seating.find(self, command.seat)
            if not command.amount:
                raise InvalidInput(
                    "Give a positive amount, or a negative one to take chips back.",
                    "补筹码请填正数，收回请填负数。",
                    "amount",
                )
        elif isinstance(command, Act):
            for field, value, choice in (
                ("stake", command.stake, "raise"),
                ("with", command.rival, "compare"),
            ):
                if value is not None and command.choice != choice:
                    raise InvalidInput(
                        f"Only {choice} takes this field. Leave it out.",
                        f"只有 {choice} 才使用此字段，请去掉它。",
                        field,
                    )

    def check_timing(self, event: Event, past: Iterable[Event]) -> None:
        if self._is_log_full and not isinstance(event, Ended):
            raise MoveNotAllowed(
                "The game has room for only one more move. End it.",
                "本局只能再记一步了，请结束游戏。",
            )
        match event:
            case Ordered() if self.under_way:
                raise MoveNotAllowed(
                    "The order changes only between hands.", "只能在两手牌之间调整顺序。"
                )
            case Claimed(player) | ToppedUp(player) if self._holding(player.seat):
                raise MoveNotAllowed(
                    f"Seat {player.seat} is dealt into this hand. Wait until it is over.",
                    f"{player.seat}号参加了这一手牌，请等这一手结束。",
                )

    def decide(self, command: Play | Act | TopUp, chance: Chance) -> Event:
        if isinstance(command, Play):
            dealer = Dealer(self.hand, self.players, self.chips, self.betting.ante)
            return dealer.deal(self.rules.deck, command.salt, chance)
        if isinstance(command, Act):
            return self._acted(command)
        return ToppedUp(seating.find(self, command.seat), Effect((self._with_bank(command),)))

    def extend_event(self, event: Event) -> Event:
        match event:
            case Joined(player, after, claimed):
                paid = Effect((Payment(self.betting.chips, "bank", player.seat),))
                return JoinedWithChips(player, after, claimed, paid)
            case PlayerChanged(player, former):
                if player.away and (holding := self._holding(player.seat)) and holding.is_live:
                    fold = self._acted(Act(choice="fold", seat=player.seat))
                    return PlayerChangedInHand(player, former, True, fold.effect)
                return PlayerChangedInHand(player, former)
            case Ended(reason):
                holdings = self.under_way.holdings if self.under_way else ()
                refunds = tuple(Payment(each.paid, "pot", each.seat) for each in holdings)
                return EndedWithRefunds(reason, Effect(refunds))
        return event

    def apply(self, event: OwnEvent) -> Self:
        hand = hand_after(self.hand, event, self.seq + 1, self.betting)
        game = replace(self._paid(event.effect), seq=self.seq + 1, hand=hand, agreed=())
        game = replace(game, attendance=self.attendance.after(event))
        if isinstance(event, Acted) and event.sits_out:
            leaving = PlayerChanged(event.player._replace(away=True), event.player)
            game = replace(game, players=seating.seated(game, leaving))
        if not (result := event.effect.result):
            return game
        wins = Counter(self.wins) + Counter(winner.seat for winner in result.winners)
        is_last = cast(Hand, self.hand).number == (self.deals or MAX_DEALS)
        return replace(game, wins=dict(wins), end_reason="deal_limit" if is_last else None)

    def timed_turn(self) -> tuple[int, int, int | None] | None:
        hand = self.under_way
        return (hand.number, hand.round, hand.turn) if hand and not self._is_log_full else None

    def on_time_out(self, then: str) -> Act:
        return Act(choice="fold", seat=(self.hand and self.hand.turn) or 0, timed_out=True)

    @property
    def _is_log_full(self) -> bool:
        """The last move is kept for the end, which empties the pot."""
        return self.seq + 1 == MAX_MOVES

    def _holding(self, seat: int) -> Holding | None:
        return self.under_way.holding(seat) if self.under_way else None

    def _live_seat(self, seat: int) -> LiveSeat:
        return LiveSeat.of(self.hand, seat, self.chips.get(seat, 0), self.betting)

    def _acted(self, act: Act) -> Acted:
        players = {player.seat: player for player in self.players}
        resolver = ActionResolver(self._live_seat(act.seat), self.rules, players, self.chips)
        sits_out = self.attendance.sits_out(act)
        return replace(resolver.decide(act), timed_out=act.timed_out, sits_out=sits_out)

    def _with_bank(self, top_up: TopUp) -> Payment:
        seat, amount = top_up.seat, top_up.amount
        chips, bought = self.chips[seat], self.bought[seat]
        if -amount > (most := min(chips, bought)):
            raise MoveNotAllowed(
                f"Seat {seat} has {chips} chips and has had {bought} from the bank, "
                f"so at most {most} can be taken back.",
                f"{seat}号现有 {chips} 筹码，累计领过 {bought}，所以最多只能收回 {most}。",
            )
        return Payment(amount, "bank", seat) if amount > 0 else Payment(-amount, seat, "bank")

    def _paid(self, effect: Effect) -> Self:
        chips, bought = dict(self.chips), dict(self.bought)
        for amount, giver, taker in effect.payments:
            if isinstance(giver, int):
                chips[giver] -= amount
                if taker == "bank":
                    bought[giver] -= amount
            if isinstance(taker, int):
                chips[taker] = chips.get(taker, 0) + amount
                if giver == "bank":
                    bought[taker] = bought.get(taker, 0) + amount
        return replace(self, chips=chips, bought=bought)
