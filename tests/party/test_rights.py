from uuid import uuid4

import pytest

from tests.support.api import SPEC, faults, ok, refusal
from tests.support.parties import create_party

BODIES = {
    "guests": {"name": "Zoe"},
    "move": {"ref": "00001", "table": "2"},
    "edit-guest": {"ref": "00001", "name": "Zoe"},
    "merge": {"ref": "00001", "into": "00002"},
    "collect": {"ref": "00001"},
    "match-names": {"names": ["Zoe"]},
    "remove-table": {"table": "2"},
    "prizes": {"yixiu": 1},
    "end": {"force": True},
}
PUBLIC = [("GET", "")]
ROUTES = [
    (method.upper(), path.removeprefix("/parties/{id}").lstrip("/"))
    for path, operations in SPEC["paths"].items()
    for method in operations
    if path.startswith("/parties/") and (method, path) != ("get", "/parties/{id}/logo")
]


@pytest.fixture
def party(api):
    return create_party(api, 4, table_size=2)


def test_nobody_else_can_do_anything_of_the_organisers(api, party):
    table, before = party.tables["1"], party.get()
    seat = table.get("tokens")["seats"][0]["token"]
    others = [None, table.tokens["host"], table.tokens["invite"], seat, create_party(api).token]
    assert len(ROUTES) > 14
    for method, route in ROUTES:
        for token in others[(method, route) in PUBLIC :]:
            body = BODIES.get(route) if method != "GET" else None
            answer = party.send(route, body, method=method, token=token)
            assert refusal(answer) == (401, "unauthorized"), (method, route)
    assert party.get() == before


def test_no_token_works_at_another_table(api, party):
    one, two = party.tables.values()
    seat = one.get("tokens")["seats"][0]["token"]
    for token in (one.tokens["host"], one.tokens["invite"], seat, create_party(api).token):
        for method, route in [("POST", "roll"), ("POST", "players/1/claim"), ("GET", "view")]:
            assert refusal(two.send(route, method=method, token=token)) == (401, "unauthorized")
    lone = api.create(protected=True)
    assert refusal(lone.send("roll", token=party.token)) == (401, "unauthorized")


def test_a_captain_hosts_but_neither_ends_nor_sets_refs(party):
    table = party.tables["1"]
    for method, route, body in [
        ("POST", "end", {}),
        ("POST", "reopen", {}),
        ("PATCH", "players/1", {"name": "Ann"}),
        ("POST", "players", {"name": "Zoe", "ref": "00003"}),
        ("PATCH", "players/1", {"ref": "00003"}),
        ("PATCH", "players/1", {"ref": "00001"}),
        ("PATCH", "players/1", {"ref": ""}),
        ("POST", "roll", {"ref": "00001"}),
        ("PATCH", "prizes", {"yixiu": {"value": 1}}),
        ("DELETE", "", None),
    ]:
        assert refusal(table.send(route, body, method=method)) == (403, "forbidden"), route
    assert table.change(1, away=True)["away"]
    assert table.get("view")["you"] == {"role": "host", "seat": None}
    table.move("roll")
    table.move("last-round")
    assert {each.move("players", name="Zoe")["ref"] for each in party.tables.values()} == {None}
    given = {each.get()["players"][-1]["ref"] for each in party.tables_in_full.values()}
    assert len(given - {None, ""}) == 2
    assert given < {guest["ref"] for guest in party.get("results")["guests"]}


def test_the_organiser_hosts_every_table_but_prizes_and_deletion_are_the_partys(party):
    table = party.tables["2"]
    captains, table.tokens = table.tokens["host"], party.tokens
    assert table.get("view")["you"] == {"role": "host", "seat": None, "organiser": True}
    assert table.get("tokens")["host"] == captains
    assert table.move("players", name="Zoe", ref="z")["ref"] == "z"
    assert table.change(1, ref="00099")["ref"] == "00099"
    assert "/ref" in faults(table.send("players/1", {"ref": ""}, method="PATCH"))
    assert refusal(table.send("prizes", {"yixiu": 1}, method="PATCH")) == (409, "move_not_allowed")
    assert refusal(table.send("", method="DELETE")) == (409, "move_not_allowed")

    new = table.move("token")["token"]
    assert party.tables["2"].tokens["host"] == new
    assert refusal(table.send("roll", token=captains)) == (401, "unauthorized")
    assert table.move("end")["final"]


def test_replacing_the_organisers_token_is_one_write_that_ends_it_everywhere(
    party, server, connect
):
    table, former, key = party.tables["1"], party.token, str(uuid4())
    ok(party.send("last-round", key=(used := str(uuid4()))))
    assert refusal(party.send("token", key=used)) == (422, "idempotency_mismatch")
    headers = {"Authorization": f"Bearer {former}", "Accept": "text/event-stream"}
    with connect(server).stream("GET", f"{table.path}/view", headers=headers) as stream:
        lines = stream.iter_lines()
        assert '"organiser":true' in next(line for line in lines if line.startswith("data"))
        new = ok(party.send("token", key=key))["token"]
        table.move("roll")  # the captain's still works
        assert not any(line.startswith("data") for line in lines)

    assert ok(party.send("token", key=key)) == {"token": new}
    for refused in (
        party.send("token", key=str(uuid4())),
        party.send("token", key=used),
        party.send("last-round", key=used),
        party.send("tokens", method="GET"),
        table.send("roll", token=former),
    ):
        assert refusal(refused) == (401, "unauthorized")
    assert ok(party.send("tokens", method="GET", token=new))["organiser"] == new
    ok(table.send("roll", token=new))
