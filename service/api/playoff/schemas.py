"""The playoff's requests."""

from collections.abc import Mapping
from typing import Any

from marshmallow import post_load

from service.api.bobing.prizes import price
from service.api.bobing.schemas import TIMER, BoBingRules
from service.api.schemas.fields import (
    NAME_LENGTH,
    Boolean,
    Choice,
    Field,
    Integer,
    Line,
    List,
    Nested,
    RequestSchema,
)
from service.api.schemas.setup import NewGame, house_rules, lobby, players
from service.engine.game import Source
from service.engine.playoff.awards import Award
from service.engine.playoff.game import ROLL_COUNTS, SEAT_COUNTS, USUAL_ROLLS, Playoff


class NewAward(RequestSchema):
    name = Line(NAME_LENGTH, blank=True)
    value = price()

    @post_load
    def _award(self, given: dict[str, Any], **_: object) -> Award:
        return Award(given.get("name"), given.get("value"))


def places(about: str, **options: Any) -> Field:
    return List(Nested(NewAward, short="name"), range(1, SEAT_COUNTS.stop), about, **options)


class Terms(RequestSchema):
    places = places(
        "The prize for each place, best first: no more than the seats. Without it, one.",
        load_default=lambda: (Award(),),
    )
    rolls = Integer(
        ROLL_COUNTS[0], ROLL_COUNTS[-1], "The rounds before any roll-off.", load_default=USUAL_ROLLS
    )
    until_champion = Boolean(
        "Further whole rounds follow until somebody has had a champion roll.", load_default=False
    )


class NewPlayoffGame(Terms, NewGame):
    name = Playoff.name

    game = Choice([Playoff.name], required=True)
    players = players(SEAT_COUNTS)
    rules = house_rules(BoBingRules)
    lobby = lobby()
    timer = TIMER

    def open(self, source: Source, given: Mapping[str, Any]) -> Playoff:
        terms = given["places"], given["rolls"], given["until_champion"]
        return Playoff.open(source, given["players"], given["rules"], *terms, given["lobby"])


EXAMPLES: dict[str, dict[str, Any]] = {
    "create_game": {
        "playoff": {
            "game": Playoff.name,
            "players": 8,
            "rolls": 3,
            "places": [{"name": "Phone", "value": 5000}, "Tablet"],
        }
    }
}
