"""Invites, claims and the lobby."""

import json
from uuid import uuid4

import pytest

from service.referee.record import decode_record
from service.referee.tokens import token_of
from tests.support.api import Table, faults, ok, prizes, refusal

NOT_ALLOWED, UNAUTHORIZED = (409, "move_not_allowed"), (401, "unauthorized")


def as_guest(table, route, body=None, **request):
    return table.send(route, body, token=table.tokens["invite"], **request)


def role(table, token):
    reply = table.send("view", method="GET", token=token)
    return reply.json()["you"]["seat"] or reply.json()["you"]["role"] if reply.is_success else None


def test_a_claimed_seats_token_is_its_guests_alone_until_the_host_releases_it(api):
    table, key = api.create(2, protected=True), str(uuid4())
    former = table.tokens["seats"][0]["token"]
    assert "16" in faults(as_guest(table, "players/1/claim", key="short"))["/Idempotency-Key"]
    claim = ok(as_guest(table, "players/1/claim", key=key))
    assert ok(as_guest(table, "players/1/claim", key=key)) == claim
    assert refusal(as_guest(table, "players/1/claim")) == (409, "seat_taken")
    assert refusal(as_guest(table, "players/3/claim")) == (404, "not_found")
    token = claim.pop("token")
    assert table.events() == [claim]
    assert [role(table, each) for each in (token, former, table.tokens["invite"])] == [
        1,
        None,
        "invite",
    ]
    assert [each["claimed"] for each in table.get()["players"]] == [True, False]
    assert table.get("tokens")["seats"] == table.tokens["seats"][1:]

    replaced = table.move("players/1/token")["token"]
    assert [(each["type"], each["claimed"]) for each in table.events()] == [
        ("claim", True),
        ("claim", False),
    ]
    assert [role(table, each) for each in (token, former, replaced)] == [None, None, 1]
    assert ok(as_guest(table, "players/1/claim"))["token"] not in (token, former, replaced)


def test_a_replaced_invite_lets_nobody_else_in(api):
    table = api.create(protected=True)
    token, invite = ok(as_guest(table, "players/1/claim"))["token"], table.move("invite")["token"]
    assert refusal(as_guest(table, "players/2/claim")) == UNAUTHORIZED
    assert (role(table, token), table.get("tokens")["invite"]) == (1, invite)
    assert api.create().tokens["invite"] is None


def test_a_former_host_can_repeat_its_replacement_and_nothing_else(api, redis_server):
    creation = {
        "json": {"players": 2, "protected": True},
        "headers": {"Idempotency-Key": str(uuid4())},
    }
    table = Table(api, api.post("/games", **creation).json())
    former, key = dict(table.tokens), f"jinhua:{{{table.id}}}:game"
    secret = str(uuid4())
    assert "16" in faults(table.send("token", key="1"))["/Idempotency-Key"]
    what_it_knew = json.loads(redis_server.client.hget(key, "snapshot"))
    ok(table.send("skip", key="an earlier move's key"))
    host = ok(table.send("token", key=secret))["token"]
    assert ok(table.send("token", key=secret))["token"] == host
    for route, key in [
        ("token", None),
        ("token", str(uuid4())),
        ("token", "an earlier move's key"),
        ("skip", "an earlier move's key"),
    ]:
        assert refusal(table.send(route, key=key)) == UNAUTHORIZED
    repeat = api.post("/games", **creation)
    assert (ok(repeat)["id"], "tokens" in repeat.json()) == (table.id, False)

    table.tokens["host"] = host
    assert table.get("tokens") == former | {"host": host}
    table.move("players")
    later = [table.get("tokens")["seats"][2], table.move("players/1/token"), table.move("invite")]
    derivable = {
        token_of(decode_record(json.dumps(what_it_knew | {"reissues": {seat: n}})), seat)
        for seat in range(4)
        for n in range(2)
    }
    assert former["invite"] in derivable
    assert not derivable & {each["token"] for each in later}


@pytest.mark.parametrize(("game", "least"), [("bobing", 1), ("zhajinhua", 2)])
def test_guests_seat_themselves_in_a_lobby(api, game, least):
    table = api.create(None, game=game, lobby=True)
    assert (table.created["status"], table.created["protected"]) == ("waiting", True)
    assert (table.created.get("turn"), table.get("view")["results"]["players"]) == (None, [])
    for seat in range(1, least + 1):
        for route in ("start", "roll", "autoplay"):
            assert refusal(table.send(route)) == NOT_ALLOWED
        joined = ok(as_guest(table, "players", {"name": "Ann"}))
        assert (joined["status"], joined["claimed"], joined["away"]) == ("waiting", True, False)
        assert role(table, joined["token"]) == seat
    assert "token" not in table.move("players", name="Bob")
    assert "/name" in faults(as_guest(table, "players"))
    for body in ({"name": "Eve", "ref": "boss"}, {"name": "Eve", "after": 1}):
        assert refusal(as_guest(table, "players", body)) == (403, "forbidden")
    assert table.move("start")["status"] == "playing"
    assert refusal(table.send("start")) == NOT_ALLOWED
    assert ok(as_guest(table, "players", {"name": "Zoe"}))["away"]
    assert table.move("roll")["seq"] == least + 4


def test_a_lobby_starts_with_its_first_seat_present_if_its_prizes_can_be_held(api):
    table = api.create(["Ann"], lobby=True, prizes=prizes(zhuangyuan=2), rules="xiamen")
    assert refusal(table.send("start")) == NOT_ALLOWED
    table.change(1, away=True)
    table.move("players", name="Bob")
    assert table.move("start")["turn"]["name"] == "Bob"


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"lobby": False}, "/players"),
        ({"lobby": True, "protected": False}, "/protected"),
        ({"lobby": True, "timer": 0}, "/timer"),
        ({"lobby": True, "timer": {"seconds": 86_401}}, "/timer/seconds"),
        ({"lobby": True, "timer": {"seconds": 5, "then": "fold"}}, "/timer/then"),
        ({"lobby": True, "timer": 5, "source": "table"}, "/timer"),
        ({"lobby": True, "timer": 5, "game": "zhajinhua"}, "/timer"),
    ],
)
def test_a_lobby_or_timer_that_cannot_be_is_refused(api, setup, pointer):
    assert list(faults(api.post("/games", json=setup))) == [pointer]
