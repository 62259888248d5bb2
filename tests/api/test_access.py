import re
import signal
import socket
from itertools import islice

import pytest

from service.api.assets import asset
from tests.support.api import ok, refusal
from tests.support.servers import eventually

ANYBODY = (200, 200, 200, 200, 200, 200, 200)
HOST = (401, 401, 401, 403, 403, 403, 200)
CALLERS = [
    "nobody",
    "a guess",
    "another game's host",
    "the invite",
    "the seat on turn",
    "another seat",
    "the host",
]

# Route: its body, and the status for each of CALLERS in a protected game.
# In an open game, the id is enough for all but OPEN_GAMES_HOST.
ROUTES = {
    "POST /games": ({"players": 2}, (201,) * 7),
    "GET /games/<id>": (None, ANYBODY),
    "DELETE /games/<id>": (None, (*HOST[:6], 204)),
    "GET /games/<id>/results": (None, ANYBODY),
    "GET /games/<id>/results.csv": (None, ANYBODY),
    "GET /games/<id>/events": (None, ANYBODY),
    "GET /games/<id>/stream": (None, ANYBODY),
    "GET /games/<id>/view": (None, (200, 401, 401, 200, 200, 200, 200)),
    "GET /games/<id>/tokens": (None, HOST),
    "POST /games/<id>/roll": ({}, (401, 401, 401, 403, 200, 409, 200)),
    "POST /games/<id>/deal": ({}, HOST),
    "POST /games/<id>/autoplay": ({"max_moves": 1}, HOST),
    "POST /games/<id>/skip": ({}, HOST),
    "POST /games/<id>/undo": ({}, HOST),
    "POST /games/<id>/end": ({}, HOST),
    "POST /games/<id>/reopen": ({}, HOST),
    "POST /games/<id>/correct": ({"seq": 1, "dice": "123456"}, HOST),
    "GET /games/<id>/moves": (None, ANYBODY),
    "POST /games/<id>/timer": ({"paused": False}, (401, 401, 401, 403, 200, 200, 200)),
    "POST /games/<id>/start": ({}, HOST),
    "POST /games/<id>/last-round": ({}, HOST),
    "PATCH /games/<id>/prizes": ({"yixiu": 5}, HOST),
    "PUT /games/<id>/order": ({"seats": [3, 2, 1]}, HOST),
    "POST /games/<id>/invite": ({}, HOST),
    "POST /games/<id>/token": ({}, HOST),
    "POST /games/<id>/players/<int:seat>/claim": ({}, (401, 401, 401, 200, 403, 403, 403)),
    "POST /games/<id>/players": ({"name": "Zoe"}, HOST),
    "PATCH /games/<id>/players/<int:seat>": ({"name": "Zoe"}, HOST),
    "POST /games/<id>/players/<int:seat>/token": ({}, HOST),
    "POST /games/<id>/act": ({"action": "call"}, (401, 401, 401, 403, 200, 409, 403)),
    "POST /games/<id>/players/<int:seat>/chips": ({"amount": 5}, HOST),
    "POST /games/<id>/reveal": ({}, (401, 401, 401, 403, 200, 200, 403)),
    "POST /judge/bobing": ({"rolls": ["123456"]}, ANYBODY),
    "POST /judge/zhajinhua": ({"hands": ["AsKsQs"]}, ANYBODY),
    "POST /rosters": ("Ann", ANYBODY),
    "POST /plan": ({}, ANYBODY),
    "POST /parties": ({"guests": ["Ann"]}, (201,) * 7),
    "POST /codes": ({"code": "0000-0000-0000"}, (404,) * 7),
    "POST /campaigns": ({}, (201,) * 7),
    "POST /qr": ({"text": "a"}, ANYBODY),
    "GET /metrics": (None, (401,) * 7),
    **dict.fromkeys(
        [
            *["GET /rules", "GET /about", "GET /healthz", "GET /readyz", "GET /"],
            *["GET /docs", "GET /openapi.yaml", "GET /table/<id>", "GET /web/<path:name>"],
            *["GET /party", "GET /party/<id>", "GET /party/<id>/<any(desk, cards, screen):page>"],
            *["GET /campaign/<id>", "GET /campaign/<id>/counter"],
            *["GET /guide/<any(install, party, table):name>", "GET /guide/images/<name>"],
            "GET /swagger-ui/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>",
        ],
        (None, ANYBODY),
    ),
}
WITH_CHIPS = ("act", "chips", "reveal")
OPEN_GAMES_HOST = {
    "DELETE /games/<id>": 204,
    "GET /games/<id>/tokens": 200,
    "POST /games/<id>/players/<int:seat>/token": 409,
    "POST /games/<id>/players/<int:seat>/claim": 403,
    "POST /games/<id>/invite": 409,
    "POST /games/<id>/token": 200,
}


