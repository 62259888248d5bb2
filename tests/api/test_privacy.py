"""Change the refs and values, and no byte changes that is sent to a caller who may not see them."""

import random
import secrets
import time
from functools import cache
from uuid import uuid4

import pytest

from service.api import views
from service.referee.access import ANYBODY, Principal
from service.referee.reader import Cursor
from tests.support.api import ENDLESS, TIERS, ok
from tests.support.parties import create_party

NAMES = ["Ann", "Ann", "小明", "Dee"]
GUESSES = ["r1", "r2", "nobody's"]
READS = ["", "results", "results.csv", "events", "events?lang=zh", "view", "moves"]
GAMES = {
    "drawn": {"game": "bobing"},
    "real": {"game": "bobing", "source": "table"},
    "playoff": {"game": "playoff", "rolls": 9},
    "zhajinhua": {"game": "zhajinhua"},
    "sanzhang": {"game": "sanzhang"},
}


class Run:
    """Two runs with one seed have the same ids, tokens, dice and times, but other secrets.

    In the first, the guesses at refs are right. In its twin, refs and values differ or are missing,
    and some changes of a ref change nothing.
    """

    def __init__(self, monkeypatch, seed, is_twin):
        self.chance, self.is_twin = random.Random(f"{seed} {is_twin}"), is_twin
        self.sent, self.now = {}, 4_000_000_000
        # A stream for each length, since redis-py also draws a few bytes when it first connects.
        stream = cache(lambda count: random.Random(f"{seed} {count}"))
        monkeypatch.setattr(secrets, "token_bytes", lambda count=32: stream(count).randbytes(count))
        monkeypatch.setattr(time, "time", lambda: self.now)
        monkeypatch.setattr(time, "time_ns", lambda: self.now * 10**9)
        monkeypatch.setattr("service.party.reader.FRESH_SECONDS", 0)

    def ref(self, number, optional=True):
        if not self.is_twin:
            return f"r{number}"
        return None if optional and number % 2 else f"{99 - number:05}"  # in the opposite order

    def value(self):
        return self.chance.choice([None, None, 0, 7] if self.is_twin else [0.01, 6.5, 300])

    def prizes(self):
        return {tier: {"count": 2, "value": self.value()} for tier in TIERS}

    def send(self, table, caller, token, route, body=None, method="POST", **request):
        self.now += 1
        answer = table.send(route, body, method=method, token=token, **request)
        headers = sorted(each for each in answer.headers.items() if each[0] != "x-request-id")
        self.sent.setdefault(caller, []).append((route, answer.status_code, headers, answer.text))
        return answer

    def send_twice(self, *request):
        self.send(*request, key=(key := str(uuid4())))
        return self.send(*request, key=key)

    def read(self, table, callers):
        is_final = table.get()["final"]
        for caller, token in callers.items():
            for route in READS:
                self.send(table, caller, token, route, method="GET")
            table.api.headers["Accept"] = "text/event-stream"
            for route in ("stream", "view") if is_final else ():
                self.send(table, caller, token, route, method="GET")
            table.api.headers["Accept"] = "*/*"

    def guess_refs(self, table, callers):
        for caller, token in callers.items():
            for ref in GUESSES:
                for route, method in [("roll", "POST"), ("skip", "POST"), ("players/1", "PATCH")]:
                    self.send(table, caller, token, route, {"ref": ref}, method)
                self.send(table, caller, token, "players", {"name": "Eve", "ref": ref})

    def host(self, table, caller):
        """Every kind of move. A game refuses those that it does not have."""
        token, is_real = table.tokens["host"], table.get()["source"] == "table"
        for dice in ["444423", "412235", "444411", "441235"]:
            self.send_twice(table, caller, token, "roll", {"dice": dice if is_real else None})
        for route, body in [
            ("correct", {"seq": table.get()["seq"] - 1, "dice": "112235", "preview": True}),
            ("correct", {"seq": table.get()["seq"] - 1, "dice": "412235"}),
            ("undo", {}),
            ("skip", {}),
            ("autoplay", {"max_moves": 5}),
        ]:
            self.send_twice(table, caller, token, route, body)
        self.send(table, caller, token, "players/2", {"name": "Bea"}, "PATCH")


def assert_only_one_caller_can_tell(first, twin, privileged):
    assert first.sent.pop(privileged) != twin.sent.pop(privileged)
    for caller in first.sent:
        for ours, theirs in zip(first.sent[caller], twin.sent[caller], strict=True):
            assert ours == theirs, caller


def play_a_game(api, run, setup):
    players = [{"name": name, "ref": run.ref(seat)} for seat, name in enumerate(NAMES, 1)]
    own = {"bobing": {"prizes": run.prizes()}, "playoff": {"places": [{"value": run.value()}]}}
    table = api.create(players, lobby=True, **setup, **own.get(setup["game"], {}))
    invite = table.tokens["invite"]
    seat = ok(run.send_twice(table, "invite", invite, "players/1/claim"))["token"]
    ok(run.send_twice(table, "invite", invite, "players", {"name": "Zoe"}))
    table.move("players", name="Late", ref=run.ref(6))
    table.change(4, ref=run.ref(4 if run.is_twin else 8))
    table.send("prizes", {"yixiu": {"value": run.value() or ""}}, method="PATCH")
    table.move("start")

    callers = {"viewer": None, "invite": invite, "seat": seat}
    run.guess_refs(table, callers)
    run.send_twice(table, "seat", seat, "roll")
    run.send_twice(table, "seat", seat, "act", {"action": "fold"})
    run.host(table, "host")
    run.read(table, {"viewer": None})
    table.send("end")
    run.send_twice(table, "seat", seat, "reveal")
    run.read(table, {**callers, "stale": "h_stale", "host": table.tokens["host"]})
    assert table.send("", method="DELETE").status_code == 204


