"""Bo Bing's replies, and its parts of the shared ones."""

from typing import Annotated, get_args

from service.api.schemas.replies import Event, Game, Person, PlayerRecord, Results, Turn
from service.api.schemas.reply import Part, Reply, about, named, private
from service.api.schemas.rulebook import Rulebook
from service.engine.bobing.dice import Dice
from service.engine.bobing.moves import Outcome
from service.engine.bobing.patterns import CHAMPION_PATTERNS, ORDINARY_TIERS
from service.engine.bobing.rules import TIERS

Pattern = Annotated[str | None, named(CHAMPION_PATTERNS + ORDINARY_TIERS, "Null for none.")]
PatternName = Annotated[str, about("In Chinese.")]
EnteredDice = Annotated[Dice | None, about("Null for a roll that was entered by its pattern.")]
Fours = Annotated[int | None, about("The 4s beside a 四进, if they were entered with its pattern.")]
Holder = Annotated[int | None, about("A seat, or null for the pool.")]
NextTurn = Annotated[Turn | None, about("Null when nobody is to roll.")]


class Prize(Reply):
    name: str | None
    total: int
    left: Annotated[int, about("Still in the pool.")]
    value: Annotated[float | None, private("The price of one.")] = None


class PrizeTerms(Reply):
    count: int
    name: str | None
    value: Annotated[float | None, private()]


class Transfer(Reply, rename={"giver": "from", "taker": "to"}):
    tier: Annotated[str, named(TIERS)]
    count: int
    giver: Holder
    taker: Holder


class Thrown(Person):
    dice: EnteredDice
    pattern: Pattern
    pattern_name: PatternName


class Champion(Thrown):
    dice: Dice
    seq: int
    rank: Annotated[int, about("1 is the best.")] = 1


class Tier(Reply):
    tier: Annotated[str, named(TIERS)]
    name: str
    chinese_name: str
    standard: int
    most: int


class GameFields(Reply):
    prizes: dict[str, Prize]
    turn: NextTurn
    last_round: Annotated[int | None, about("The round that the host has called last.")] = None


class RollFields(Thrown):
    salt: str | None
    outcome: Annotated[str, named(get_args(Outcome))]
    fours: Fours = None


class CorrectionFields(Person):
    corrects: Annotated[int, about("The `seq` of the roll.")]
    dice: EnteredDice
    former_dice: EnteredDice
    dropped: Annotated[tuple[int, ...], about("The moves that are taken back for good.")]
    reason: str | None


class CorrectedPatternFields(Reply):
    pattern: Pattern
    former_pattern: Pattern
    fours: Fours
    former_fours: Fours


class SkipFields(Person):
    reason: str | None


class LastRoundFields(Reply):
    last_round: Annotated[int | None, about("The round that is the last; null if lifted.")]
    former_last_round: int | None


class PrizeChangeFields(Reply):
    prizes: Annotated[dict[str, PrizeTerms], about("The tiers that were named.")]
    former_prizes: dict[str, PrizeTerms]


class EventFields(Reply):
    transfers: Annotated[list[Transfer], about("Every prize that changed hands.")]
    left: dict[str, int]
    turn: NextTurn


class BoBingRecord(PlayerRecord):
    rolls: int
    prizes: dict[str, int]
    total: int
    summary: str
    value: Annotated[float | None, private("Of its prizes, if any prize has one.")] = None


class ResultFields(Reply):
    champions: Annotated[list[Champion], about("One for each 状元 held, best first.")]
    prizes: dict[str, Prize]


class TieredRulebook(Rulebook):
    tiers: list[Tier]


class Verdict(Reply):
    dice: Dice
    pattern: Pattern
    pattern_name: PatternName
    tiers: Annotated[tuple[str, ...], about("What it earns from a full pool, sweeps aside.")]
    strength: Annotated[
        int, about("Orders champion rolls under these rules; 0 for any other roll.")
    ]


class Verdicts(Reply):
    rolls: list[Verdict]


PARTS = (
    Part(Game, GameFields, "Bo Bing"),
    Part(Event, RollFields, "roll"),
    Part(Event, SkipFields, "skip"),
    Part(Event, CorrectionFields, "correct"),
    Part(Event, CorrectedPatternFields, "a correction from or to a pattern"),
    Part(Event, LastRoundFields, "last_round"),
    Part(Event, PrizeChangeFields, "prizes"),
    Part(Event, EventFields, "Bo Bing"),
    Part(PlayerRecord, BoBingRecord, "Bo Bing"),
    Part(Results, ResultFields, "Bo Bing"),
    Part(Rulebook, TieredRulebook, "Bo Bing"),
)
