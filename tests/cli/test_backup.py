"""`jinhua backup` and `jinhua restore`."""

import json
import os
import signal
import subprocess
import time
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
import redis

from service.store.archive import Archive, ConcurrentChange
from service.store.connection import Connection
from tests.support.api import ENDLESS, Table, ok
from tests.support.crowd import Crowd
from tests.support.servers import BIN, ROOT, Serve, alive, children, eventually
from tests.support.stored import contents

SAMPLE = ROOT / "tests/fixtures/backup-format-1.jinhua"
FOREIGN = "f" * 32


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.jinhua"


def plant(client, game_id=FOREIGN, entries=1_201):
    """A game of a later release: binary, of many pieces, and with a key more."""
    fields = {b"format": b"99"} | {b"\xff%d" % n: b"\0\r\n%d" % n for n in range(entries)}
    client.hset(f"jinhua:{{{game_id}}}:game", mapping=fields)
    client.rpush(f"jinhua:{{{game_id}}}:log", *(b"\xc1%d" % n for n in range(entries)))
    client.set(f"jinhua:{{{game_id}}}:plan", b"\xfe")


def test_games_of_any_format_come_back_whole_with_their_expiry(
    source, target, file, run, api_with, monkeypatch
):
    monkeypatch.setenv("JINHUA_KEEP_DAYS", "90")
    keyed = {"json": {"players": 2}, "headers": {"Idempotency-Key": str(uuid4())}}
    api = api_with(source.url)
    table = Table(api, api.post("/games", **keyed).json())
    roll = ok(table.send("roll", key="first"))
    plant(source.client)
    expiring, expiry = f"jinhua:{{{table.id}}}:log", 4_000_000_000
    source.client.expireat(expiring, expiry)

    assert "Saved 2 games" in run(source, "backup", file)
    assert file.stat().st_mode & 0o777 == 0o600
    assert run(target, "restore", file) == "Restored 2 games.\n"
    assert contents(target, pattern="*") == contents(source, pattern="*")
    assert target.client.ttl(expiring) + time.time() == pytest.approx(expiry, abs=60)
    assert target.client.ttl(f"jinhua:{{{FOREIGN}}}:log") == -1
    restored = table.via(api_with(target.url))
    assert restored.api.post("/games", **keyed).json()["id"] == table.id
    assert ok(restored.send("roll", key="first")) == roll
    assert restored.move("roll")["seq"] == 2


def test_the_sample_restores_into_a_new_folder_of_the_oldest_redis(
    tmp_path, redis_6_2, monkeypatch, run
):
    monkeypatch.setenv("PATH", f"{Path(redis_6_2).parent}:{os.environ['PATH']}")
    folder = f"--data-dir={tmp_path / 'new'}"
    assert run(None, "restore", SAMPLE, folder) == "Restored 2 games.\n"
    listed = json.loads(run(None, "games", "--json", folder))
    assert {(game["title"], game["state"]) for game in listed} == {
        ("中秋", "playing"),
        ("Cards", "final"),
    }
    assert (tmp_path / "new/appendonly.aof").exists()


def test_the_sample_plays_on(target, run, api_with):
    run(target, "restore", SAMPLE)
    (game,) = json.loads(run(target, "games", "--json", "中秋"))
    api = api_with(target.url)
    assert api.get(f"/games/{game['id']}/events").json()["events"][0]["dice"] == [2, 1, 2, 4, 2, 6]
    assert api.post(f"/games/{game['id']}/roll").json()["seq"] == 4


def test_to_a_cluster_and_back(source, target, cluster, file, run):
    for number in range(12):
        plant(source.client, f"{number:032x}", entries=3)
    run(source, "backup", file)
    run(cluster[0], "restore", file)
    assert all(node.client.keys("jinhua:{0000*") for node in cluster)
    run(cluster[1], "backup", file)
    run(target, "restore", file)
    assert contents(target, pattern="jinhua:{0000*") == contents(source)


def test_each_game_is_copied_as_it_was_at_one_moment(
    source, target, file, run, api_with, start_gunicorn, connect
):
    table = connect(start_gunicorn(url=source.url)).create(**ENDLESS)
    restored = table.via(api_with(target.url))
    with Crowd([table]) as crowd:
        for _ in range(8):
            run(source, "backup", file)
            run(target, "restore", "--overwrite", file)
            results, events = restored.assert_books_balance()
            assert target.client.llen(f"jinhua:{{{table.id}}}:log") == results["seq"] + 1
    for _, roll in crowd.answered:
        if abs(roll["seq"] - len(events)) < 3:
            again = restored.send("roll", {"salt": roll["salt"]}, key=roll["salt"])
            assert ("Idempotent-Replayed" in again.headers) == (roll in events)


def test_a_log_may_grow_while_it_is_read_but_not_be_replaced(source):
    plant(source.client)
    log = f"jinhua:{{{FOREIGN}}}:log"
    with closing(Connection(source.url)) as connection:
        growing, replaced = (Archive(connection).read(FOREIGN, ["log"]).pieces for _ in range(2))
        source.client.rpush(log, "later")
        assert sum(len(piece.items) for piece in growing) == 1_201
        source.client.lset(log, 1_200, "another")
        with pytest.raises(ConcurrentChange):
            list(replaced)


