"""Bo Bing's requests."""

from collections.abc import Mapping
from typing import Any, get_args

from marshmallow import post_load
from marshmallow.fields import String

from service.api.bobing.prizes import NewPrizes
from service.api.bobing.wording import PATTERN_NAMES, in_chinese, pattern_name
from service.api.schemas.fields import (
    Boolean,
    Choice,
    Field,
    Integer,
    List,
    Nested,
    Parsed,
    RequestSchema,
    as_validation_error,
    validation_error,
)
from service.api.schemas.moves import MoveRequest, ReasonRequest, a_seq, ref_on_turn, seat_on_turn
from service.api.schemas.setup import HouseRules, NewGame, house_rules, lobby, players, timer
from service.engine.bobing import rules as bobing
from service.engine.bobing.dice import read_dice
from service.engine.bobing.game import BoBing
from service.engine.bobing.patterns import CHAMPION_PATTERNS, ORDINARY_TIERS
from service.engine.bobing.prizes import Prize
from service.engine.bobing.readings import NO_PATTERN, reading_of
from service.engine.game import Source
from service.engine.steps import MAX_MOVES
from service.phrase import Phrase

TIMER = timer("roll", "skip")


def _names(literal: Any) -> Field:
    keys = get_args(literal)
    name = Choice(keys, aliases=in_chinese(PATTERN_NAMES, keys))
    return List(name, range(len(keys) + 1), distinct=True)


def dice(about: str = "", **options: Any) -> Field:
    return Parsed(read_dice, [List(Integer(1, 6), range(6, 7)), String()], about, **options)


def pattern() -> Field:
    """Knows the champion rolls' names too, so that the game can say why it refuses them."""
    aliases = in_chinese(PATTERN_NAMES, tuple(PATTERN_NAMES))
    aliases |= dict.fromkeys((*CHAMPION_PATTERNS, "zhuangyuan"), "zhuangyuan")
    aliases |= dict.fromkeys((pattern_name(None).zh, "無獎"), NO_PATTERN)
    about = "In place of `dice`, for any but a champion roll. Its Chinese name will do."
    return Choice((NO_PATTERN, *ORDINARY_TIERS), about, aliases)


def fours() -> Field:
    return Integer(0, 2, "The 4s beside the pattern `sijin`. It is needed if `combos` has `sijin`.")


class BoBingRules(HouseRules):
    presets = bobing.PRESETS

    preset = Choice(bobing.PRESETS)
    champions = _names(bobing.ChampionPattern)
    kickers = Choice(get_args(bobing.Kickers))
    standing = Choice(get_args(bobing.Standing))
    combos = _names(bobing.Combo)
    two_triples = Boolean()
    take_back = _names(bobing.OrdinaryTier)
    sweep = Choice(get_args(bobing.Sweep))
    ending = Choice(get_args(bobing.Ending))
    max_rounds = Integer(1, MAX_MOVES)


class NewBoBingGame(NewGame):
    name = BoBing.name

    game = Choice([BoBing.name], load_default=BoBing.name)
    players = players(bobing.SEAT_COUNTS)
    prizes = Nested(NewPrizes, "Without it, the standard 1, 2, 4, 8, 16 and 32.")
    rules = house_rules(BoBingRules)
    lobby = lobby()
    timer = TIMER

    def open(self, source: Source, given: Mapping[str, Any]) -> BoBing:
        return BoBing.open(
            source, given["players"], given["rules"], prizes_in(given), given["lobby"]
        )


def prizes_in(given: Mapping[str, Any]) -> dict[str, Prize]:
    return given.get("prizes") or {tier: Prize(n) for tier, n in bobing.STANDARD_PRIZES.items()}


class RollsToJudge(RequestSchema):
    rolls = List(dice(), range(1, 1_001), required=True)
    rules = house_rules(BoBingRules)


class SkipRequest(ReasonRequest):
    seat = seat_on_turn()
    ref = ref_on_turn()


class CorrectRequest(ReasonRequest):
    seq = a_seq("Of a roll that still stands.", required=True)
    dice = dice("What really fell.")
    pattern = pattern()
    fours = fours()
    drop = Boolean("Take back for good the later moves that then no longer fit.")
    preview = Boolean("Store nothing, and answer with the event as it would be.")

    @post_load
    def _one_reading(self, given: dict[str, Any], **_: object) -> dict[str, Any]:
        with as_validation_error():
            reading = reading_of(*(given.pop(each, None) for each in ("dice", "pattern", "fours")))
        if not reading:
            needed = Phrase("Send the dice, or their pattern.", "请给出 dice 或 pattern。")
            raise validation_error(needed, "dice")
        return {**given, "dice": reading}


class LastRoundRequest(MoveRequest):
    cancel = Boolean("Lift the call.")


PLAY_FIELDS = {
    "dice": dice("The real dice, in a `table` game."),
    "pattern": pattern(),
    "fours": fours(),
}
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
    "roll": {"real": {"dice": "144356"}, "by_pattern": {"pattern": "erju"}},
}
