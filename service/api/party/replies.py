"""The replies about a party."""

from typing import Annotated, Any, get_args

from msgspec import UNSET, Meta, Raw, UnsetType

from service.api.bobing.replies import Pattern, PatternName, PrizeTerms
from service.api.playoff.replies import Award
from service.api.schemas.replies import Person, Time, Timer, TimerState
from service.api.schemas.reply import Reply, about, named
from service.engine.bobing.dice import Dice
from service.party.party import QualifiedBy

Status = Annotated[str, named(["playing", "finished"])]
Label = Annotated[str, about("The table's label.")]
GameId = Annotated[str, about("The id of the table's game.")]
AllFinal = Annotated[bool, about("Every table is final, and the playoff if there is one.")]
Sum = Annotated[Raw, Meta(extra_json_schema={"type": "number"})]  # exact beyond a float's digits
Code = Annotated[str, about("`POST /codes` exchanges it for the token.")]
CollectedAt = Annotated[str | None, about("When the prizes were ticked off as handed over.")]
CollectedPrizes = Annotated[dict[str, int] | None, about("What the guest had won by then.")]


class TableChampion(Person):
    dice: Dice
    pattern: Pattern
    pattern_name: PatternName
    seq: int


class BestRoll(TableChampion):
    table: Label
    game: GameId
    at: Time


class PartyTable(Reply):
    table: Label
    game: GameId
    players: Annotated[int, about("Those present.")]
    status: Status
    final: bool
    seq: int
    round: int
    last_round: Annotated[bool, about("The game is known to end with this round or lap.")]
    prizes_left: int
    prizes_total: int
    last_move_at: Annotated[str | None, about("Of the latest roll, skip, undo or correction.")]
    champion: Annotated[TableChampion | None, about("Its best roll that holds a 状元.")]
    timer_state: TimerState = None


class Sent(Reply):
    table: Label
    seq: Annotated[int, about("The table's, when the playoff was made.")]
    seat: Annotated[int | None, about("Null if the table sent nobody.")]
    by: Annotated[str | None, named(get_args(QualifiedBy))]


class Party(Reply):
    id: str
    title: str | None
    status: Status
    all_final: AllFinal
    playoff: Annotated[str | None, about("That game's id.")]
    source: str
    rules: dict[str, Any]
    timer: Timer | None
    prizes: Annotated[dict[str, PrizeTerms], about("Of one table.")]
    created_at: Time
    expires_at: Annotated[str | None, about("Of the party and all its games. Null is never.")]
    tables: Annotated[list[PartyTable], about("In natural order: 2 before 10.")]
    best: Annotated[list[BestRoll], about("The ten best rolls that hold a 状元, best first.")]
    playoff_tables: Annotated[
        tuple[str | None, ...], about("The table of each playoff seat, from seat 1. Null is none.")
    ] = ()
    run: Annotated[int, about("It counts from 1, and goes up with each reset.")] = 1
    revision: Annotated[int, about("It goes up with each command and change of seats.")] = 0
    table_size: Annotated[int, about("A table with more `players` is overfull.")] = 0
    places: Annotated[tuple[Award, ...], about("The playoff's prizes, best first.")] = ()
    sent: Annotated[
        tuple[Sent, ...] | None, about("Null unless the tables chose the playoff's players.")
    ] = None
    logo: Annotated[str | None, about("It names the present picture at `…/logo`.")] = None
    printed_address: str | None = None
    shown_address: str | None = None


class TableTokens(Reply):
    table: Label
    game: GameId
    host: Annotated[str, about("The captain's.")]
    invite: str
    code: Code


class PartyTokens(Reply):
    organiser: str
    tables: list[TableTokens]
    code: Code


class Access(Reply):
    party: str
    game: Annotated[str | None, about("Null for the organiser.")]
    token: str


class CreatedParty(Party, kw_only=True):
    tokens: PartyTokens


class PlayoffWin(Reply):
    place: int
    name: str | None
    value: float | None


