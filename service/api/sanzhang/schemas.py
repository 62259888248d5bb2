"""拼三张's requests."""

from collections.abc import Mapping
from typing import Any, get_args

from marshmallow import post_load

from service.api.sanzhang.wording import ACTION_NAMES
from service.api.schemas.fields import (
    Choice,
    Integer,
    Nested,
    RequestSchema,
    as_validation_error,
)
from service.api.schemas.moves import MoveRequest
from service.api.schemas.setup import NewGame, lobby, players, timer
from service.api.zhajinhua.schemas import DEALS, RULES, SEAT_COUNTS
from service.engine.game import Source
from service.engine.refusals import InvalidInput
from service.engine.sanzhang.betting import MAX_AMOUNT, MAX_STAKE_IN_ANTES, Betting
from service.engine.sanzhang.game import SanZhang
from service.engine.sanzhang.moves import Action
from service.referee.lifecycle import GameSetup

_LARGEST_SEAT = 2**31 - 1


class NewBetting(RequestSchema):
    """`GET /rules` explains each, and gives its default."""

    chips = Integer(1, MAX_AMOUNT)
    ante = Integer(1, MAX_AMOUNT)
    max_stake = Integer(1, MAX_AMOUNT)
    seen_factor = Integer(1, 5)
    blind_rounds = Integer(0, 99)
    compare_from = Integer(1, 100)
    compare_factor = Integer(1, 2)
    max_rounds = Integer(1, 100)
    bonus_trips = Integer(0, MAX_AMOUNT)
    bonus_straight_flush = Integer(0, MAX_AMOUNT)

    @post_load
    def _betting(self, given: dict[str, Any], **_: object) -> Betting:
        usual_most = min(MAX_STAKE_IN_ANTES * given.get("ante", Betting().ante), MAX_AMOUNT)
        betting = Betting(**{"max_stake": usual_most, **given})
        with as_validation_error():
            betting.check()
        return betting


class NewSanZhangGame(NewGame):
    name = SanZhang.name

    game = Choice([SanZhang.name], required=True)
    players = players(SEAT_COUNTS)
    deals = DEALS
    rules = RULES
    betting = Nested(NewBetting, "Chips are a score, never money.", load_default=Betting)
    lobby = lobby()
    timer = timer("fold", name="NewFoldTimer")

    def open(self, source: Source, given: Mapping[str, Any]) -> SanZhang:
        terms = given["rules"], given["betting"], given.get("deals"), given["lobby"]
        return SanZhang.open(source, given["players"], *terms)

    def setup(self, given: Mapping[str, Any]) -> GameSetup:
        if given.get("source") == "table":
            raise InvalidInput(
                "Hidden hands are always dealt by the server. Leave source out.",
                "暗牌只能由服务器发。请去掉 source。",
                "source",
            )
        if not given.get("protected", True):
            raise InvalidInput(
                "A game with hidden hands is always protected. Leave protected out.",
                "有暗牌的对局必须受保护。请去掉 protected。",
                "protected",
            )
        return super().setup({**given, "protected": True})


class ActRequest(MoveRequest):
    action = Choice(
        get_args(Action),
        aliases={name.zh: action for action, name in ACTION_NAMES.items()},
        required=True,
    )
    stake = Integer(0, MAX_AMOUNT, "For `raise`: the new stake.")

    class Meta:
        include = {"with": Integer(0, _LARGEST_SEAT, "For `compare`: another live seat.")}


class TopUpRequest(MoveRequest):
    amount = Integer(-MAX_AMOUNT, MAX_AMOUNT, "A negative one takes chips back.", required=True)


EXAMPLES: dict[str, dict[str, Any]] = {
    "create_game": {
        "chips": {
            "game": SanZhang.name,
            "players": 5,
            "rules": "common",
            "deals": 20,
            "timer": 30,
            "betting": {"chips": 1000, "ante": 10},
        }
    }
}