@pytest.mark.parametrize("name", GAMES)
def test_in_a_protected_game_only_the_host_can_tell(api_with, monkeypatch, name):
    api, runs = api_with(), []
    for is_twin in (False, True):
        runs.append(run := Run(monkeypatch, name, is_twin))
        play_a_game(api, run, GAMES[name])
    assert_only_one_caller_can_tell(*runs, "host")


def play_a_party(api, run, source):
    refs = [run.ref(number, optional=False) for number in range(1, 8)]
    guests = [{"name": name, "ref": ref} for name, ref in zip(NAMES, refs, strict=False)]
    party = create_party(api, guests, table_size=2, source=source, prizes=run.prizes())
    table, in_full = party.tables["1"], party.tables_in_full["1"]
    captain, invite = table.tokens["host"], table.tokens["invite"]
    seat = ok(run.send_twice(table, "invite", invite, "players/1/claim"))["token"]
    callers = {"viewer": None, "seat": seat, "captain": captain}
    run.guess_refs(table, callers)

    # A guest with no name must not come to be called by their ref.
    ok(run.send_twice(table, "captain", captain, "players", {}))
    in_full.change(3, ref=refs[4])
    party.move("move", ref=refs[4], table="2")
    party.move("guests", name="Late", ref=refs[5], table="1")
    party.move("edit-guest", ref=refs[1], name="Bo", new_ref=refs[6])
    party.move("merge", ref=refs[5], into=refs[3])
    party.change_prizes(yixiu={"value": run.value() or ""})
    run.host(table, "captain")
    party.move("collect", ref=refs[0])
    party.move("end", force=True)
    party.move("playoff", players=[refs[0], refs[4]], places=[{"value": run.value()}], rolls=9)
    run.host(playoff := party.playoff, "organiser")
    playoff.move("end")
    party.change_prizes(places=[{"name": "Phone", "value": run.value()}])

    run.read(table, {**callers, "organiser": party.token})
    for game in (party.tables["2"], playoff):
        run.read(game, {"viewer": None, "captain": game.get("tokens")["host"]})
    for caller, token in {**callers, "organiser": party.token}.items():
        for route in [
            "",
            "results",
            "finalists",
            "guests",
            "setup",
            *(f"guests?q={q}" for q in ["n", "r", "r5"]),
        ]:
            run.send(party, caller, token, route, method="GET")
    assert party.send("", method="DELETE").status_code == 204


@pytest.mark.parametrize("source", ["server", "table"])
def test_at_a_party_only_the_organiser_can_tell(api_with, monkeypatch, source):
    api, runs = api_with(), []
    for is_twin in (False, True):
        runs.append(run := Run(monkeypatch, f"party {source}", is_twin))
        play_a_party(api, run, source)
    assert_only_one_caller_can_tell(*runs, "organiser")


@pytest.mark.parametrize("protected", [False, True])
def test_the_host_reads_refs_and_values_and_in_an_open_game_so_does_anybody(api, protected):
    stock = ENDLESS["prizes"] | {"yixiu": {"count": 9, "value": 6.5}}
    players = [{"ref": "staff-17"}, "Bob"]
    table = api.create(players, protected=protected, source="table", prizes=stock)
    table.roll("412235")
    table.move("end")
    for token, is_told in [
        (table.tokens["host"], True),
        (None, not protected),
        ("h_stale", not protected),
    ]:
        results, page = (
            ok(table.send(route, method="GET", token=token)) for route in ("results", "events")
        )
        shown = page["events"][0]["ref"], results["players"][0]["value"]
        assert shown == (("staff-17", 6.5) if is_told else (None, None))
        for route in ("", "results.csv", "stream"):
            assert ("staff-17" in table.send(route, method="GET", token=token).text) == is_told


def test_a_repeated_creation_is_public_once_the_token_has_been_replaced(api):
    for path, field in [("/games", "players"), ("/parties", "guests")]:
        stock = ENDLESS["prizes"] | {"yixiu": {"count": 9, "value": 6.5}}
        body = {field: [{"name": "Ann", "ref": "staff-17"}, "Bob"], "prizes": stock}
        body |= {"protected": True} if field == "players" else {}
        key = {"Idempotency-Key": str(uuid4())}
        created = api.post(path, json=body, headers=key).json()
        token = created["tokens"].get("organiser") or created["tokens"]["host"]
        ok(api.post(f"{path}/{created['id']}/token", headers={"Authorization": f"Bearer {token}"}))
        repeat = ok(api.post(path, json=body, headers=key))
        assert [each["prizes"]["yixiu"]["value"] for each in (created, repeat)] == [6.5, None]


def test_viewers_of_one_page_share_a_rendering_with_those_who_see_the_same(api):
    table = create_party(api, 2).tables["1"]
    page = api.service.reader.page(Cursor(table.id, 0, 50))
    organiser, captain, anybody = (
        views.view(page, each, "en").game
        for each in (Principal("host", is_organiser=True), Principal("host"), ANYBODY)
    )
    assert captain is anybody
    assert (b"00001" in bytes(organiser), b"00001" in bytes(anybody)) == (True, False)