MorePlayoff = Annotated[list[PlayoffWin], about("Further places, after a merge of two finalists.")]


class Guest(Reply):
    """The fields after `game` are only for the organiser."""

    name: str
    group: Annotated[str | None, about("The public gets it only to tell namesakes apart.")]
    table: Annotated[str, about("Empty, as is `game`, for one seated only at the playoff.")]
    game: GameId
    ref: str | UnsetType = UNSET
    seat: int | UnsetType = UNSET
    away: bool | UnsetType = UNSET
    walk_in: Annotated[bool | UnsetType, about("A table seated them, not the list.")] = UNSET
    matches: Annotated[
        list[str] | UnsetType, about("The refs of listed guests who have this walk-in's name.")
    ] = UNSET
    prizes: dict[str, int] | UnsetType = UNSET
    playoff: PlayoffWin | UnsetType | None = UNSET
    more_playoff: MorePlayoff | UnsetType = UNSET
    value: Sum | UnsetType = UNSET
    collected_at: CollectedAt | UnsetType = UNSET
    collected_prizes: CollectedPrizes | UnsetType = UNSET
    changed_since_collected: bool | UnsetType = UNSET


class ListedNames(Reply):
    names: Annotated[list[str], about("Those that a guest has, as they were sent.")]


class Guests(Reply):
    guests: list[Guest]


class TableRefusal(Reply):
    table: Label
    code: str
    detail: str


class PartyAfterCommand(Party, kw_only=True):
    refused: Annotated[list[TableRefusal], about("The tables that were passed over.")]
    guest: Annotated[
        Guest | UnsetType | None,
        about("After a command about one guest. Null in a repeat, if that ref has gone since."),
    ] = UNSET
    guests: Annotated[list[Guest] | UnsetType, about("After a list of latecomers.")] = UNSET
    collected_before: Annotated[
        str | UnsetType, about("After `collect`: the time of the tick that the guest had already.")
    ] = UNSET


class Finalist(Reply):
    name: str
    ref: str
    table: Label
    by: Annotated[str, named(get_args(QualifiedBy))]
    away: bool
    in_playoff: Annotated[bool | None, about("Null while there is no playoff.")]


class Finalists(Reply):
    finalists: list[Finalist]


class SheetGuest(Reply):
    ref: str
    name: str
    group: str | None
    table: Annotated[str | None, about("The latest. Null for one seated only at the playoff.")]
    game: str | None
    seat: int | None
    away: bool
    prizes: dict[str, int]
    playoff: Annotated[PlayoffWin | None, about("Null without a prize there.")]
    value: Sum
    walk_in: bool
    more_playoff: MorePlayoff
    collected_at: CollectedAt
    collected_prizes: CollectedPrizes
    changed_since_collected: bool


class SheetGroup(Reply):
    group: Annotated[str | None, about("Null for the guests who have none.")]
    guests: int
    value: Sum


class SheetTable(Reply):
    table: Label
    value: Annotated[Sum, about("Of what was won there.")]
    left: dict[str, int]


class PartyResults(Reply):
    all_final: AllFinal
    guests: Annotated[list[SheetGuest], about("Table by table, in seat order.")]
    groups: list[SheetGroup]
    tables: list[SheetTable]
    value_won: Sum
    value_left: Annotated[Sum, about("With `value_won`, it is all that was bought.")]
    run: int
    not_in_playoff: Annotated[list[Finalist], about("A table would now send these.")]


class ListedGuest(Reply):
    name: str
    ref: str
    group: str | None
    table: str | None


class PartySetup(Reply):
    """`POST /parties` takes this as it is."""

    title: str | None
    guests: list[ListedGuest]
    table_size: int
    prizes: dict[str, PrizeTerms]
    rules: dict[str, Any]
    source: str
    timer: Timer | None
    places: tuple[Award, ...] | None
    logo: Annotated[bytes | None, about("In base64.")]
