"""Play, and the host's moves. Each takes `if_seq` and `Idempotency-Key`."""

from flask import Response

from service.api import views
from service.api.context import RequestContext
from service.api.game_requests import PLAY, examples_for
from service.api.make_move import make_move
from service.api.routing import Routes
from service.api.schemas import moves, replies
from service.engine.commands import Autoplay, End, Play, Reopen, SetTimer, Start, Undo

routes = Routes(__name__)


@routes.move(
    "POST",
    "/games/<id>/roll",
    PLAY,
    {"next": {}, "salted": {"salt": "luck"}, **examples_for("roll")},
)
def roll(context: RequestContext, id: str) -> Response:
    """Play the next move

    Give `seat` or `if_seq` to guard against a race. Without them, each request plays one turn.
    """
    return make_move(context, id, Play, context.load())


@routes.move("POST", "/games/<id>/deal", PLAY, {"next": {}, **examples_for("deal")})
def deal(context: RequestContext, id: str) -> Response:
    """Deal: a card game's name for a roll"""
    return make_move(context, id, Play, context.load())


@routes.move(
    "POST",
    "/games/<id>/autoplay",
    moves.AutoplayRequest(),
    {"to_the_end": {}},
    reply=replies.Results,
    rate_limited=True,
)
def autoplay(context: RequestContext, id: str) -> Response:
    """Play to the end, or `max_moves`, in one atomic commit"""
    given, lang = context.load(), context.lang
    return make_move(context, id, Autoplay, given, lambda view: views.results(view, lang))


@routes.move("POST", "/games/<id>/undo", moves.ReasonRequest(), {"typo": {"reason": "Mistyped"}})
def undo(context: RequestContext, id: str) -> Response:
    """Take back the latest roll, deal or skip still standing

    Only `table` games have it. It is a new event, with the reverse transfers: the log keeps all.
    """
    return make_move(context, id, Undo, context.load())


@routes.move("POST", "/games/<id>/end", moves.ReasonRequest(), {"now": {}})
def end(context: RequestContext, id: str) -> Response:
    """End the game, or confirm a finished `table` game"""
    return make_move(context, id, End, context.load())


@routes.move(
    "POST", "/games/<id>/reopen", moves.ReasonRequest(), {"typo": {"reason": "Move 12 is wrong"}}
)
def reopen(context: RequestContext, id: str) -> Response:
    """Open a final `table` game to undo and correction again

    At a party only the organiser may. `/end` confirms it again.
    """
    return make_move(context, id, Reopen, context.load())


@routes.move("POST", "/games/<id>/start", moves.MoveRequest(), {"now": {}})
def start(context: RequestContext, id: str) -> Response:
    """Start a game that waits in its lobby"""
    return make_move(context, id, Start, context.load())


@routes.move("POST", "/games/<id>/timer", moves.TimerRequest(), {"resume": {"paused": False}})
def set_timer(context: RequestContext, id: str) -> Response:
    """Pause the turn timer, or resume one that rests or is paused

    Any seat may resume it, which gives the turn its whole time. A timer that is running keeps its
    deadline.
    """
    return make_move(context, id, SetTimer, context.load())
