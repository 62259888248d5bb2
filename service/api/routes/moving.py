"""What the routes of all moves share, a game's own too."""

from collections.abc import Callable
from typing import Any

from flask import Response

from service.api import views
from service.api.call import Call
from service.api.routes.route import A_BODY, A_GAME, A_ROLE, Handler, Route, route
from service.api.schemas import replies
from service.api.schemas.fields import Form
from service.api.sending import json_reply
from service.engine.commands import Ask, Command, ReplaceHostToken
from service.referee.caller import Render, Told
from service.referee.tokens import looks_like_an_invite

MOVE_ERRORS = (*A_BODY, *A_GAME, *A_ROLE, 409)


def move_route(
    path: str, body: Form, examples: dict[str, Any], method: str = "POST", **facts: Any
) -> Callable[[Handler], Route]:
    usual = {
        "tag": "moves",
        "reply": replies.Event,
        "credential": "if_needed",
        "parameters": ("id", "key"),
        "errors": MOVE_ERRORS,
    }
    return route(method, f"/games/<id>/{path}", bodies=(body,), examples=examples, **usual | facts)


def move(
    call: Call, id: str, kind: type[Command], given: dict[str, Any], render: Render | None = None
) -> Response:
    token = call.token()
    # Others have these tokens too, and a repeat by the key gives a new one away.
    is_shared = kind is ReplaceHostToken or looks_like_an_invite(token or "")
    caller = call.caller(token, given, shortest_key=16 if is_shared else 1)
    content, replayed = call.service.referee.move(id, caller, Ask(kind.action, given), render)
    if isinstance(content, Told):
        sight, lang = content
        event = views.event(sight.record.state, sight.entries[0], lang)
        return json_reply(event, replayed=replayed)
    return json_reply(content, replayed=replayed)
