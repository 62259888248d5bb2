"""拼三张's own routes."""

from flask import Response

from service.api import views
from service.api.context import RequestContext
from service.api.make_move import make_move
from service.api.routing import Routes
from service.api.sanzhang.schemas import ActRequest, TopUpRequest
from service.api.schemas import replies
from service.api.schemas.moves import MoveRequest
from service.engine.commands import Reveal
from service.engine.sanzhang.moves import Act, TopUp

_IN_THE_COMMAND = {"action": "choice", "with": "rival"}

routes = Routes(__name__)


@routes.move(
    "POST",
    "/games/<id>/act",
    ActRequest(),
    {
        "call": {"action": "call"},
        "raise": {"action": "raise", "stake": 20},
        "compare": {"action": "compare", "with": 2},
    },
    credential="token",
)
def act(context: RequestContext, id: str) -> Response:
    """Look, fold or bet, in a game with chips

    It takes the seat's own token. The game's `hand.actions` lists what is open to that seat now.
    """
    given = {_IN_THE_COMMAND.get(name, name): value for name, value in context.load().items()}
    return make_move(context, id, Act, given)


@routes.move(
    "POST",
    "/games/<id>/players/<int:seat>/chips",
    TopUpRequest(),
    {"top_up": {"amount": 500}},
    credential="token",
)
def give_chips(context: RequestContext, id: str, seat: int) -> Response:
    """Give chips from the bank to a seat that is not dealt into a hand under way

    A negative `amount` takes chips back. It lowers `chips` and `bought`, and is refused if either
    would go below zero.
    """
    return make_move(context, id, TopUp, context.load() | {"seat": seat})


@routes.move(
    "POST",
    "/games/<id>/reveal",
    MoveRequest(),
    {"agree": {}},
    reply=replies.Game,
    credential="token",
)
def reveal(context: RequestContext, id: str) -> Response:
    """Agree to publish the seed of a final game with chips, which shows every hand to anybody

    It takes the seat's own token, and one that the seat has had since before its first hand. The
    seed is out once every seat that was ever dealt in has agreed. It makes no event.
    """
    given, lang = context.load(), context.lang
    return make_move(context, id, Reveal, given, lambda view: views.game(view, lang))
