"""A crash in the middle of a write, made by cutting Redis's append-only file short."""

import os
import re
import shlex
import signal
from contextlib import closing, contextmanager
from pathlib import Path

import click
import pytest
import redis
import yaml

from service.cli import torn_write
from service.cli.private_redis import PrivateRedis
from service.cli.redis_program import redis_program
from tests.support.api import ENDLESS, in_process, refusal
from tests.support.servers import ROOT, RedisServer, Serve, children, eventually, jinhua

MULTI = b"*1\r\n$5\r\nMULTI\r\n"


class Private:
    def __init__(self, program, folder):
        self.program, self.folder = program, folder

    @contextmanager
    def running(self):
        with closing(PrivateRedis(self.program, self.folder)) as private:
            private.start()
            with in_process(private.url) as api, redis.Redis.from_url(private.url) as api.redis:
                yield api


class Composed(RedisServer):
    """The command in compose.yaml. The image's entry point only gives up root, and runs Redis."""

    def start(self):
        entry_point = self.folder / "docker-entrypoint.sh"
        entry_point.write_text(f'#!/bin/sh\nexec "$@" --port 0 --unixsocket {self.socket}')
        entry_point.chmod(0o755)
        compose = yaml.safe_load((ROOT / "compose.yaml").read_text())
        command = [word.replace("$$", "$") for word in compose["services"]["redis"]["command"]]
        path = f"{self.folder}:{Path(redis_program(install=False)).parent}:{os.environ['PATH']}"
        self.spawn(command, self.client.ping, {"PATH": path})

    @contextmanager
    def running(self):
        self.start()
        try:
            with in_process(f"unix://{self.socket}") as api:
                yield api
        finally:
            self.stop()


@pytest.fixture(params=["private", "private 6.2", "compose"])
def store(request, tmp_path):
    if request.param == "private":
        yield Private(redis_program(install=False), tmp_path)
    elif request.param == "private 6.2":
        yield Private(str(request.getfixturevalue("redis_6_2")), tmp_path)
    else:
        with Composed() as composed:
            composed.stop()
            if not (composed.folder / "appendonlydir").exists():
                pytest.skip("compose.yaml runs Redis 8, whose files are laid out otherwise")
            yield composed


def journal(folder):
    return max(folder.glob("appendonlydir/*.incr.aof"), default=folder / "appendonly.aof")


def tear(folder):
    """In the transaction's last command, after its RPUSH."""
    os.truncate(journal(folder), journal(folder).stat().st_size - 26)


def cuts(written):
    """Lengths that end in the last transaction: in each of its commands, and between them."""
    first = written.rindex(MULTI)
    starts = [first + found.start() for found in re.finditer(rb"\*\d+\r\n\$", written[first:])]
    return [first + 2, *(start + 13 for start in starts[1:]), starts[-1]]


def test_wherever_the_last_move_is_torn_play_goes_on_through_two_restarts(store):
    with store.running() as api:
        doomed, table = api.create(), api.create(**ENDLESS)
        answered = [table.move("roll") for _ in range(3)][:2]
    written = journal(store.folder).read_bytes()
    for length in cuts(written):
        journal(store.folder).write_bytes(written[:length])
        with store.running() as api:
            assert doomed.via(api).send("", method="DELETE").status_code == 204
            later = table.via(api).move("roll", salt="later")
        with store.running() as api:
            assert table.via(api).events() == [*answered, later]
            assert table.via(api).move("roll")["seq"] == 4
            assert refusal(api.get(doomed.path)) == (404, "not_found")


@pytest.mark.parametrize("store", ["private", "private 6.2"], indirect=True)
def test_a_cut_at_any_byte_takes_the_last_transaction_and_no_more(store):
    with store.running() as api:
        table = api.create()
        before = journal(store.folder).read_bytes()
        table.send("roll", key="last")
    written = journal(store.folder).read_bytes()
    assert written.removeprefix(before).startswith(MULTI)
    for length in range(len(before), len(written) + 1):
        journal(store.folder).write_bytes(written[:length])
        torn_write.set_aside(store.folder)
        assert journal(store.folder).read_bytes() == (written if length == len(written) else before)


