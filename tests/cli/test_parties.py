"""`games`, `backup` and `restore` on parties."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, cycle, product
from urllib.parse import urlsplit

import pytest

from service.store.archive import Archive
from service.store.connection import Connection
from tests.party.test_logo import picture, upload
from tests.support import parties_2_1_0 as old
from tests.support.api import ENDLESS, ok
from tests.support.parties import create_party
from tests.support.parties_2_1_0 import HALF_DONE, PARTIES, assert_opens_whole, opened, repeat
from tests.support.servers import eventually
from tests.support.stored import contents


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved"


@pytest.fixture
def before_call(monkeypatch):
    """Has `change` happen before the nth call of a method. Returns a list that then has an item."""

    def before_call(owner, name, calls_before, change):
        method, calls, happened = getattr(owner, name), count(), []

        def with_the_change(*args, **options):
            if next(calls) == calls_before:
                monkeypatch.setattr(owner, name, method)
                happened.append(change())
            return method(*args, **options)

        monkeypatch.setattr(owner, name, with_the_change)
        return happened

    return before_call


def codes_work(api, tokens):
    codes = [tokens["code"], *(table["code"] for table in tokens["tables"])]
    return all(api.post("/codes", json={"code": code}).is_success for code in codes)


def test_a_party_is_listed_with_its_games_and_its_link_lets_the_organiser_in(source, run, api_with):
    api = api_with(source.url)
    party = create_party(api, ["Ann", "Bob", "小明", "Dee"], table_size=2, title="中秋")
    party.move("end", force=True)
    party.move("playoff", players=[guest["ref"] for guest in party.get("results")["guests"][:2]])
    lone = api.create()
    listed = {each["id"]: each for each in json.loads(run(source, "games", "--json"))}
    assert listed.keys() == {party.id, lone.id}
    assert [(game["table"], game["state"]) for game in listed[party.id]["games"]] == [
        ("1", "final"),
        ("2", "final"),
        (None, "playing"),
    ]

    _, row, link, table = run(source, "games", "中秋", "小明", "--links").splitlines()
    assert " ".join(row.split()[2:]) == f"中秋 party 4 Ann, Bob, 小明, Dee playing {party.id}"
    assert " ".join(table.split()) == f"- Table 2 bobing 2 小明, Dee final {party.tables['2'].id}"
    assert link.startswith(f"  http://127.0.0.1:8000/party/{party.id}/desk#organiser=")
    ok(party.send("tokens", method="GET", token=urlsplit(link).fragment.partition("=")[2]))

    source.client.hset(f"jinhua:{{{party.id}}}:party", "format", 99)
    assert run(source, "games", "party").split()[-3:] == ["party", "unknown_format", party.id]


def test_a_party_is_restored_with_every_run_link_and_code(source, target, saved, run, api_with):
    api = api_with(source.url)
    party, _ = (create_party(api, 4, table_size=2) for _ in range(2))
    api.create()
    for _ in range(2):
        party.move("reset")
        party.tables["1"].move("autoplay")
        party.move("end", force=True)
        party.move("playoff", players=["00001", "00003"])
    ok(upload(party, logo := picture("PNG", noise=True)))
    tokens, table = party.get("tokens"), party.tables["1"]
    assert "Saved 6 games and 2 parties" in run(source, "backup", saved)
    assert run(target, "restore", saved, "--only", table.id) == "Restored 3 games and 1 party.\n"
    restored = party.via(api_with(target.url))
    assert codes_work(restored.api, tokens)
    assert table.via(restored.api).events() == table.events()
    assert restored.get() == party.get()
    assert restored.api.get(f"{party.path}/logo").content == logo
    for number in (1, 2, 3):
        assert restored.get("results", run=number) == party.get("results", run=number)
    assert set(target.client.keys("*{*")) == set(source.client.keys(f"*{{{party.id}}}*"))

    target.client.delete(*target.client.keys("jinhua:[tc]*"))  # as if a restore had been killed
    assert "Kept 3 games and 1 party" in run(target, "restore", saved)
    assert codes_work(restored.api, tokens)
    assert table.via(api_with(target.url)).get() == table.get()


def test_an_overwrite_takes_a_party_back_and_gives_no_ref_again(
    source, saved, run, api_with, before_call
):
    party = create_party(api_with(source.url), 4, table_size=2)
    run(source, "backup", saved)
    before, keys, table = party.get("results"), set(source.client.keys()), party.tables["1"]

    def refs_given():
        table.move("players", name="Zoe")
        party.move("guests", name="Yan")
        return {g["ref"] for g in party.get("guests")["guests"] if g["name"] in ("Zoe", "Yan")}

    refs = refs_given()
    party.tables["2"].move("token")
    assert codes_work(party.api, party.get("tokens"))

    def plays_on():
        party.move("reset")
        party.move("guests", name="Zoe", table="9")
        party.move("end", force=True)
        party.move("playoff", players=["00001", "00003"])

    happened = before_call(Archive, "install", 0, plays_on)
    with source.client.pubsub() as viewer:
        run(source, "restore", saved, "--overwrite")
        viewer.subscribe(f"jinhua:{{{table.id}}}:game")
        viewer.get_message(timeout=30)
        run(source, "restore", saved, "--overwrite")
        assert viewer.get_message(timeout=30)["type"] == "message"
    assert happened
    assert (party.get("results"), set(source.client.keys())) == (before, keys)
    assert codes_work(party.api, party.created["tokens"])
    assert len(refs | refs_given()) == 4


@pytest.mark.parametrize("change", ["move", "reset", "deletion"])
def test_a_party_that_changes_at_any_point_of_a_backup_is_saved_as_it_was_at_one(
    source, target, saved, run, api_with, before_call, monkeypatch, change
):
    api, elsewhere = api_with(source.url), api_with(target.url)
    route, body, method = {
        "move": ("move", {"ref": "00001", "table": "9"}, "POST"),
        "reset": ("reset", {}, "POST"),
        "deletion": ("", None, "DELETE"),
    }[change]

    def state(party):
        if party.send("", method="GET").status_code == 404:
            return None
        return party.get("results"), party.seating(), [t.events() for t in party.tables.values()]

    seen = set()
    for name in ("call", "run", "pipeline"):
        for calls_before in count():
            for server in (source, target):
                server.client.flushall()
            party = create_party(api, 4, table_size=2)
            party.tables["1"].move("roll")
            before = state(party)
            happened = before_call(
                Connection, name, calls_before, partial(party.send, route, body, method=method)
            )
            run(source, "backup", saved)
            monkeypatch.undo()
            if not happened:
                break
            run(target, "restore", saved)
            seen.add([before, state(party)].index(state(party.via(elsewhere))))
    assert seen == ({1} if change == "deletion" else {0, 1})


def test_a_backup_settles_while_tables_roll_and_a_guest_moves(
    source, target, saved, run, api_with, start_gunicorn, connect
):
    party = create_party(connect(start_gunicorn(url=source.url)), 120, table_size=2, **ENDLESS)
    tables, restored = party.tables, party.via(api_with(target.url))
    stop, done = threading.Event(), []

    def keep_on(step):
        for label in cycle(tables):
            if stop.is_set():
                return
            done.append(step(label))

    with ThreadPoolExecutor() as pool:
        steps = [lambda label: tables[label].move("roll")] * 2
        steps.append(lambda label: party.move("move", ref="00001", table=label))
        players = [pool.submit(keep_on, step) for step in steps]
        try:
            for _ in range(2):
                done.clear()
                eventually(lambda: len(done) > 20)
                run(source, "backup", saved)
                run(target, "restore", saved, "--overwrite")
                (guest,) = restored.get("guests", q="00001")["guests"]
                rows = restored.get()["tables"]
                assert sum(row["players"] for row in rows) == 120
                assert not guest["away"]
                for row in rows:
                    log = f"jinhua:{{{party.id}}}:log:{row['game']}:1"
                    assert target.client.llen(log) == row["seq"] + 1
        finally:
            stop.set()
    assert [player.result() for player in players] == [None] * 3


@pytest.mark.parametrize("on_cluster", [False, True])
def test_the_backup_of_2_1_0_restores_whole(request, target, saved, run, api_with, on_cluster):
    server = request.getfixturevalue("cluster")[0] if on_cluster else target
    old.save_backup(saved)
    chosen = [*PARTIES.values(), HALF_DONE["move 2"]]
    only = [f"--only={each['id']}" for each in chosen] if on_cluster else []
    counts = "18 games and 6 parties" if on_cluster else "82 games and 38 parties"
    assert run(server, "restore", saved, *only).startswith(f"Restored {counts}.")
    api = api_with(server.url)
    parties = [assert_opens_whole(api, each) for each in chosen]
    assert ok(repeat(api, HALF_DONE["move 2"]["request"]))["guest"]["table"] == "2"
    for party in parties:
        assert party.send("", method="DELETE").status_code == 204


def test_games_and_backup_write_nothing_and_lose_nothing_at_any_point_of_a_migration(
    source, target, saved, run, api_with, before_call, monkeypatch
):
    party = PARTIES["playoff"]
    overview = party["replies"][f"/parties/{party['id']}"]
    steps = [f"/games/{overview['tables'][0]['game']}", f"/parties/{party['id']}"]
    old.store(source.client, party)
    for step in [None, *steps]:
        assert not step or api_with(source.url).get(step).is_success
        before = contents(source, pattern="*")
        (listed,) = json.loads(run(source, "games", "--json"))
        assert listed["players"] == [*(f"Guest {n}" for n in range(1, 5)), "The boss"]
        assert [game["table"] for game in listed["games"]] == ["1", "2", None]
        assert "Saved 3 games and 1 party" in run(source, "backup", saved)
        assert contents(source, pattern="*") == before

    for step, reads_before in product(steps, range(4)):
        for server in (source, target):
            server.client.flushall()
        old.store(source.client, party)
        before_call(Archive, "read", reads_before, partial(api_with(source.url).get, step))
        assert "Saved 3 games and 1 party" in run(source, "backup", saved)
        monkeypatch.undo()
        run(target, "restore", saved)
        assert_opens_whole(api_with(target.url), party)


def test_a_backup_of_2_1_0_over_a_party_that_has_since_migrated(
    source, saved, run, api_with, before_call, monkeypatch
):
    old.save_backup(saved)
    old.store(source.client, stored := PARTIES["shared ref"])
    party, only = opened(api_with(source.url), stored), f"--only={stored['id']}"
    party.get("tokens")
    keys = set(source.client.keys())

    def plays_on():
        party.move("reset")
        party.tables["2"].roll("422356")
        party.move("guests", name="Zoe", table="new")

    plays_on()
    party.get("tokens")
    before = contents(source, pattern="*")
    assert "Kept 2 games and 1 party" in run(source, "restore", saved, only)
    assert contents(source, pattern="*") == before

    for name in ("run", "pipeline"):
        for calls_before in count():
            happened = before_call(Connection, name, calls_before, party.seating)
            run(source, "restore", saved, "--overwrite", only)
            monkeypatch.undo()
            assert_opens_whole(party.api, stored)
            assert set(source.client.keys()) == keys
            if not happened:
                break
            plays_on()


def test_a_backup_of_2_1_0_over_a_party_that_is_still_in_format_2(source, saved, run, api_with):
    old.store(source.client, stored := PARTIES["playoff"])
    playoff = stored["replies"][f"/parties/{stored['id']}"]["playoff"]
    later = contents(source, pattern=f"*{playoff}*")
    source.client.delete(*later)
    assert "Saved 2 games and 1 party" in run(source, "backup", saved)
    source.client.flushall()
    old.store(source.client, stored)
    before = contents(source)
    assert "Kept 2 games and 1 party" in run(source, "restore", saved)
    assert contents(source) == before

    run(source, "restore", saved, "--overwrite")
    assert opened(api_with(source.url), stored).get()["playoff"] is None
    assert all(stored["id"].encode() in key for key in contents(source))


def test_a_restore_keeps_the_games_of_format_2_that_have_outlived_their_party(
    source, saved, run, api_with
):
    old.save_backup(saved)
    old.store(source.client, stored := PARTIES["playoff"])
    source.client.delete(*source.client.keys(f"*{stored['id']}*"))
    said = run(source, "restore", saved, "--only", stored["id"])
    assert said.startswith("Restored 0 games and 1 party.\nKept 3 games already")
    assert_opens_whole(api_with(source.url), stored)
