"""Bo Bing's requests."""

from collections.abc import Mapping
from typing import Any, get_args

from marshmallow import post_load

from service.api.bobing.wording import PATTERN_NAMES, TIER_NAMES
from service.api.schemas.fields import (
    NAME_LENGTH,
    Form,
    Lenient,
    choice,
    flag,
    folded,
    form,
    line,
    required,
    several,
    whole,
)
from service.api.schemas.moves import ReasonRequest, seat_on_turn
from service.api.schemas.setup import HouseRules, NewGame, house_rules, players
from service.engine.bobing import rules as bobing
from service.engine.bobing.dice import read_dice
from service.engine.bobing.game import BoBing
from service.engine.bobing.prizes import Prize
from service.engine.game import Source
from service.engine.steps import MAX_MOVES
from service.phrase import Phrase

_TRADITIONAL = str.maketrans("状对红进举锦", "狀對紅進舉錦")


def _chinese(names: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, str]:
    return {
        spelling: key
        for key in keys
        for spelling in (names[key].zh, names[key].zh.translate(_TRADITIONAL))
    }


def _names(literal: Any) -> Lenient:
    keys = get_args(literal)
    name = choice(keys, aliases=_chinese(PATTERN_NAMES, keys))
    return several(name, range(len(keys) + 1), distinct=True)


def dice(about: str = "") -> Lenient:
    die = {"type": "integer", "minimum": 1, "maximum": 6}
    listed = {"type": "array", "items": die, "minItems": 6, "maxItems": 6}
    return Lenient(read_dice, {"anyOf": [listed, {"type": "string"}]}, about)


class BoBingRules(HouseRules):
    presets = bobing.PRESETS

    preset = choice(bobing.PRESETS)
    champions = _names(bobing.ChampionPattern)
    kickers = choice(get_args(bobing.Kickers))
    standing = choice(get_args(bobing.Standing))
    combos = _names(bobing.Combo)
    two_triples = flag()
    take_back = _names(bobing.OrdinaryTier)
    sweep = choice(get_args(bobing.Sweep))
    ending = choice(get_args(bobing.Ending))
    max_rounds = whole(1, MAX_MOVES)


class NewPrize(Form):
    count = whole(0, bobing.MAX_PRIZES["yixiu"], required=True)
    name = line(NAME_LENGTH, blank=True)

    @post_load
    def _prize(self, given: dict[str, Any], **_: object) -> Prize:
        return Prize(given["count"], given.get("name"))


class NewTopPrize(NewPrize):
    count = whole(0, bobing.MAX_PRIZES["zhuangyuan"], required=True)


def _tier(tier: str, schema: type[NewPrize] = NewPrize) -> Lenient:
    name, usual = TIER_NAMES[tier].zh, bobing.STANDARD_PRIZES[tier]
    missing = Phrase(
        f"{name} is missing. Give 0 for none, or {usual} for the usual number.",
        f"缺少{name}。不设此奖请填 0，通常是 {usual} 个。",
    )
    return form(schema, short="count", **required(missing))


class NewPrizes(Form):
    """All six tiers. A tier may also go by its Chinese name."""

    zhuangyuan = _tier("zhuangyuan", NewTopPrize)
    duitang = _tier("duitang")
    sanhong = _tier("sanhong")
    sijin = _tier("sijin")
    erju = _tier("erju")
    yixiu = _tier("yixiu")

    _tiers = _chinese(TIER_NAMES, bobing.TIERS)

    def canonical(self, key: str) -> str:
        return self._tiers.get(folded(key), folded(key))


class NewBoBingGame(NewGame):
    name = BoBing.name

    game = choice([BoBing.name], load_default=BoBing.name)
    players = players(bobing.SEAT_COUNTS)
    prizes = form(NewPrizes, "Without it, the standard 1, 2, 4, 8, 16 and 32.")
    rules = house_rules(BoBingRules)

    def open(self, source: Source, given: Mapping[str, Any]) -> BoBing:
        standard = {tier: Prize(count) for tier, count in bobing.STANDARD_PRIZES.items()}
        return BoBing.open(source, given["players"], given["rules"], given.get("prizes", standard))


class RollsToJudge(Form):
    rolls = several(dice(), range(1, 1_001), required=True)
    rules = house_rules(BoBingRules)


class SkipRequest(ReasonRequest):
    seat = seat_on_turn()


PLAY_FIELDS = {"dice": dice("The real dice, in a `table` game of Bo Bing.")}
EXAMPLES: dict[str, dict[str, Any]] = {
    "create_game": {
        "party": {
            "title": "Table 3",
            "players": ["Ann", {"name": "小明", "ref": "u-1042"}],
            "prizes": {**bobing.STANDARD_PRIZES, "zhuangyuan": {"count": 1, "name": "Rice cooker"}},
            "rules": {"preset": "xiamen", "sweep": "none"},
            "protected": True,
        }
    },
    "roll": {"real": {"dice": "144356"}},
}