@pytest.mark.parametrize("zeros", [0, 4096])
def test_a_game_deleted_after_the_tear_stays_deleted(store, zeros):
    with store.running() as api:
        table = api.create()
        table.move("roll")
    tear(store.folder)
    torn = journal(store.folder).read_bytes() + bytes(zeros)
    journal(store.folder).write_bytes(torn)
    with store.running() as api:
        assert table.via(api).send("", method="DELETE").status_code == 204
    with store.running() as api:
        assert refusal(api.get(table.path)) == (404, "not_found")
    (aside,) = store.folder.glob("torn-write-*")
    assert aside.read_bytes() == torn[torn.rindex(MULTI) :]


@pytest.mark.parametrize("damage", [b"#$%^&\r\n", b"$99999\r\n"], ids=["noise", "a length"])
def test_damage_before_an_answered_move_is_never_cut_away(store, damage):
    with store.running() as api:
        api.create().move("roll")
    damaged = journal(store.folder).read_bytes().replace(b"$5\r\nRPUSH", damage + b"RPUSH", 1)
    journal(store.folder).write_bytes(damaged)
    failure = pytest.raises((click.ClickException, AssertionError), match=r"is damaged|at once")
    with failure, store.running():
        pass
    assert journal(store.folder).read_bytes() == damaged


@pytest.mark.parametrize("store", ["private"], indirect=True)
def test_lone_commands_are_cut_only_if_torn_and_last(store):
    with store.running() as api:
        for name in ("first", "second"):
            api.redis.set(name, "value")
    written = journal(store.folder).read_bytes()
    journal(store.folder).write_bytes(written.replace(b"$5\r\nfirst", b"$95\r\nfirst"))
    with pytest.raises(click.ClickException, match="is damaged"), store.running():
        pass
    journal(store.folder).write_bytes(written[:-3])
    with store.running() as api:
        assert api.redis.keys() == [b"first"]


@pytest.mark.parametrize("store", ["private", "private 6.2"], indirect=True)
@pytest.mark.parametrize("kept", [9, 90])
def test_the_first_write_after_a_rewrite_is_torn(store, kept):
    with store.running() as api:
        table = api.create(**ENDLESS)
        answered = table.move("roll")
        api.redis.bgrewriteaof()
        eventually(lambda: not api.redis.info()["aof_rewrite_in_progress"])
        size = journal(store.folder).stat().st_size
        table.move("roll")
    os.truncate(journal(store.folder), size + kept)
    with store.running() as api:
        later = table.via(api).move("roll", salt="later")
    with store.running() as api:
        assert table.via(api).events() == [answered, later]


def test_the_supervisor_mends_it_while_a_worker_keeps_knocking(stack, connect):
    serve = stack.enter_context(Serve("--workers=1"))
    table = connect(serve).create(**ENDLESS)
    answered = [table.move("roll") for _ in range(3)][:2]

    def kill_redis():
        (pid,) = [pid for pid, name in children(serve.process.pid).items() if "-server" in name]
        os.kill(pid, signal.SIGKILL)

    def roll(key):
        eventually(lambda: table.send("roll", {"salt": key}, key=key).is_success)
        return table.send("roll", {"salt": key}, key=key).json()

    tear(serve.data)
    for key in ("third", "fourth"):
        kill_redis()
        answered.append(roll(key))
    assert table.events() == answered
    assert [event["seq"] for event in answered] == [1, 2, 3, 4]
    assert serve.log.count("last write unfinished") == 1


def test_play_mends_it_too(tmp_path):
    first = jinhua("play", "bobing", f"--data-dir={tmp_path}", "--seed=中秋", typed="\n" * 10)
    _, *resume = shlex.split(first.stdout.split("To go on: ")[1])
    tear(tmp_path / "play")
    assert "last write unfinished" in jinhua(*resume, typed="\n\n").stderr
    last = jinhua(*resume, typed="\n")
    assert (last.returncode, last.stderr) == (0, "")
