"""Bo Bing's own routes."""

from itertools import islice

from flask import Response

from service.api import views as shared
from service.api.bobing import views
from service.api.bobing.prizes import PrizeChanges
from service.api.bobing.replies import Verdicts
from service.api.bobing.schemas import CorrectRequest, LastRoundRequest, RollsToJudge, SkipRequest
from service.api.context import RequestContext
from service.api.http.responses import json_reply
from service.api.make_move import make_move
from service.api.routing import Routes
from service.api.schemas.moves import PageQuery
from service.api.schemas.replies import EventPage
from service.engine.bobing.hosting import CallLastRound, ChangePrizes
from service.engine.bobing.moves import Skip
from service.engine.commands import Correct
from service.engine.refusals import MoveNotAllowed
from service.referee.player_view import PlayerView
from service.referee.reader import StoredLog

routes = Routes(__name__)


@routes.move(
    "POST", "/games/<id>/skip", SkipRequest(), {"accident": {"reason": "A die left the bowl"}}
)
def skip(context: RequestContext, id: str) -> Response:
    """Skip a turn with the dice"""
    return make_move(context, id, Skip, context.load())


@routes.move(
    "POST",
    "/games/<id>/correct",
    CorrectRequest(),
    {"real": {"seq": 1, "dice": "144356", "reason": "Mistyped"}},
)
def correct(context: RequestContext, id: str) -> Response:
    """Put right the dice of any roll that stands, at a real table

    Later moves keep their seats and dice, and what each wins is decided again. If one of them no
    longer fits, it is refused unless it has `drop`.
    """
    return make_move(context, id, Correct, context.load())


@routes.add(
    "GET",
    "/games/<id>/moves",
    tag="events",
    reply=EventPage,
    query=PageQuery(),
    credential="if_needed",
    other_errors=(409,),
)
def list_moves(context: RequestContext, id: str) -> Response:
    """Read the rolls and skips that stand, as they now count, under their first `seq`"""
    query, lang = context.query(), context.lang
    record = context.services.reader.record(id)
    if record.state.source != "table" or Correct not in record.state.own_commands:
        raise MoveNotAllowed(
            "Only real dice can be corrected. Read this game's events.",
            "只有实物骰子的对局可以更正。请读取本局的 events。",
        )
    standing = StoredLog(context.services.reader, record).standing_moves(query["after"])
    listed = list(islice(standing, query["limit"]))
    events = shared.events(PlayerView.of(record, context.principal_for(record), listed), lang)
    return json_reply(
        EventPage(events, listed[-1].seq if listed else query["after"], any(standing))
    )


@routes.move("POST", "/games/<id>/last-round", LastRoundRequest(), {"call": {}})
def call_last_round(context: RequestContext, id: str) -> Response:
    """Make the present round of Bo Bing the last"""
    return make_move(context, id, CallLastRound, context.load())


@routes.move(
    "PATCH", "/games/<id>/prizes", PrizeChanges(), {"tea": {"yixiu": {"name": "Tea", "value": 6.5}}}
)
def change_prizes(context: RequestContext, id: str) -> Response:
    """Change prizes: names and values until the game is final, counts while no roll stands"""
    return make_move(context, id, ChangePrizes, context.load())


@routes.add(
    "POST",
    "/judge/bobing",
    tag="reference",
    reply=Verdicts,
    body=RollsToJudge(),
    examples={"two_rolls": {"rolls": ["444411", [1, 4, 4, 3, 5, 6]], "rules": "xiamen"}},
)
def judge_bobing(context: RequestContext) -> Response:
    """Judge rolls"""
    return json_reply(views.verdicts(**context.load()))
