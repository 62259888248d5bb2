"""The rules, which need no game and no Redis."""

from flask import Response
from msgspec import Struct, defstruct

from service.api.context import RequestContext
from service.api.games import PRESENTERS
from service.api.http.compression import compressed
from service.api.http.responses import json_reply
from service.api.routing import Routes
from service.api.schemas.reply import Reply
from service.api.schemas.rulebook import Rulebook
from service.cooperative import cooperative
from service.phrase import Lang

Rulebooks = defstruct("Rulebooks", [(name, Rulebook) for name in PRESENTERS], bases=(Reply,))

routes = Routes(__name__, tag="reference")


@routes.add("GET", "/rules", reply=Rulebooks, other_errors=(422,))
def get_rules(context: RequestContext) -> Response:
    """Read each game's presets, options and exact odds"""
    return compressed(json_reply(rulebooks(context.lang)))


def rulebooks(lang: Lang) -> Struct:
    return Rulebooks(*(each.rulebook(lang) for each in cooperative(PRESENTERS.values())))
