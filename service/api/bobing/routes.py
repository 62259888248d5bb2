"""Bo Bing's own routes."""

from flask import Response

from service.api.bobing import views
from service.api.bobing.replies import Verdicts
from service.api.bobing.schemas import RollsToJudge, SkipRequest
from service.api.call import Call
from service.api.routes.moving import move, move_route
from service.api.routes.route import A_BODY, route
from service.api.sending import json_reply
from service.engine.bobing.moves import Skip

_SKIP = SkipRequest()
_ROLLS = RollsToJudge()


@move_route("skip", _SKIP, {"accident": {"reason": "A die left the bowl"}})
def skip(call: Call, id: str) -> Response:
    """Skip a turn in Bo Bing"""
    return move(call, id, Skip, call.load(_SKIP))


@route(
    "POST",
    "/judge/bobing",
    tag="reference",
    reply=Verdicts,
    errors=A_BODY,
    bodies=(_ROLLS,),
    examples={"two_rolls": {"rolls": ["444411", [1, 4, 4, 3, 5, 6]], "rules": "xiamen"}},
)
def judge_bobing(call: Call) -> Response:
    """Judge rolls"""
    return json_reply(views.verdicts(**call.load(_ROLLS)))
