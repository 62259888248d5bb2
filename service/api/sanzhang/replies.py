"""拼三张's parts of the shared replies."""

from typing import Annotated, get_args

from msgspec import UNSET, UnsetType

from service.api.schemas.replies import Event, Game, Person, PlayerRecord, Results, Turn
from service.api.schemas.reply import Part, Reply, about, named
from service.api.schemas.rulebook import Rulebook
from service.engine.sanzhang.hand import State
from service.engine.sanzhang.moves import Action, WonBy
from service.engine.zhajinhua.rules import CATEGORIES

ActionName = Annotated[str, named(get_args(Action))]
Category = Annotated[str | None, named(CATEGORIES, "Null unless the cards are shown.")]
Account = Annotated[int | str, about("A seat, `pot` or `bank`.")]
HandTurn = Annotated[Turn | None, about("Null between hands.")]
Winners = Annotated[list[int], about("In the hand's order.")]


class Betting(Reply):
    chips: int
    ante: int
    max_stake: int
    seen_factor: int
    blind_rounds: int
    compare_from: int
    compare_factor: int
    max_rounds: int
    bonus_trips: int
    bonus_straight_flush: int


class SeatInHand(Reply):
    seat: int
    state: Annotated[str, named(get_args(State))]
    paid: Annotated[int, about("Into this pot.")]
    cards: Annotated[tuple[str, ...] | None, about("Null unless the caller may see them.")]
    category: Category


class OpenAction(Reply, rename={"rivals": "with"}):
    action: ActionName
    price: int | UnsetType = UNSET
    min: Annotated[int | UnsetType, about("Of a raise's `stake`.")] = UNSET
    max: Annotated[int | UnsetType, about("The highest that the seat can pay for.")] = UNSET
    rivals: Annotated[tuple[int, ...] | UnsetType, about("The seats to compare with.")] = UNSET


class Win(Reply):
    by: Annotated[str, named(get_args(WonBy))]
    pot: int
    category: Category
    special_235: Annotated[bool, about("A 2-3-5 beat three of a kind, among the hands shown.")]
    bonus: Annotated[int, about("Due from each other seat dealt in.")]


HowWon = Annotated[Win | None, about("How the hand was won, once it has been.")]


class BettingHand(Reply):
    number: int
    dealer: int
    round: int
    stake: int
    pot: Annotated[int, about("0 once it is over.")]
    over: bool
    winners: Winners
    win: HowWon
    seats: Annotated[list[SeatInHand], about("Those dealt in, in the hand's order.")]
    actions: Annotated[list[OpenAction], about("Exactly what this caller may `act` now.")]


class Payment(Reply, rename={"giver": "from", "taker": "to"}):
    amount: int
    giver: Account
    taker: Account


class ShownHand(Reply):
    seat: int
    cards: tuple[str, ...]


class Agreement(Reply):
    """The seats that were ever dealt in, by whether they have agreed to publish the seed."""

    agreed: tuple[int, ...]
    waiting_for: Annotated[list[int], about("Empty once the seed is out.")]


class NextDeal(Reply):
    possible: Annotated[bool, about("Whether a deal would be taken now.")]
    seats: Annotated[tuple[int, ...], about("The seats that it would deal in, lowest first.")]


class SittingOut(Reply):
    seat: int
    timed_out: Annotated[bool, about("The timer sat it out.")]


class GameFields(Reply):
    betting: Betting
    deals: int | None
    dealt: int
    turn: HandTurn
    hand: Annotated[BettingHand | None, about("The current or the latest.")]
    reveal: Agreement | None = None
    stake_factor: Annotated[int, about("This caller pays the stake times this.")] = 1
    next_deal: NextDeal | None = None
    full: Annotated[bool, about("The deck has no cards for another seat.")] = False
    sitting_out: Annotated[
        tuple[SittingOut, ...], about("The seats that are away, and may come back by themselves.")
    ] = ()


class DealFields(Reply):
    hand_number: int
    dealer: int
    seats: tuple[int, ...]
    salt: str | None


class ActFields(Person, rename={"rival": "with"}):
    action: ActionName
    rival: Annotated[int | None, about("The seat compared with.")]
    lost: Annotated[tuple[int, ...], about("The seats that a compare or an all-in put out.")]
    sat_out: Annotated[bool, about("The seat keeps timing out, and is now away.")] = False


class TopUpFields(Person):
    amount: Annotated[int, about("Negative if chips were taken back.")]


class EventFields(Reply):
    payments: Annotated[list[Payment], about("With the opening chips, they add up to the results.")]
    shown: Annotated[list[ShownHand], about("The hands that it first shows to this caller.")]
    winners: Winners
    win: HowWon
    pot: int
    stake: Annotated[int | None, about("Null before the first deal.")]
    turn: HandTurn


class SanZhangRecord(PlayerRecord):
    chips: int
    bought: Annotated[int, about("All that came from the bank, less what went back.")]
    net: Annotated[int, about("`chips` less `bought`.")]
    wins: int


class ResultFields(Reply):
    pot: Annotated[int, about("With all seats' chips, it is all that was bought.")]


class BettingOption(Reply):
    option: str
    name: str
    description: str
    default: int
    min: int
    max: int


class BettingRulebook(Rulebook):
    betting: list[BettingOption]


PARTS = (
    Part(Game, GameFields, "sanzhang"),
    Part(Event, DealFields, "sanzhang's deal"),
    Part(Event, ActFields, "act"),
    Part(Event, TopUpFields, "chips"),
    Part(Event, EventFields, "sanzhang"),
    Part(PlayerRecord, SanZhangRecord, "sanzhang"),
    Part(Results, ResultFields, "sanzhang"),
    Part(Rulebook, BettingRulebook, "sanzhang"),
)
