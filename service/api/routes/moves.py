"""Play, and the host's moves. Each takes `if_seq` and `Idempotency-Key`."""

from collections.abc import Callable
from typing import Any, cast

from flask import Response

from service.api import views
from service.api.call import Call
from service.api.routes.route import Handler, Route, route
from service.api.schemas import moves, replies
from service.api.schemas.fields import Form
from service.api.sending import json_reply
from service.api.wording import Lang
from service.engine.commands import Autoplay, ChangePlayer, Command, End, Join, Play, Skip, Undo
from service.referee.access import ReplaceToken
from service.referee.referee import Render, Told

_PLAY = moves.PlayRequest()
_AUTOPLAY = moves.AutoplayRequest()
_SKIP = moves.SkipRequest()
_REASON = moves.ReasonRequest()
_JOIN = moves.JoinRequest()
_CHANGE = moves.PlayerChange()
_BARE = moves.MoveRequest()


def _move(
    path: str, body: Form, examples: dict[str, Any], method: str = "POST", **facts: Any
) -> Callable[[Handler], Route]:
    facts = {"reply": replies.Event, "credential": "if_protected", **facts}
    return route(method, f"/games/<id>/{path}", bodies=(body,), examples=examples, **facts)


@_move("roll", _PLAY, {"next": {}, "salted": {"salt": "luck"}, "real": {"dice": "144356"}})
def roll(call: Call, id: str) -> Response:
    """Play the next move of either game

    Give `seat` or `if_seq` to guard against a race. Without them, each request plays one turn.
    """
    return _play(call, id, Play, call.load(_PLAY))


@_move("deal", _PLAY, {"next": {}, "real": {"hands": ["As Ks Qs", "红桃10 方块10 梅花3"]}})
def deal(call: Call, id: str) -> Response:
    """Deal: the card game's name for a roll"""
    return _play(call, id, Play, call.load(_PLAY))


@_move("autoplay", _AUTOPLAY, {"to_the_end": {}}, reply=replies.Results, rate_limited=True)
def autoplay(call: Call, id: str) -> Response:
    """Play to the end, or `max_moves`, in one atomic commit"""
    given, lang = call.load(_AUTOPLAY), call.lang()
    return _play(call, id, Autoplay, given, lambda record, _: views.results(record, lang))


@_move("skip", _SKIP, {"accident": {"reason": "A die left the bowl"}})
def skip(call: Call, id: str) -> Response:
    """Skip a turn in Bo Bing"""
    return _play(call, id, Skip, call.load(_SKIP))


@_move("undo", _REASON, {"typo": {"reason": "Mistyped"}})
def undo(call: Call, id: str) -> Response:
    """Take back the latest roll, deal or skip still standing

    Only `table` games have it. It is a new event, with the reverse transfers: the log keeps all.
    """
    return _play(call, id, Undo, call.load(_REASON))


@_move("end", _REASON, {"now": {}})
def end(call: Call, id: str) -> Response:
    """End the game for good, or confirm a finished `table` game"""
    return _play(call, id, End, call.load(_REASON))


@_move("players", _JOIN, {"latecomer": {"name": "Zoe", "after": 1}})
def add_player(call: Call, id: str) -> Response:
    """Seat a latecomer"""
    return _play(call, id, Join, call.load(_JOIN))


@_move("players/<int:seat>", _CHANGE, {"away": {"away": True}}, method="PATCH")
def change_player(call: Call, id: str, seat: int) -> Response:
    """Rename a player, or mark a seat away or back"""
    return _play(call, id, ChangePlayer, call.load(_CHANGE) | {"seat": seat})


@_move("players/<int:seat>/token", _BARE, {"lost": {}}, reply=replies.SeatToken, credential="host")
def replace_token(call: Call, id: str, seat: int) -> Response:
    """Replace a seat's token; the old one stops working"""
    given = call.load(_BARE) | {"seat": seat}
    return _play(call, id, ReplaceToken, given, lambda record, _: views.token(record, seat))


def _play(
    call: Call, id: str, command: type[Command], given: dict[str, Any], render: Render | None = None
) -> Response:
    caller = call.caller(call.token(), given)
    content, replayed = call.service.referee.move(id, caller, command(**given), render)
    if isinstance(content, Told):
        event = views.event(content.game, content.entry, cast(Lang, content.lang))
        return json_reply(event, replayed=replayed)
    return json_reply(content, replayed=replayed)
