import uuid

import pytest

from tests.support.api import faults, ok, refusal


@pytest.mark.parametrize(
    ("method", "route", "body", "source"),
    [
        ("POST", "roll", {}, "server"),
        ("POST", "autoplay", {"max_moves": 3}, "server"),
        ("POST", "skip", {"if_seq": 1}, "server"),
        ("POST", "undo", {}, "table"),
        ("POST", "end", {}, "server"),
        ("POST", "players", {"name": "Zoe", "ref": "z"}, "server"),
        ("PATCH", "players/1", {"away": True}, "server"),
        ("POST", "players/1/token", {}, "server"),
        ("POST", "invite", {}, "server"),
        ("POST", "last-round", {}, "server"),
        ("PUT", "order", {"seats": [3, 1, 2]}, "server"),
        ("PATCH", "prizes", {"yixiu": {"count": 3, "value": 1.5}}, "server"),
    ],
)
def test_a_repeat_gets_the_first_reply_whatever_has_happened_since(
    api, method, route, body, source
):
    table = api.create(source=source, protected=True)
    table.move("skip")
    first = table.send(route, body, method=method, key="k")
    table.send("end")
    before = table.get(), table.get("tokens")
    again = table.send(route, body, method=method, key='"k"')
    assert ok(again) == ok(first)
    assert [each.headers.get("Idempotent-Replayed") for each in (first, again)] == [None, "true"]
    assert (table.get(), table.get("tokens")) == before


def test_a_key_is_for_one_route_and_one_parsed_body(api):
    table = api.create(source="table")
    first = ok(table.send("roll", {"dice": "144356", "seat": 1}, key="k"))
    assert ok(table.send("roll", {"seat": "1", "dice": [1, 4, 4, 3, 5, 6]}, key="k")) == first
    for route, body in [("roll", {"dice": "144355", "seat": 1}), ("skip", {})]:
        assert refusal(table.send(route, body, key="k")) == (422, "idempotency_mismatch")
    ok(table.send("players/1", {"away": True}, method="PATCH", key="p"))
    other_seat = table.send("players/2", {"away": True}, method="PATCH", key="p")
    assert refusal(other_seat) == (422, "idempotency_mismatch")


def test_a_key_belongs_to_one_game_and_one_credential(api):
    for table in (api.create(protected=True), api.create(protected=True)):
        tokens = [each["token"] for each in table.tokens["seats"][:2]]
        assert [ok(table.send("roll", token=token, key="k"))["seq"] for token in tokens] == [1, 2]
        assert refusal(table.send("roll", token=None, key="k")) == (401, "unauthorized")


def test_a_refusal_does_not_use_up_its_key(api):
    table = api.create()
    assert refusal(table.send("roll", {"seat": 2}, key="k")) == (409, "not_your_turn")
    table.move("roll")
    assert ok(table.send("roll", {"seat": 2}, key="k"))["seq"] == 2


def test_a_repeated_create_returns_the_game_as_it_is_now(api_with):
    api, key = api_with(api_keys=("one", "two")), str(uuid.uuid4())

    def create(api_key, players=2, key=key):
        headers = {"Idempotency-Key": key, "X-API-Key": api_key}
        return api.post("/games", json={"players": players}, headers=headers)

    first = create("one").json()
    api.post(f"/games/{first['id']}/roll")
    again = create("one")
    assert (again.status_code, again.headers["Idempotent-Replayed"]) == (201, "true")
    assert [again.json()[field] for field in ("id", "tokens", "seq")] == [
        first["id"],
        first["tokens"],
        1,
    ]
    assert create("two").json()["id"] != first["id"]
    assert refusal(create("one", players=3)) == (422, "idempotency_mismatch")
    assert "16" in faults(create("one", key="x" * 15))["/Idempotency-Key"]


def test_a_repeat_is_in_the_language_of_the_first_and_with_the_names_of_then(api):
    table = api.create(["Ann", "Bob"], source="table")
    first = ok(table.send("roll", {"dice": "444423"}, key="k", params={"lang": "zh"}))
    table.change(2, name="Cai")
    assert first["turn"]["prompt"] == "Bob请掷骰子"
    assert ok(table.send("roll", {"dice": "444423"}, key="k")) == first
