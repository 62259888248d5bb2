"""Who sits where, and the tokens that say who is who."""

from flask import Response

from service.api import views
from service.api.context import RequestContext
from service.api.make_move import make_move
from service.api.routing import Routes
from service.api.schemas import moves, replies
from service.api.schemas.reply import Json, merge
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
from service.referee.player_view import PlayerView
from service.referee.tokens import INVITE, token_of

routes = Routes(__name__)


@routes.move(
    "POST", "/games/<id>/players", moves.JoinRequest(), {"latecomer": {"name": "Zoe", "after": 1}}
)
def add_player(context: RequestContext, id: str) -> Response:
    """Seat a latecomer

    In a game with a lobby, the invite may too, with only a `name`. That seat is claimed, and the
    reply has its `token`. After the start it is away until the host brings it in.
    """
    given, lang = context.load(), context.lang
    return make_move(context, id, Join, given, lambda view: _for_a_guest(view, lang))


@routes.move(
    "PATCH", "/games/<id>/players/<int:seat>", moves.PlayerChange(), {"away": {"away": True}}
)
def change_player(context: RequestContext, id: str, seat: int) -> Response:
    """Rename a player, change a ref, or mark a seat away or back

    At a party, the organiser's change of a name or ref puts that guest right at all their seats. A
    captain may rename only the game's `walk_ins`. In a game with chips, a seat's own token may
    send `away`, and a seat that leaves in mid-hand folds.
    """
    return make_move(context, id, ChangePlayer, context.load() | {"seat": seat})


@routes.move("PUT", "/games/<id>/order", moves.OrderRequest(), {"swapped": {"seats": [2, 1]}})
def set_order(context: RequestContext, id: str) -> Response:
    """Set the order of turns, to match the chairs

    While no move stands, the turn goes to the first seat present. Later, whoever has the turn
    keeps it. It is refused in the last round.
    """
    return make_move(context, id, Reorder, context.load())


@routes.move(
    "POST",
    "/games/<id>/players/<int:seat>/claim",
    moves.MoveRequest(),
    {"me": {}},
    credential="token",
)
def claim_seat(context: RequestContext, id: str, seat: int) -> Response:
    """Claim a seat, with the invite

    The reply has the seat's new `token`, which nobody else can read. Guests share the invite, so
    an `Idempotency-Key` must be random and at least 16 characters long.
    """
    given, lang = context.load() | {"seat": seat}, context.lang
    return make_move(context, id, Claim, given, lambda view: _for_a_guest(view, lang))


@routes.move(
    "POST",
    "/games/<id>/players/<int:seat>/token",
    moves.MoveRequest(),
    {"lost": {}},
    reply=replies.SeatToken,
    credential="token",
)
def replace_token(context: RequestContext, id: str, seat: int) -> Response:
    """Replace a seat's token; the old one stops working, and a claimed seat is released"""
    given = context.load() | {"seat": seat}
    return make_move(context, id, ReplaceToken, given, lambda view: views.token(view.record, seat))


@routes.move(
    "POST",
    "/games/<id>/invite",
    moves.MoveRequest(),
    {"got_around": {}},
    reply=replies.Token,
    credential="token",
)
def replace_invite(context: RequestContext, id: str) -> Response:
    """Replace the invite; claimed seats stay claimed"""

    def render(view: PlayerView) -> replies.Token:
        return replies.Token(token_of(view.record, INVITE))

    return make_move(context, id, ReplaceInvite, context.load(), render)


@routes.move(
    "POST",
    "/games/<id>/token",
    moves.MoveRequest(),
    {"got_around": {}},
    reply=replies.Token,
    credential="token",
)
def replace_host_token(context: RequestContext, id: str) -> Response:
    """Replace the host's own token; the invite and the seats' tokens go on working

    Send an `Idempotency-Key`, random and at least 16 characters long: the former token may repeat
    this request by it, and do nothing else.
    """

    def render(view: PlayerView) -> replies.Token:
        return replies.Token(view.record.host_token)

    given, reader = context.load(), context.services.reader
    former = reader.record(id)
    reply = make_move(context, id, ReplaceHostToken, given, render)
    if former.member and former.host_token != reader.record(id).host_token:
        context.services.party_index.remove((), [former.host_token])  # Its code is void.
    return reply


def _for_a_guest(view: PlayerView, lang: Lang) -> Json | None:
    if view.role != "invite":
        return None
    (event,) = views.events(view, lang)
    return event | merge(replies.TokenFields(token_of(view.record, event["seat"])))
