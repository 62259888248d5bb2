"""Play, and the host's moves. Each takes `if_seq` and `Idempotency-Key`."""

from flask import Response

from service.api import views
from service.api.call import Call
from service.api.routes.moving import MOVE_ERRORS, move, move_route
from service.api.schemas import moves, replies
from service.api.shared_bodies import PLAY, examples_for
from service.engine.commands import Autoplay, End, Play, Start, Undo

_AUTOPLAY = moves.AutoplayRequest()
_REASON = moves.ReasonRequest()
_BARE = moves.MoveRequest()


@move_route("roll", PLAY, {"next": {}, "salted": {"salt": "luck"}, **examples_for("roll")})
def roll(call: Call, id: str) -> Response:
    """Play the next move

    Give `seat` or `if_seq` to guard against a race. Without them, each request plays one turn.
    """
    return move(call, id, Play, call.load(PLAY))


@move_route("deal", PLAY, {"next": {}, **examples_for("deal")})
def deal(call: Call, id: str) -> Response:
    """Deal: a card game's name for a roll"""
    return move(call, id, Play, call.load(PLAY))


@move_route(
    "autoplay",
    _AUTOPLAY,
    {"to_the_end": {}},
    reply=replies.Results,
    rate_limited=True,
    errors=(*MOVE_ERRORS, 429),
)
def autoplay(call: Call, id: str) -> Response:
    """Play to the end, or `max_moves`, in one atomic commit"""
    given, lang = call.load(_AUTOPLAY), call.lang()
    return move(call, id, Autoplay, given, lambda sight: views.results(sight, lang))


@move_route("undo", _REASON, {"typo": {"reason": "Mistyped"}})
def undo(call: Call, id: str) -> Response:
    """Take back the latest roll, deal or skip still standing

    Only `table` games have it. It is a new event, with the reverse transfers: the log keeps all.
    """
    return move(call, id, Undo, call.load(_REASON))


@move_route("end", _REASON, {"now": {}})
def end(call: Call, id: str) -> Response:
    """End the game for good, or confirm a finished `table` game"""
    return move(call, id, End, call.load(_REASON))


@move_route("start", _BARE, {"now": {}})
def start(call: Call, id: str) -> Response:
    """Start a game that waits in its lobby"""
    return move(call, id, Start, call.load(_BARE))
