"""A campaign's writes. Each but a change of tokens is an event, and answers with it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from flask import Response

from service.api.campaign import replies, schemas, views
from service.api.campaign.views import Audience
from service.api.context import RequestContext
from service.api.http.responses import json_reply
from service.api.routing import Handler, Routes
from service.api.schemas.fields import RequestSchema
from service.api.schemas.replies import Token
from service.campaign import commands
from service.campaign.commands import Command
from service.campaign.record import claimed_holder
from service.campaign.referee import require
from service.referee.caller import Caller

routes = Routes(__name__, tag="campaigns", credential="token", headers=("key",))

_PLAYER = "oX3k9-customer-1042"


def _event(
    method: str, path: str, body: RequestSchema, example: object, **options: Any
) -> Callable[[Handler], Handler]:
    reply, examples = replies.CampaignEvent, {"usual": example}
    return routes.add(method, path, body=body, examples=examples, reply=reply, **options)


@_event("POST", "/campaigns/<id>/roll", schemas.CampaignRoll(), {"player": _PLAYER, "name": "小禾"})
def roll_in_campaign(context: RequestContext, id: str) -> Response:
    """Roll for a player

    It uses one of the day's rolls, or else a granted one. A refusal uses none, and shows no dice.
    """
    given = context.load()
    return _play(context, id, given, commands.roll(**given))


@_event("POST", "/campaigns/<id>/grant", schemas.Grant(), {"player": _PLAYER, "rolls": 2})
def grant_rolls(context: RequestContext, id: str) -> Response:
    """Give a player extra rolls, as for a purchase"""
    given = context.load()
    return _play(context, id, given, commands.grant(**given))


@_event("POST", "/campaigns/<id>/ban", schemas.Ban(), {"player": _PLAYER})
def ban_player(context: RequestContext, id: str) -> Response:
    """Take a player out of the ranking, hide their nickname and suspend their vouchers

    Once the campaign is final, the ranking stays as it is.
    """
    given = context.load()
    return _play(context, id, given, commands.ban(**given))


@_event("POST", "/campaigns/<id>/redeem", schemas.Redemption(), {"voucher": "7K2M-9X4Q-P1ZD"})
def redeem_voucher(context: RequestContext, id: str) -> Response:
    """Mark a prize as handed over, as the counter or the operator

    Send an `Idempotency-Key`: after a lost reply, only the repeat can tell that it was this
    request that redeemed the voucher.
    """
    given, reader = context.load(), context.services.campaign_reader
    state = reader.load(id, voucher=given["voucher"])
    require(state.campaign, context.token, "operator", "counter")
    return _play(context, id, given, commands.redeem(*reader.find_voucher(state, given["voucher"])))


@_event(
    "POST",
    "/campaigns/<id>/restock",
    schemas.Restock(),
    {"tier": "yixiu", "add": 500},
    rate_limited=True,
)
def restock_campaign(context: RequestContext, id: str) -> Response:
    """Change a tier's count, but never to below what has been won"""
    given = context.load()
    return _play(context, id, given, commands.restock(**given))


@_event(
    "PATCH",
    "/campaigns/<id>",
    schemas.CampaignChange(),
    {"prizes": {"yixiu": {"name": "Tea"}}},
    rate_limited=True,
)
def change_campaign(context: RequestContext, id: str) -> Response:
    """Change the title, the end, or prizes' names and values, until the campaign is final

    A voucher keeps the name and value that it was won with.
    """
    given = context.load()
    return _play(context, id, given, commands.change(partial(schemas.changes_in, given)))


@_event("POST", "/campaigns/<id>/end", schemas.CampaignEnd(), {"force": True})
def end_campaign(context: RequestContext, id: str) -> Response:
    """Fix the ranking, give each rank's prize a voucher, and reveal the seed"""
    given = context.load()
    return _play(context, id, given, commands.end(**given))


@routes.add("POST", "/campaigns/<id>/token", reply=Token, rate_limited=True)
def replace_operator_token(context: RequestContext, id: str) -> Response:
    """Replace the operator's token; the counter's goes on working

    Send an `Idempotency-Key`, random and at least 16 characters long: the former token may repeat
    this request by it, and do nothing else.
    """
    caller = context.caller(context.token, {}, shortest_key=16)
    token, replayed = context.services.campaign_referee.replace_token(id, caller, "operator")
    return json_reply(Token(token), replayed=replayed)


@routes.add("POST", "/campaigns/<id>/counter-token", reply=Token, rate_limited=True)
def replace_counter_token(context: RequestContext, id: str) -> Response:
    """Replace the counter's token"""
    caller = _caller(context, {})
    token, replayed = context.services.campaign_referee.replace_token(id, caller, "counter")
    return json_reply(Token(token), replayed=replayed)


def _caller(context: RequestContext, given: Mapping[str, Any]) -> Caller:
    """A retry key belongs to the role, so that it outlives a replaced token."""
    return context.caller(claimed_holder(context.token), given)._replace(credential=context.token)


def _play(context: RequestContext, id: str, given: Mapping[str, Any], command: Command) -> Response:
    result = context.services.campaign_referee.play(id, _caller(context, given), command)
    audience = Audience(result.holder == "operator", result.lang)
    (event,) = views.events(result.campaign.terms, [result.entry], {}, audience)
    return json_reply(event, replayed=result.replayed)
