"""What is deleted leaves the data folder. These tests search the folder's bytes."""

import os
import re
import signal
from contextlib import suppress

import pytest

from service.cli import client
from service.cli.private_redis import maintenance
from service.cli.private_redis.program import redis_program
from tests.support.campaigns import create_campaign
from tests.support.data_folder import Private, journal, tear
from tests.support.parties import create_party
from tests.support.servers import children, eventually

# Redis compresses its snapshots, by references to earlier bytes. No three bytes of these texts
# occur earlier in a game, so they are written out. The first test checks that a search finds them.
NAME, REF, KEPT = "龘靐齉爨", "QZXJ~WVK^HY", "Þórðrœ"
GUESTS = [{"name": NAME, "ref": REF}, "Bob"]


def found_in(folder):
    content = b""
    for file in folder.rglob("*"):
        with suppress(OSError):  # a socket, a folder, or a file that has just gone
            content += file.read_bytes()
    return {text for text in (NAME, REF, KEPT) if text.encode()[2:-2] in content}


def rewrite(api):
    api.redis.bgrewriteaof()
    eventually(lambda: not api.redis.info()["aof_rewrite_in_progress"])


def delete(party):
    assert party.send("", method="DELETE").status_code == 204


@pytest.fixture
def private(tmp_path):
    return Private(redis_program(install=False), tmp_path / "data")


@pytest.fixture
def soon(monkeypatch):
    assert maintenance._ERASURE_SECONDS <= 30  # so that a second round is within the minute too
    monkeypatch.setattr(maintenance, "_ERASURE_SECONDS", 0.1)


def test_a_clean_stop_erases_a_party_from_the_snapshot_and_the_writes_after_it(store):
    with store.running() as api:
        kept, party = api.create([KEPT, "Bob"]), create_party(api, GUESTS)
        rewrite(api)
        eventually(lambda: len(list(store.folder.glob("appendonlydir/*.aof"))) <= 1)
        assert found_in(store.folder) == {NAME, REF, KEPT}
        party.tables["1"].move("roll")
        party.move("reset")
        delete(party)
        assert len(api.redis.keys()) == len(api.redis.keys(f"*{kept.id}*"))
    assert found_in(store.folder) == {KEPT}
    with store.running() as api:
        assert kept.via(api).move("roll")["seq"] == 1


@pytest.mark.parametrize("store", ["private", "private 6.2"], indirect=True)
def test_deleted_and_expired_games_are_erased_while_play_goes_on(store, soon):
    with store.running() as api:
        kept, party = api.create([KEPT, "Bob"]), create_party(api, GUESTS)
        delete(party)
        eventually(lambda: found_in(store.folder) == {KEPT})

        campaign = create_campaign(api)
        campaign.move("roll", player=REF, name=NAME)
        assert found_in(store.folder) == {NAME, REF, KEPT}
        delete(campaign)
        eventually(lambda: found_in(store.folder) == {KEPT})

        game = api.create([NAME, "Bob"])
        assert NAME in found_in(store.folder)
        for key in api.redis.keys(f"*{game.id}*"):
            api.redis.pexpire(key, 50)
        eventually(lambda: found_in(store.folder) == {KEPT})
        assert kept.move("roll")["seq"] == 1


def test_an_expired_game_is_found_among_many_that_have_not_expired(private):
    with private.running() as api:
        game = api.create([NAME, "Bob"])
        api.redis.eval("for n = 1, 20000 do redis.call('SET', 'other' .. n, '', 'EX', 999) end", 0)
        for key in api.redis.keys(f"*{game.id}*"):
            api.redis.pexpire(key, 1)
    assert not found_in(private.folder)


def test_other_keys_come_and_go_without_a_rewrite(private):
    with private.running() as api:
        api.create().move("roll")
        assert api.get("/readyz").is_success
        api.service.store.count("192.0.2.1", 1, 1)
        eventually(lambda: api.redis.dbsize() == 2)
        written = journal(private.folder).read_bytes()
    assert re.search(rb"(DEL|UNLINK)\s+\S+\s+jinhua:rate", written)
    assert journal(private.folder).read_bytes().startswith(written)


@pytest.mark.parametrize("store", ["private", "private 6.2"], indirect=True)
def test_a_crash_in_the_rewrite_is_made_good_by_the_next_start(store):
    with store.running() as api:
        api.create([KEPT, "Bob"])
        party = create_party(api, GUESTS)
        api.redis.config_set("rdb-key-save-delay", 1_000_000)
        api.redis.bgrewriteaof()
        eventually(lambda: list(store.folder.glob("temp-*")))
        delete(party)
        os.killpg(api.redis.info()["process_id"], signal.SIGKILL)
    assert NAME in found_in(store.folder)
    with store.running() as api:
        eventually(lambda: found_in(store.folder) == {KEPT})
        assert not list(store.folder.glob("temp-*"))


def test_a_rewrite_that_fails_is_reported_and_made_again(private, soon, capfd):
    with private.running() as api:
        api.create([KEPT, "Bob"])
        api.redis.config_set("rdb-key-save-delay", 10_000_000)
        delete(create_party(api, GUESTS))
        (rewriter,) = eventually(lambda: children(api.redis.info()["process_id"]))
        api.redis.config_set("rdb-key-save-delay", 0)
        os.kill(rewriter, signal.SIGKILL)
        eventually(lambda: found_in(private.folder) == {KEPT})
    assert "a rewrite failed" in capfd.readouterr().err


def test_a_stop_does_not_trust_a_rewrite_that_began_before_the_deletion(private):
    with private.running() as api:
        api.create([KEPT, "Bob"])
        party = create_party(api, GUESTS)
        api.redis.config_set("rdb-key-save-delay", 100_000)
        api.redis.bgrewriteaof()
        delete(party)
    assert found_in(private.folder) == {KEPT}


def test_a_torn_write_goes_with_its_game(store):
    with store.running() as api:
        game = api.create()
        game.move("players", name=NAME)
    tear(store.folder)
    with store.running() as api:
        (torn,) = store.folder.glob("torn-write-*")
    assert NAME.encode() in torn.read_bytes()
    with store.running() as api:
        delete(game.via(api))
    assert not found_in(store.folder)


def test_a_torn_write_of_a_game_that_does_not_exist_goes_too(private):
    with private.running() as api:
        api.create([NAME, "Bob"])
    tear(private.folder)
    with private.running():
        pass
    assert not found_in(private.folder)


def test_what_a_restore_overwrites_is_erased(private, run, tmp_path):
    backup, folder = tmp_path / "backup", f"--data-dir={private.folder}"
    with private.running() as api:
        party = create_party(api)
    run(None, "backup", backup, folder)
    with private.running() as api:
        party.via(api).move("guests", name=NAME, ref=REF, table="9")
    assert found_in(private.folder) == {NAME, REF}
    run(None, "restore", backup, "--overwrite", folder)
    assert not found_in(private.folder)


def test_the_folder_of_play_is_looked_after_while_it_waits_for_a_key(tmp_path, soon):
    with client.local(tmp_path, False, {}) as api:
        game = api.post("/games", {"players": [NAME, "Bob"]})
        assert NAME in found_in(tmp_path / "play")
        host = {"Authorization": f"Bearer {game['tokens']['host']}"}
        assert api._http.delete(f"/games/{game['id']}", headers=host).status_code == 204
        eventually(lambda: not found_in(tmp_path / "play"))
