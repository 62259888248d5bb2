"""`games`, `backup` and `restore` on parties."""

import json
from functools import partial
from itertools import count
from urllib.parse import urlsplit

import pytest

from service.referee.lifecycle import GameLifecycle
from service.store.archive import Archive
from tests.support.api import ok
from tests.support.parties import create_party, staff


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved"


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


def test_a_party_is_restored_whole_and_back_to_how_it_was(source, target, saved, run, api_with):
    api = api_with(source.url)
    party, other = (create_party(api, 4, table_size=2) for _ in range(2))
    api.create()
    party.tables["1"].move("autoplay")
    party.move("end", force=True)
    party.move("playoff", players=["00001", "00003"])
    assert "Saved 6 games and 2 parties" in run(source, "backup", saved)
    assert run(target, "restore", saved, "--only", party.id) == "Restored 3 games and 1 party.\n"
    restored = party.via(api_with(target.url))
    assert (restored.get(), restored.get("results")) == (party.get(), party.get("results"))
    assert "Kept 3 games and 1 party" in run(target, "restore", saved)

    before, keys = other.get(), set(source.client.keys())
    other.move("guests", name="Zoe", table="9")
    other.move("end", force=True)
    other.move("playoff", players=["00001", "00003"])
    run(source, "restore", saved, "--overwrite", "--only", other.id)
    assert (other.get(), set(source.client.keys())) == (before, keys)


def test_a_party_that_changes_at_any_point_of_a_backup_opens_or_is_left_out(
    source, target, saved, run, api_with, monkeypatch
):
    api, elsewhere, read = api_with(source.url), api_with(target.url), Archive.read

    def restored(party, change, reads_before):
        reads = count()

        def with_the_change(*args):
            if next(reads) == reads_before:
                change()
            return read(*args)

        monkeypatch.setattr(Archive, "read", with_the_change)
        run(source, "backup", saved)
        for server in (source, target):
            server.client.flushall()
        run(target, "restore", saved)
        return party.via(elsewhere)

    for reads_before in range(4):  # of the party, its playoff and its two tables
        party = create_party(api, 4, table_size=2)
        move = {"route": "move", "body": {"ref": "00001", "table": "9"}, "key": "move"}
        party = restored(party, partial(party.send, **move), reads_before)
        ok(party.send(**move))
        assert party.seating() == {"1": ["Guest 2"], "2": ["Guest 3", "Guest 4"], "9": ["Guest 1"]}

        party = create_party(api, 4, table_size=2)
        restored(party, partial(party.send, "", method="DELETE"), reads_before)
        assert target.client.keys("jinhua:{*") == []


def test_a_creation_that_the_backup_cut_across_is_finished_by_its_repeat(
    source, target, saved, run, api_with, monkeypatch
):
    create, keyed = GameLifecycle.create_in_party, {"Idempotency-Key": "a key of enough characters"}
    request = {"url": "/parties", "json": {"guests": staff(6), "table_size": 2}, "headers": keyed}

    def with_a_backup(*args):
        monkeypatch.undo()
        create(*args)
        assert "Saved 1 game and 1 party" in run(source, "backup", saved)

    monkeypatch.setattr(GameLifecycle, "create_in_party", with_a_backup)
    created = api_with(source.url).post(**request).json()
    run(target, "restore", saved)
    api = api_with(target.url)
    assert ok(api.get(f"/parties/{created['id']}"))["tables"] == created["tables"][:1]
    assert api.post(**request).json()["tables"] == created["tables"]
