"""The rules, which need no game and no Redis."""

from flask import Response
from msgspec import defstruct

from service.api.call import Call
from service.api.games import PRESENTERS
from service.api.routes.route import route
from service.api.schemas.reply import Reply
from service.api.schemas.rulebook import Rulebook
from service.api.sending import json_reply
from service.pace import paced

Rulebooks = defstruct("Rulebooks", [(name, Rulebook) for name in PRESENTERS], bases=(Reply,))


@route("GET", "/rules", tag="reference", reply=Rulebooks, errors=(422,))
def get_rules(call: Call) -> Response:
    """Read each game's presets, options and exact odds"""
    return json_reply(
        Rulebooks(*(each.rulebook(call.lang()) for each in paced(PRESENTERS.values())))
    )