def test_nothing_is_overwritten_unless_told_and_then_viewers_hear(source, file, run, api_with):
    one, other = (api_with(source.url).create() for _ in range(2))
    run(source, "backup", file)
    for table in (one, other):
        table.move("roll")
    source.client.set(f"jinhua:{{{one.id}}}:later", "x")
    before = contents(source)
    assert "Kept 2 games" in run(source, "restore", file)
    assert "has no game 'abc'" in run(source, "restore", file, "--only=abc", status=1)
    assert contents(source) == before
    with source.client.pubsub() as viewer:
        viewer.subscribe(f"jinhua:{{{one.id}}}:game")
        viewer.get_message(timeout=30)
        assert "Restored 1 game." in run(source, "restore", file, "--overwrite", f"--only={one.id}")
        assert viewer.get_message(timeout=30)["type"] == "message"
    assert (one.get()["seq"], other.get()["seq"], source.client.dbsize()) == (0, 1, 4)


def test_a_target_keeps_its_secret_and_an_expired_copy_replaces_nothing(
    source, target, file, run, monkeypatch
):
    for server in (source, target):
        plant(server.client, entries=3)
        server.client.set("jinhua:secret", server.port)
    source.client.expire(f"jinhua:{{{FOREIGN}}}:game", 1_000)
    run(source, "backup", file)
    before, later = contents(target, pattern="*"), time.time() + 2_000
    monkeypatch.setattr(time, "time", lambda: later)
    monkeypatch.setenv("JINHUA_KEEP_DAYS", "90")
    said = run(target, "restore", "--overwrite", file)
    assert "Left out 1 game" in said
    assert "keeps its own secret" in said
    assert contents(target, pattern="*") == before


def test_a_bad_file_gets_one_line_and_nothing_is_restored(target, file, run):
    whole = SAMPLE.read_bytes()
    for content, complaint in [
        (whole[:-1], "damaged or cut short"),
        (whole[:20], "damaged or cut short"),
        (whole[:-40] + b"?" + whole[-39:], "damaged or cut short"),
        (whole + b"\n", "damaged or cut short"),
        (whole.replace(b"backup 1", b"backup 3"), "in backup format 3. Upgrade"),
        (b"REDIS0011", "is not a backup"),
        (b"", "is not a backup"),
    ]:
        file.write_bytes(content)
        (line,) = run(target, "restore", file, status=1).splitlines()
        assert complaint in line
    assert "No such file" in run(target, "restore", file.with_name("none"), status=1)
    assert target.client.dbsize() == 0


def test_a_backup_that_fails_harms_no_file(source, file, run, tmp_path):
    file.write_text("my notes")
    assert "exists and is not a backup" in run(source, "backup", file, status=1)
    assert "No such file" in run(source, "backup", tmp_path / "none/file", status=1)
    file.write_bytes(SAMPLE.read_bytes())
    assert "No games are kept" in run(None, "backup", file, f"--data-dir={tmp_path}/x", status=1)
    source.client.sadd(f"jinhua:{{{FOREIGN}}}:guests", "Ann")
    assert "cannot copy a set" in run(source, "backup", file, status=1)
    source.stop()
    assert "The Redis at REDIS_URL failed" in run(source, "backup", file, status=1)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], SAMPLE.read_bytes())


@pytest.fixture
def large_backup(source, file, run):
    plant(source.client, entries=60_000)
    run(source, "backup", file)
    return file


def frozen_while_staging(stack, client, *words, **env):
    pipes = {"stdout": subprocess.PIPE, "text": True, "env": os.environ | env}
    restore = stack.enter_context(subprocess.Popen([BIN / "jinhua", "restore", *words], **pipes))
    stack.callback(restore.kill)
    eventually(lambda: client.keys("jinhua:restoring:*"))
    restore.send_signal(signal.SIGSTOP)
    assert client.keys("jinhua:{*") == []
    return restore


def test_a_killed_restore_shows_no_part_of_a_game_and_can_be_repeated(
    source, target, large_backup, stack, run
):
    frozen_while_staging(stack, target.client, large_backup, REDIS_URL=target.url).kill()
    assert run(target, "restore", large_backup) == "Restored 1 game.\n"
    assert contents(target, pattern="*") == contents(source)


def test_serve_takes_the_folder_over_from_a_restore_which_goes_on(
    source, large_backup, stack, connect, run
):
    serve = Serve()
    # A client made from a URL does not back off, which could outlast the whole restore.
    serve.client = stack.enter_context(redis.Redis.from_url(f"unix://{serve.data}/redis.sock"))
    restore = frozen_while_staging(stack, serve.client, large_backup, f"--data-dir={serve.data}")
    started = children(restore.pid)
    stack.enter_context(serve)
    restore.send_signal(signal.SIGCONT)
    assert (restore.communicate(timeout=60)[0], restore.returncode) == ("Restored 1 game.\n", 0)
    assert contents(serve) == contents(source)
    assert not any(map(alive, started))
    assert connect(serve).create().move("roll")["seq"] == 1
    assert "Saved 2 games" in run(None, "backup", large_backup, f"--data-dir={serve.data}")
    assert "Starting it again" not in serve.log


def test_progress_is_shown(source, file, run):
    source.client.mset({f"jinhua:{{{number:032x}}}:game": "x" for number in range(1_001)})
    assert "1,000 of 1,001 games" in run(source, "backup", file)
