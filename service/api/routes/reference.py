"""Verdicts and rules, which need no game and no Redis."""

from flask import Response

from service.api.bobing import views as bobing
from service.api.bobing.schemas import RollsToJudge
from service.api.call import Call
from service.api.games import PRESENTERS
from service.api.routes.route import route
from service.api.schemas import replies
from service.api.sending import json_reply
from service.api.zhajinhua import views as zhajinhua
from service.api.zhajinhua.schemas import HandsToJudge

_ROLLS = RollsToJudge()
_HANDS = HandsToJudge()


@route(
    "POST",
    "/judge/bobing",
    reply=replies.Verdicts,
    bodies=(_ROLLS,),
    examples={"two_rolls": {"rolls": ["444411", [1, 4, 4, 3, 5, 6]], "rules": "xiamen"}},
)
def judge_bobing(call: Call) -> Response:
    """Judge rolls"""
    return json_reply(bobing.verdicts(**call.load(_ROLLS)))


@route(
    "POST",
    "/judge/zhajinhua",
    reply=replies.Showdown,
    bodies=(_HANDS,),
    examples={"upset": {"hands": ["As Ah Ad", "黑桃 2, 红桃 3, 方块 5"]}},
)
def judge_zhajinhua(call: Call) -> Response:
    """Judge hands against each other"""
    return json_reply(zhajinhua.verdicts(**call.load(_HANDS), lang=call.lang()))


@route("GET", "/rules", reply=replies.Rulebooks)
def get_rules(call: Call) -> Response:
    """Read each game's presets, options and exact odds"""
    return json_reply({name: each.rulebook(call.lang()) for name, each in PRESENTERS.items()})
