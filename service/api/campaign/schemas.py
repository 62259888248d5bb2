"""A campaign's requests."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from marshmallow import post_load, validates_schema
from marshmallow.fields import String
from msgspec.structs import asdict

from service.api.bobing.prizes import CHINESE_TIERS, ByTier, price
from service.api.bobing.schemas import BoBingRules
from service.api.campaign import times
from service.api.schemas.fields import (
    NAME_LENGTH,
    TEXT_LENGTH,
    Boolean,
    Choice,
    Field,
    Integer,
    Line,
    List,
    Nested,
    Parsed,
    RequestSchema,
    Text,
    validation_error,
)
from service.api.schemas.setup import house_rules
from service.engine.bobing.rules import TIERS
from service.engine.campaign import hosting
from service.engine.campaign.terms import (
    MAX_POINTS,
    MAX_RANK,
    MAX_ROLLS_PER_DAY,
    MAX_STOCK,
    USUAL_POINTS,
    RankPrize,
    Stock,
    Terms,
)
from service.engine.codes import read_code
from service.engine.refusals import InvalidInput
from service.phrase import Phrase

_MAX_GRANT = 10_000
_MAX_SEQ = 2**48 - 1
_PLAYER_LENGTH = 128


def _by_tier(name: str, field: Any) -> type[RequestSchema]:
    schema: Any = ByTier.from_dict({tier: field() for tier in TIERS}, name=name)
    return schema  # type: ignore[no-any-return]


def _player() -> Field:
    return Line(_PLAYER_LENGTH, "Your own id for the customer, such as an openid.", required=True)


class PrizeLabel(RequestSchema):
    name = Line(NAME_LENGTH, blank=True)
    value = price()

    @post_load
    def _as_stored(self, given: dict[str, Any], **_: object) -> Any:
        return {"cents" if field == "value" else field: value for field, value in given.items()}


class NewStock(PrizeLabel):
    count = Integer(0, MAX_STOCK, required=True)
    per_day = Integer(1, MAX_STOCK, "The most that one day gives out.")
    per_player = Integer(1, MAX_STOCK, "The most that one player wins.")

    @post_load
    def _as_stored(self, given: dict[str, Any], **_: object) -> Stock:
        return Stock(**super()._as_stored(given))


class NewRankPrize(PrizeLabel):
    to = Integer(
        1, MAX_RANK, "It goes to each rank after the previous `to`, up to this.", required=True
    )


def _ranks(about: str) -> Field:
    listed = List(Nested(NewRankPrize), range(MAX_RANK + 1))

    def read(value: object) -> tuple[dict[str, Any], ...]:
        prizes = listed.parse(value)
        for index, (earlier, later) in enumerate(pairwise(prizes), 1):
            if later["to"] <= earlier["to"]:
                raise InvalidInput(
                    f"Must be above the previous one, {earlier['to']}.",
                    f"必须大于前一项的 {earlier['to']}。",
                    *(index, "to"),
                )
        return prizes

    return Parsed(read, [listed], about)


class NewCampaign(RequestSchema):
    title = Line(TEXT_LENGTH, blank=True)
    seed = Text(TEXT_LENGTH, "For tests only, since whoever guesses it can choose their dice.")
    rules = house_rules(BoBingRules)
    starts_at = times.moment("Without it, now.")
    ends_at = times.moment("Without it, never.")
    timezone = times.timezone(load_default="Asia/Shanghai")
    rolls_per_day = Integer(0, MAX_ROLLS_PER_DAY, "Unused ones lapse at midnight.", load_default=3)
    prizes = Nested(
        _by_tier("NewStocks", lambda: Nested(NewStock, short="count")), "A tier left out has none."
    )
    points = Nested(
        _by_tier("NewPoints", lambda: Integer(0, MAX_POINTS)),
        "A tier left out keeps its default: 32, 16, 8, 4, 2 and 1, from 状元 down.",
    )
    ranks = _ranks("The prizes by final rank.")


def terms_of(given: Mapping[str, Any], now: int) -> Terms:
    zone = given["timezone"]
    starts_at = times.in_seconds(given.get("starts_at"), zone, "starts_at") or now
    ends_at = times.in_seconds(given.get("ends_at"), zone, "ends_at")
    hosting.check_end(starts_at, ends_at, now)
    return Terms(
        title=given.get("title"),
        rules=given["rules"],
        starts_at=starts_at,
        ends_at=ends_at,
        timezone=zone,
        rolls_per_day=given["rolls_per_day"],
        prizes=dict.fromkeys(TIERS, Stock()) | given.get("prizes", {}),
        points=USUAL_POINTS | given.get("points", {}),
        ranks=tuple(RankPrize(**each) for each in given.get("ranks", ())),
    )


class CampaignChange(RequestSchema):
    """Only what is named changes. An empty text takes a title, name, value or end away."""

    title = Line(TEXT_LENGTH, blank=True)
    ends_at = times.moment("It must be in the future, and reopens a campaign that has finished.")
    prizes = Nested(_by_tier("PrizeLabels", lambda: Nested(PrizeLabel)))
    ranks = _ranks("All of them, with the same values of `to`.")

    @validates_schema
    def _changes_something(self, given: dict[str, object], **_: object) -> None:
        if not given:
            raise validation_error(
                Phrase(
                    "There is nothing to change. Give title, ends_at, prizes or ranks.",
                    "没有要修改的内容。请给出 title、ends_at、prizes 或 ranks。",
                )
            )


def changes_in(given: Mapping[str, Any], terms: Terms) -> Mapping[str, Any]:
    changes = {**given}
    if "ends_at" in given:
        changes["ends_at"] = times.in_seconds(given["ends_at"], terms.timezone, "ends_at")
    if "ranks" in given:
        present = {prize.to: asdict(prize) for prize in terms.ranks}
        changes["ranks"] = tuple(
            RankPrize(**present.get(each["to"], {}) | each) for each in given["ranks"]
        )
    return changes


class CampaignRoll(RequestSchema):
    player = _player()
    name = Line(NAME_LENGTH, "A nickname for the ranking. The latest one stands.", blank=True)
    salt = Text(TEXT_LENGTH, "Mixed into the draw, so that nobody knew the result beforehand.")


class Grant(RequestSchema):
    player = _player()
    rolls = Integer(1, _MAX_GRANT, "They last to the end.", required=True)


class Restock(RequestSchema):
    tier = Choice(TIERS, aliases=CHINESE_TIERS, required=True)
    add = Integer(-MAX_STOCK, MAX_STOCK, "A negative number takes prizes away.", required=True)


class Ban(RequestSchema):
    player = _player()
    banned = Boolean("False lifts the ban.", load_default=True)


class CampaignEnd(RequestSchema):
    force = Boolean("End it before its `ends_at`.", load_default=False)


class Redemption(RequestSchema):
    voucher = Parsed(
        lambda typed: read_code(Text(NAME_LENGTH).parse(typed)),
        [String()],
        "Letter case, spaces and hyphens do not count.",
        required=True,
    )


class PlayerQuery(RequestSchema):
    player = _player()


class RankingQuery(RequestSchema):
    limit = Integer(1, 1_000, load_default=100)
    offset = Integer(0, 2**31 - 1, "The number of ranks to pass over.", load_default=0)


class CampaignCursor(RequestSchema):
    after = Integer(0, _MAX_SEQ, "Start after this `seq`.", load_default=0)


class CampaignEventsQuery(CampaignCursor):
    limit = Integer(1, 1_000, load_default=100)
    wait = Integer(0, 30, "Hold an empty answer for up to this many seconds.", load_default=0)
    player_id = Text(16, "List only this player's events, without `wait`.")


class DeletionQuery(RequestSchema):
    force = Boolean("Delete it even though vouchers are unredeemed.", load_default=False)
