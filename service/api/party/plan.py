"""`POST /plan`: its body, its reply and its route."""

import re
from statistics import median_high
from typing import Annotated

from flask import Response
from marshmallow.fields import Float
from msgspec import UNSET, UnsetType

from service.api.bobing.prizes import NewPrizes
from service.api.bobing.schemas import BoBingRules, prizes_in
from service.api.context import RequestContext
from service.api.http.responses import json_reply
from service.api.party.replies import Label, Sum
from service.api.party.schemas import MAX_LIST_BYTES, NewParty, guest_list
from service.api.party.wording import as_sum
from service.api.routing import Routes
from service.api.schemas.fields import Integer, Nested, Parsed, RequestSchema
from service.api.schemas.reply import Reply, about, named
from service.api.schemas.setup import house_rules
from service.cooperative import cooperative
from service.engine.bobing.game import BoBing
from service.engine.bobing.rules import SEAT_COUNTS, TIERS
from service.engine.events import Player
from service.engine.notation import normalize, quoted
from service.engine.refusals import InvalidInput
from service.party.arrangement import assign_tables
from service.party.forecast import Forecast
from service.party.party import MAX_TABLES

_SLOWEST_ROLL = 3_600
_SECONDS = re.compile(r"[0-9]{1,4}(\.[0-9]{0,20})?")


def _seconds(value: object) -> float:
    written = normalize(str(value))
    if not _SECONDS.fullmatch(written) or not 0 < float(written) <= _SLOWEST_ROLL:
        raise InvalidInput(
            f"{quoted(value)} is not a number of seconds above 0 and up to {_SLOWEST_ROLL}.",
            f"{quoted(value)} 不是大于 0、不超过 {_SLOWEST_ROLL} 的秒数。",
        )
    return float(written)


class PlanRequest(RequestSchema):
    prizes = Nested(NewPrizes, "One table's. Without it, the standard 1, 2, 4, 8, 16 and 32.")
    rules = house_rules(BoBingRules)
    players = Integer(SEAT_COUNTS[0], SEAT_COUNTS[-1], "At each table.", load_default=10)
    tables = Integer(1, MAX_TABLES, load_default=1)
    guests = guest_list()
    places = NewParty._declared_fields["places"]
    table_size = NewParty._declared_fields["table_size"]
    seconds_per_roll = Parsed(
        _seconds,
        [Float(metadata={"exclusiveMinimum": 0, "maximum": _SLOWEST_ROLL})],
        "With passing the bowl and handing out prizes.",
        load_default=8,
    )


class PlanLengths(Reply):
    median: Annotated[int, about("Half of all tables have ended by then.")]
    p90: Annotated[int, about("Nine tables in ten have.")]
    last_table: Annotated[int, about("The median of the longest among `tables`.")]


class PlanValue(Reply):
    table: Sum
    all: Annotated[Sum, about("Of every table, and the playoff.")]
    playoff: Sum | UnsetType = UNSET


class PlannedTable(Reply):
    table: Label
    listed: Annotated[bool, about("The guest list names this table.")]
    guests: Annotated[list[str], about("Their names, in seat order.")]


class Plan(Reply):
    rolls: PlanLengths
    minutes: PlanLengths
    slowest_tier: Annotated[str, named(TIERS, "It takes longest, on average, to give out.")]
    value: Annotated[PlanValue, about("Of the prizes. One with no value counts as 0.")]
    seating: Annotated[list[PlannedTable] | UnsetType, about("Only with `guests`.")] = UNSET


routes = Routes(__name__, tag="parties")


@routes.add(
    "POST",
    "/plan",
    reply=Plan,
    body=PlanRequest(),
    examples={"dinner": {"rules": "xiamen", "players": 10, "tables": 24, "seconds_per_roll": 8}},
)
def plan_party(context: RequestContext) -> Response:
    """Work out how long tables of Bo Bing will take, and what their prizes cost

    Prizes and rules that a game would refuse are refused here too. Given `guests`, it seats them as
    `POST /parties` would, and takes `tables` and `players` (the median) from that seating.
    """
    given = context.load(MAX_LIST_BYTES)
    seating = [
        PlannedTable(label, guests[0].table is not None, [guest.name for guest in guests])
        for label, guests in assign_tables(given.get("guests", ()), given["table_size"]).items()
    ]
    seats = median_high([len(table.guests) for table in seating] or [given["players"]])
    tables = len(seating) or given["tables"]
    players = tuple(Player(seat) for seat in range(1, seats + 1))
    prizes = prizes_in(given)
    forecast = Forecast(BoBing.open("table", players, given["rules"], prizes))
    rolls = [forecast.rolls(*asked) for asked in cooperative([(0.5, 1), (0.9, 1), (0.5, tables)])]
    cents = sum(prize.total * (prize.cents or 0) for prize in prizes.values())
    playoff = sum(award.cents or 0 for award in given.get("places", ()))
    return json_reply(
        Plan(
            rolls=PlanLengths(*rolls),
            minutes=PlanLengths(*(round(each * given["seconds_per_roll"] / 60) for each in rolls)),
            slowest_tier=forecast.slowest_tier(),
            value=PlanValue(as_sum(cents), as_sum(cents * tables + playoff), as_sum(playoff)),
            seating=seating or UNSET,
        )
    )
