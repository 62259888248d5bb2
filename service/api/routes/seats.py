"""Who sits where, and the tokens that say who is who."""

from flask import Response

from service.api import views
from service.api.call import Call
from service.api.routes.moving import move, move_route
from service.api.schemas import moves, replies
from service.api.schemas.reply import Whole, together
from service.engine.commands import (
    ChangePlayer,
    Claim,
    Join,
    Reorder,
    ReplaceHostToken,
    ReplaceInvite,
    ReplaceToken,
)
from service.phrase import Lang
from service.referee.access import Sight
from service.referee.tokens import INVITE, token_of

_JOIN = moves.JoinRequest()
_CHANGE = moves.PlayerChange()
_ORDER = moves.OrderRequest()
_BARE = moves.MoveRequest()
_OF_A_SEAT = ("id", "seat", "key")


@move_route("players", _JOIN, {"latecomer": {"name": "Zoe", "after": 1}})
def add_player(call: Call, id: str) -> Response:
    """Seat a latecomer

    In a game with a lobby, the invite may too, with only a `name`. That seat is claimed, and the
    reply has its `token`. After the start it is away until the host brings it in.
    """
    given, lang = call.load(_JOIN), call.lang()
    return move(call, id, Join, given, lambda sight: _for_a_guest(sight, lang))


@move_route(
    "players/<int:seat>", _CHANGE, {"away": {"away": True}}, method="PATCH", parameters=_OF_A_SEAT
)
def change_player(call: Call, id: str, seat: int) -> Response:
    """Rename a player, change a ref, or mark a seat away or back"""
    return move(call, id, ChangePlayer, call.load(_CHANGE) | {"seat": seat})


@move_route("order", _ORDER, {"swapped": {"seats": [2, 1]}}, method="PUT")
def set_order(call: Call, id: str) -> Response:
    """Set the order of turns, to match the chairs

    While no move stands, the turn goes to the first seat present. Later, whoever has the turn
    keeps it. It is refused in the last round.
    """
    return move(call, id, Reorder, call.load(_ORDER))


@move_route(
    "players/<int:seat>/claim", _BARE, {"me": {}}, credential="token", parameters=_OF_A_SEAT
)
def claim_seat(call: Call, id: str, seat: int) -> Response:
    """Claim a seat, with the invite

    The reply has the seat's new `token`, which nobody else can read. Guests share the invite, so
    an `Idempotency-Key` must be random and at least 16 characters long.
    """
    given, lang = call.load(_BARE) | {"seat": seat}, call.lang()
    return move(call, id, Claim, given, lambda sight: _for_a_guest(sight, lang))


@move_route(
    "players/<int:seat>/token",
    _BARE,
    {"lost": {}},
    reply=replies.SeatToken,
    credential="token",
    parameters=_OF_A_SEAT,
)
def replace_token(call: Call, id: str, seat: int) -> Response:
    """Replace a seat's token; the old one stops working, and a claimed seat is released"""
    given = call.load(_BARE) | {"seat": seat}
    return move(call, id, ReplaceToken, given, lambda sight: views.token(sight.record, seat))


@move_route("invite", _BARE, {"got_around": {}}, reply=replies.Token, credential="token")
def replace_invite(call: Call, id: str) -> Response:
    """Replace the invite; claimed seats stay claimed"""

    def render(sight: Sight) -> replies.Token:
        return replies.Token(token_of(sight.record, INVITE))

    return move(call, id, ReplaceInvite, call.load(_BARE), render)


@move_route("token", _BARE, {"got_around": {}}, reply=replies.Token, credential="token")
def replace_host_token(call: Call, id: str) -> Response:
    """Replace the host's own token; the invite and the seats' tokens go on working

    Send an `Idempotency-Key`, random and at least 16 characters long: the former token may repeat
    this request by it, and do nothing else.
    """

    def render(sight: Sight) -> replies.Token:
        return replies.Token(sight.record.host_token)

    return move(call, id, ReplaceHostToken, call.load(_BARE), render)


def _for_a_guest(sight: Sight, lang: Lang) -> Whole | None:
    if sight.role != "invite":
        return None
    (event,) = views.events(sight, lang)
    return event | together(replies.Admission(token_of(sight.record, event["seat"])))
