"""Prizes in requests: those of a new game, and changes to them."""

import re
from decimal import Decimal
from typing import Any

from marshmallow import post_load
from marshmallow.fields import Float
from marshmallow.validate import Range

from service.api.bobing.wording import TIER_NAMES, in_chinese
from service.api.schemas.fields import (
    NAME_LENGTH,
    Field,
    Integer,
    Line,
    Nested,
    Parsed,
    RequestSchema,
    folded,
    required,
    validation_error,
)
from service.api.schemas.moves import MoveRequest
from service.engine.bobing.prizes import Prize
from service.engine.bobing.rules import MAX_PRIZES, STANDARD_PRIZES, TIERS
from service.engine.notation import normalize, quoted
from service.engine.refusals import InvalidInput
from service.phrase import Phrase

_MAX_PRICE = 10**9
_PRICE = re.compile(r"[0-9]{1,10}(\.[0-9]{0,2}0*)?|\.[0-9]{1,2}")
CHINESE_TIERS = in_chinese(TIER_NAMES, TIERS)
_STORED_AS = {"count": "total", "name": "name", "value": "cents"}


def price() -> Field:
    """Loads as whole cents, so that sums are exact. An empty text is no price."""

    def read(value: object) -> int | None:
        if not (written := normalize(str(value))):
            return None
        if not _PRICE.fullmatch(written) or Decimal(written) > _MAX_PRICE:
            raise InvalidInput(
                f"{quoted(value)} is not a price: 0 to {_MAX_PRICE}, with at most two decimals.",
                f"{quoted(value)} 不是价格。价格是 0 到 {_MAX_PRICE} 的数，最多两位小数。",
            )
        return int(100 * Decimal(written))

    number = Float(validate=Range(0, _MAX_PRICE))
    return Parsed(read, [number], "The price of one, in no currency, with at most two decimals.")


def as_number(cents: int | None) -> float | None:
    """Converts cents for JSON. A float holds 15 digits exactly, and no value has more."""
    return cents and (cents / 100 if cents % 100 else cents // 100)


class PrizeChange(RequestSchema):
    count = Integer(0, MAX_PRIZES["yixiu"])
    name = Line(NAME_LENGTH, blank=True)
    value = price()

    @post_load
    def _as_stored(self, given: dict[str, Any], **_: object) -> Any:
        return {_STORED_AS[field]: value for field, value in given.items()}


class TopPrizeChange(PrizeChange):
    count = Integer(0, MAX_PRIZES["zhuangyuan"])


class NewPrize(PrizeChange):
    count = Integer(0, MAX_PRIZES["yixiu"], required=True)

    @post_load
    def _as_stored(self, given: dict[str, Any], **_: object) -> Prize:
        return Prize(**super()._as_stored(given))


class NewTopPrize(NewPrize):
    count = Integer(0, MAX_PRIZES["zhuangyuan"], required=True)


class ByTier(RequestSchema):
    def canonical(self, key: str) -> str:
        return key if key in self.fields else CHINESE_TIERS.get(folded(key), folded(key))


def _tier(tier: str, schema: type[NewPrize] = NewPrize) -> Field:
    name, usual = TIER_NAMES[tier].zh, STANDARD_PRIZES[tier]
    missing = Phrase(
        f"{name} is missing. Give 0 for none, or {usual} for the usual number.",
        f"缺少{name}。不设此奖请填 0，通常是 {usual} 个。",
    )
    return Nested(schema, short="count", **required(missing))


class NewPrizes(ByTier):
    """All six tiers. A tier may also go by its Chinese name."""

    zhuangyuan = _tier("zhuangyuan", NewTopPrize)
    duitang = _tier("duitang")
    sanhong = _tier("sanhong")
    sijin = _tier("sijin")
    erju = _tier("erju")
    yixiu = _tier("yixiu")


class PrizeChanges(ByTier, MoveRequest):
    """Only what is named changes. An empty `name` or `value` takes it away."""

    zhuangyuan = Nested(TopPrizeChange, short="count")
    duitang = Nested(PrizeChange, short="count")
    sanhong = Nested(PrizeChange, short="count")
    sijin = Nested(PrizeChange, short="count")
    erju = Nested(PrizeChange, short="count")
    yixiu = Nested(PrizeChange, short="count")

    @post_load
    def _gathered(self, given: dict[str, Any], **_: object) -> dict[str, Any]:
        changes = {tier: given[tier] for tier in TIERS if given.get(tier)}
        others = {name: value for name, value in given.items() if name not in TIERS}
        if not (changes or "places" in others):
            raise validation_error(
                Phrase(
                    "There is nothing to change. Give a tier's count, name or value.",
                    "没有要修改的内容。请给出某一等奖的 count、name 或 value。",
                )
            )
        return {"changes": changes, "if_seq": None, **others}
