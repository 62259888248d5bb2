"""The commands and events of a game with chips."""

from typing import Literal, NamedTuple

from service.engine.commands import Command
from service.engine.events import Ended, Joined, Move, Player, PlayerChanged
from service.engine.zhajinhua.cards import Hand as Cards
from service.engine.zhajinhua.rules import Category

Action = Literal["call", "raise", "compare", "all_in", "look", "fold"]
WonBy = Literal["folds", "compare", "all_in", "showdown"]
Account = int | Literal["pot", "bank"]  # A number is that seat.


class Payment(NamedTuple):
    amount: int
    giver: Account
    taker: Account


class Showing(NamedTuple):
    """Shows a seat's cards to some seats or, if `to` is None, to everybody."""

    seat: int
    cards: Cards
    to: tuple[int, ...] | None
    seen_before: tuple[int, ...] = ()  # These seats had seen the cards already.

    def is_new_to(self, seat: int | None) -> bool:
        return seat not in self.seen_before if self.to is None else seat in self.to


class Result(NamedTuple):
    """Says how a hand was won, as far as anybody may know."""

    winners: tuple[Player, ...]  # They are in the hand's order.
    won_by: WonBy
    pot: int
    category: Category | None  # It is None unless the winning hand was shown.
    special_235: bool
    bonus: int  # Each other seat owes this much.


class Effect(NamedTuple):
    payments: tuple[Payment, ...] = ()
    shown: tuple[Showing, ...] = ()
    result: Result | None = None


class Act(Command, kw_only=True):
    action = "act"
    choice: Action
    seat: int = 0  # It is set from the token.
    stake: int | None = None
    rival: int | None = None
    timed_out: bool = False
    sits_out: bool | None = None  # With None the rules decide. A replay says what its log has.


class TopUp(Command, kw_only=True):
    action = "chips"
    before_the_start = True
    seat: int
    amount: int  # A negative one goes back to the bank.


class Dealt(Move):
    type = "deal"
    number: int
    dealer: int
    seats: tuple[int, ...]  # They are in the hand's order.
    cards: tuple[Cards, ...]
    salt: str | None
    effect: Effect


class Acted(Move):
    type = "act"
    player: Player
    choice: Action
    stake: int  # This is the stake after the action.
    price: int = 0
    is_blind: bool = False
    rivals: tuple[Player, ...] = ()  # The hand was compared with theirs.
    lost: tuple[int, ...] = ()
    effect: Effect = Effect()
    timed_out: bool = False
    sits_out: bool = False  # The seat has timed out too often, and is now away.

    @property
    def rival(self) -> int | None:
        return self.rivals[0].seat if self.choice == "compare" else None


class ToppedUp(Move):
    type = "chips"
    player: Player
    effect: Effect

    @property
    def amount(self) -> int:
        (payment,) = self.effect.payments
        return -payment.amount if payment.taker == "bank" else payment.amount


# These extend the common events, which can move chips in this game.


class JoinedWithChips(Joined):
    effect: Effect = Effect()


class PlayerChangedInHand(PlayerChanged):
    folds: bool = False
    effect: Effect = Effect()


class EndedWithRefunds(Ended):
    effect: Effect = Effect()


OwnEvent = Dealt | Acted | ToppedUp | JoinedWithChips | PlayerChangedInHand | EndedWithRefunds
