"""Create, read and delete games."""

from flask import Response
from werkzeug.urls import iri_to_uri

from service.api import views
from service.api.context import RequestContext
from service.api.csv_export import sheet
from service.api.game_requests import examples_for, load_new_game
from service.api.games import PRESENTERS
from service.api.http.responses import file_reply, json_reply
from service.api.routing import Routes
from service.api.schemas import replies
from service.referee.access import ANYBODY
from service.referee.player_view import PlayerView

routes = Routes(__name__, tag="games", credential="if_needed")


@routes.add(
    "POST",
    "/games",
    status=201,
    reply=replies.CreatedGame,
    body_choices=tuple(presenter.new_game for presenter in PRESENTERS.values()),
    credential="api_key",
    rate_limited=True,
    other_success=(200, "A repeat, with no `tokens`: the host's has been replaced.", replies.Game),
    headers=("key",),
    examples={"standard": {"players": 4}, **examples_for("create_game")},
)
def create_game(context: RequestContext) -> Response:
    """Create a game

    Keep `tokens.host`: only this reply gives it away. A repeat by `Idempotency-Key` returns the
    game as it is now, tokens included, so the key must be random and at least 16 characters long.
    """
    api_key = context.api_key()
    lang, given = context.lang, load_new_game(context.read_body())
    setup = PRESENTERS[given["game"]].new_game.setup(given)
    caller = context.caller(api_key, given, shortest_key=16)
    record, replayed, has_original_token = context.services.lifecycle.create(setup, caller)
    if has_original_token:
        response = json_reply(views.created(record, lang), 201, replayed=replayed)
    else:
        response = json_reply(views.game(PlayerView.of(record, ANYBODY), lang), replayed=True)
    response.location = iri_to_uri(f"{context.request.root_path}/games/{record.id}")
    return response


@routes.add("GET", "/games/<id>", reply=replies.Game)
def get_game(context: RequestContext, id: str) -> Response:
    """Read a game"""
    return json_reply(views.game(context.player_view(id), context.lang))


@routes.add("DELETE", "/games/<id>", status=204, credential="token", other_errors=(409,))
def delete_game(context: RequestContext, id: str) -> Response:
    """Delete a game, with its log

    A party's table goes only with its party. The game that follows the tables can be deleted by the
    organiser, unless it is final or the server has drawn dice for it.
    """
    services = context.services
    record = services.lifecycle.find_for_deletion(id)
    principal = services.authenticator.require_host(record, context.token)
    if record.member:
        services.party_lifecycle.delete_game(id, record.member, principal, context.token)
    else:
        services.store.delete(record.keys)
    return Response(status=204)


@routes.add("GET", "/games/<id>/results", reply=replies.Results)
def get_results(context: RequestContext, id: str) -> Response:
    """Read every player's record, during the game or after"""
    return json_reply(views.results(context.player_view(id), context.lang))


@routes.add("GET", "/games/<id>/results.csv", media_types=("text/csv",))
def get_results_csv(context: RequestContext, id: str) -> Response:
    """Download the prize sheet

    A row for each player. Text that looks like a formula, or like digits that a spreadsheet would
    change, starts with an apostrophe.
    """
    record = context.player_view(id).record
    name = f"{record.game}-{record.id[:8]}.csv"
    return file_reply(sheet(record.state, context.lang), "text/csv", name)


@routes.add("GET", "/games/<id>/tokens", reply=replies.Tokens, credential="token")
def get_tokens(context: RequestContext, id: str) -> Response:
    """Read the tokens again, a latecomer's too, but no claimed seat's"""
    return json_reply(views.tokens(context.as_host(id)))
