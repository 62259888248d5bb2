"""The playoff's parts of the shared replies."""

from typing import Annotated

from service.api.bobing.replies import (
    EnteredDice,
    Fours,
    NextTurn,
    Pattern,
    PatternName,
    Thrown,
    Transfer,
)
from service.api.schemas.replies import Event, Game, Person, PlayerRecord, Results, Turn
from service.api.schemas.reply import Part, Reply, about, private

Place = Annotated[int, about("Seats that are level share the best of theirs: 1, 2, 2, 4.")]
Shared = Annotated[bool, about("Another seat has the same place.")]
ForPlace = Annotated[int | None, about("The place that the roll-off is for; null outside one.")]


class Award(Reply):
    name: str | None
    value: Annotated[float | None, private()]


Awards = Annotated[list[Award], about("The prize for each place, best first.")]


class Throw(Reply):
    seq: int
    dice: EnteredDice
    pattern: Pattern
    pattern_name: PatternName


class Contender(Person):
    done: Annotated[bool, about("It has had its turn in this roll-off.")]
    roll: Annotated[Throw | None, about("Null until then, and after a skip.")]


class RollOff(Reply):
    place: int
    players: Annotated[list[Contender], about("In turn order.")]


class PlayoffTurn(Turn, kw_only=True):
    roll_off: Annotated[bool, about("Each roll-off counts as a further round.")]
    for_place: ForPlace


class GameFields(Reply):
    places: Awards
    rolls: Annotated[int, about("The rounds before any roll-off.")]
    until_champion: bool
    turn: NextTurn
    seats_fixed: Annotated[bool, about("Seats can no longer join or change order.")] = False


class RollFields(Thrown):
    salt: str | None
    for_place: ForPlace
    place: Place
    shared: Shared
    fours: Fours = None


class SkipFields(Person):
    reason: str | None
    for_place: ForPlace


class PlacesFields(Reply):
    places: Awards
    former_places: Awards


class EventFields(Reply):
    transfers: list[Transfer]
    turn: NextTurn


class PlayoffRecord(PlayerRecord):
    place: Place
    shared: Shared
    best: Annotated[Throw | None, about("Null before a roll, and never a roll-off's.")]
    tiebreak: Annotated[Throw | None, about("Its latest turn in a roll-off, unless skipped.")]
    prize: Annotated[Award | None, about("Null until the game is finished.")]


class ResultFields(Reply):
    places: Awards
    roll_off: Annotated[RollOff | None, about("The one that is being played.")]


PARTS = (
    Part(Turn, PlayoffTurn, "playoff"),
    Part(Game, GameFields, "playoff"),
    Part(Event, RollFields, "a playoff's roll"),
    Part(Event, SkipFields, "a playoff's skip"),
    Part(Event, PlacesFields, "places"),
    Part(Event, EventFields, "playoff"),
    Part(PlayerRecord, PlayoffRecord, "playoff"),
    Part(Results, ResultFields, "playoff"),
)
