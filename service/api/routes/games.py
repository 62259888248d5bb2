"""Create, read and delete games."""

from flask import Response

from service.api import views
from service.api.call import Call
from service.api.games import PRESENTERS, load_new_game
from service.api.routes.route import route
from service.api.schemas import replies
from service.api.sending import json_reply
from service.api.sheet import sheet
from service.referee.access import Unauthorized, is_among

_PRIZES = {"duitang": 2, "sanhong": 4, "sijin": 8, "erju": 16, "yixiu": 32}


@route(
    "POST",
    "/games",
    status=201,
    reply=replies.CreatedGame,
    bodies=tuple(presenter.new_game for presenter in PRESENTERS.values()),
    credential="api_key",
    rate_limited=True,
    examples={
        "standard": {"players": 4},
        "party": {
            "title": "Table 3",
            "players": ["Ann", {"name": "小明", "ref": "u-1042"}],
            "prizes": {"zhuangyuan": {"count": 1, "name": "Rice cooker"}, **_PRIZES},
            "rules": {"preset": "xiamen", "sweep": "none"},
            "protected": True,
        },
        "cards": {"game": "zhajinhua", "players": 3, "deals": 5},
    },
)
def create_game(call: Call) -> Response:
    """Create a game

    Keep `tokens.host`: only this reply gives it away. A repeat by `Idempotency-Key` returns the
    game as it is now, tokens included, so the key must be random and at least 16 characters long.
    """
    api_key = _api_key(call)
    lang, given = call.lang(), load_new_game(call.body())
    setup = PRESENTERS[given["game"]].new_game.setup(given)
    caller = call.caller(api_key, given, shortest_key=16)
    record, replayed = call.service.referee.create(setup, caller)
    view = views.game(record, lang) | {"tokens": views.tokens(record)}
    response = json_reply(view, 201, replayed=replayed)
    response.location = f"{call.request.root_path}/games/{record.id}"
    return response


@route("GET", "/games/<id>", reply=replies.Game)
def get_game(call: Call, id: str) -> Response:
    """Read a game"""
    return json_reply(views.game(call.service.reader.record(id), call.lang()))


@route("DELETE", "/games/<id>", status=204, credential="host")
def delete_game(call: Call, id: str) -> Response:
    """Delete a game, with its log"""
    call.service.referee.delete(id, call.token())
    return Response(status=204)


@route("GET", "/games/<id>/results", reply=replies.Results)
def get_results(call: Call, id: str) -> Response:
    """Read every player's record, during the game or after"""
    return json_reply(views.results(call.service.reader.record(id), call.lang()))


@route("GET", "/games/<id>/results.csv", reply="text/csv")
def get_results_csv(call: Call, id: str) -> Response:
    """Download the prize sheet

    A row for each player. Text that looks like a formula, or like digits that a spreadsheet would
    change, starts with an apostrophe.
    """
    record = call.service.reader.record(id)
    headers = {"Content-Disposition": f'attachment; filename="{record.game}-{record.id[:8]}.csv"'}
    return Response(sheet(record.state, call.lang()), mimetype="text/csv", headers=headers)


@route("GET", "/games/<id>/tokens", reply=replies.Tokens, credential="host")
def get_tokens(call: Call, id: str) -> Response:
    """Read the tokens again, a latecomer's too"""
    return json_reply(views.tokens(call.service.referee.read_as_host(id, call.token())))


def _api_key(call: Call) -> str | None:
    if not (known := call.service.settings.api_keys):
        return None
    if not is_among(given := call.header("X-API-Key") or "", known):
        raise Unauthorized("Creating a game here needs a valid key in the X-API-Key header.")
    return given