def test_every_route_has_a_row(api):
    rules = api.app.url_map.iter_rules()
    served = {f"{method} {rule}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    # The folders of parties and campaigns each have a test of their rights.
    assert {each for each in served if not re.search(" /(parties|campaigns)/", each)} == set(ROUTES)


def status(api, route, caller, other, protected):
    method, pattern = route.split(" ", 1)
    last = route.split("/")[-1]
    setup = {"deal": {"game": "zhajinhua"}, "start": {"lobby": protected}}.get(last, {})
    setup |= {"source": "table"} if last in ("undo", "correct", "moves", "reopen") else {}
    setup |= {"game": "sanzhang"} if last in WITH_CHIPS else {}
    setup |= {"timer": 600} if last == "timer" else {}
    table = api.create(protected=protected, **setup)
    if last == "act":
        table.move("deal")
    if last == "reveal":
        table.move("end")
    if "source" in setup:
        table.roll("144356")
    if last == "reopen":
        table.move("end")
    seats = [each["token"] for each in table.tokens["seats"] or other.tokens["seats"]]
    tokens = [
        None,
        "s1_" + "A" * 24,
        other.tokens["host"],
        table.tokens["invite"] or other.tokens["invite"],
        seats[0],
        seats[1],
        table.tokens["host"],
    ]
    token = tokens[CALLERS.index(caller)]
    path = (
        pattern.replace("<id>", table.id)
        .replace("<int:seat>", "1")
        .replace("<path:name>", asset("icon.svg").removeprefix("web/"))
        .replace("<any(install, party, table):name>", "table")
        .replace("images/<name>", "images/table.zh.webp")
        .replace("<any(desk, cards, screen):page>", "desk")
    )
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    before = table.get()
    with api.stream(
        method, re.sub("<any.*", "swagger-ui.css", path), json=ROUTES[route][0], headers=headers
    ) as reply:
        assert reply.is_success or table.get() == before
        return reply.status_code


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_with_every_kind_of_caller(api, server, connect, route):
    expected, other = ROUTES[route][1], api.create(protected=True)
    if route.endswith("/stream"):  # which would never end in this process
        api = connect(server)
    assert tuple(status(api, route, caller, other, True) for caller in CALLERS) == expected
    if route.endswith(WITH_CHIPS):  # such a game is never open
        return
    in_open_game = (
        (*[401] * 6, OPEN_GAMES_HOST[route]) if route in OPEN_GAMES_HOST else (expected[-1],) * 7
    )
    if route.endswith("/view"):  # the seats' tokens are another game's
        in_open_game = (200, *[401] * 5, 200)
    if route.endswith("/start"):  # an open game has no lobby
        in_open_game = (409,) * 7
    assert tuple(status(api, route, caller, other, False) for caller in CALLERS) == in_open_game


def test_a_seats_token_rolls_only_its_own_drawn_dice(api):
    for table, body in [
        (api.create(protected=True), {"seat": 2}),
        (api.create(protected=True), {"dice": "444444"}),
        (api.create(protected=True, source="table"), {"dice": "444444"}),
        (api.create(protected=True, game="zhajinhua"), {}),
    ]:
        token = table.tokens["seats"][0]["token"]
        assert refusal(table.send("roll", body, token=token)) == (403, "forbidden")


def test_a_latecomer_has_a_token_and_a_replaced_one_stops_working(api):
    table = api.create(1, protected=True)
    table.move("players")
    table.move("skip")
    first, late = table.get("tokens")["seats"]
    replaced = table.move("players/2/token")
    assert table.get("tokens")["seats"] == [first, replaced]
    for stale in (late["token"], first["token"].replace("s1_", "s2_")):
        assert refusal(table.send("roll", token=stale)) == (401, "unauthorized")
    assert ok(table.send("roll", token=replaced["token"]))["seat"] == 2


def test_tokens_do_not_follow_from_the_seed(api):
    one, two = (api.create(1, seed="s", protected=True).tokens for _ in range(2))
    assert one["host"] != two["host"]
    assert one["seats"] != two["seats"]


def test_api_keys_guard_only_creation(api_with):
    api = api_with(api_keys=("one", "two"))

    def create(key):
        return api.post("/games", json={"players": 2}, headers={"X-API-Key": key})

    assert {refusal(create(key)) for key in ("", "on", "one,two")} == {(401, "unauthorized")}
    assert ok(api.post(f"/games/{create('two').json()['id']}/roll"))["seq"] == 1


def test_no_secret_reaches_a_public_reply_or_the_log(start_gunicorn, connect, redis_server):
    server = start_gunicorn(api_keys="the-api-key")
    (first_worker,) = server.workers
    server.send_signal(signal.SIGHUP)  # a reload sets the log up afresh
    eventually(lambda: first_worker not in server.workers)
    api = connect(server)
    api.headers["X-API-Key"] = "the-api-key"
    table = api.create(protected=True)
    snapshot = redis_server.client.hget(f"jinhua:{{{table.id}}}:game", "snapshot").decode()
    seed, host = re.search('"server_seed":"(.{64})"', snapshot)[1], table.tokens["host"]
    seat = table.tokens["seats"][0]["token"]
    replies = [table.send("roll", token=seat, key="the-retry-key"), table.send("end", token=seat)]
    replies += [table.send(route) for route in ("players", "skip", "undo")]
    replies += [table.send("autoplay", {"max_moves": 1}), api.get(f"/{host}?{host}")]
    for route in ROUTES:
        if route.startswith("GET") and not re.search("stream|tokens|:name", route):
            replies.append(api.get(route[4:].replace("<id>", table.id)))
    public = "".join(f"{reply.headers}{reply.text}" for reply in replies)
    with api.stream("GET", f"{table.path}/stream") as stream:
        public += "".join(islice(stream.iter_lines(), 12))
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {host}\r\n\r\n".encode())
        assert b" 400 " in line.recv(100)

    assert "Invalid request" in server.log
    assert '"route":"/games/<id>/roll"' in server.log
    secrets = [seed, host, table.tokens["invite"], "the-api-key", "the-retry-key"]
    secrets += [each["token"] for each in table.get("tokens")["seats"]]
    assert [secret for secret in secrets if secret in public + server.log] == []
    assert table.id not in server.log
