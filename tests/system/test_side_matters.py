"""The log, the metrics and the viewers may fail. Play goes on."""

import os
import resource
import shutil
import signal
import socket
from pathlib import Path

import pytest

from tests.support.api import ENDLESS, streamed
from tests.support.servers import Gunicorn, RedisServer, eventually, lacking


@pytest.fixture
def rush(stack):
    """So many viewers ask for a stream before any has its answer."""

    def rush(server, table, count):
        address = ("127.0.0.1", server.port)
        viewers = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(count)]
        for viewer in viewers:
            viewer.sendall(f"GET {table.path}/stream HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        return viewers

    return rush


def status(viewer):
    return int(viewer.recv(4096).split()[1])


def test_a_full_disk_under_the_log(start_gunicorn, connect):
    if not Path("/dev/full").exists():
        lacking("This system has no /dev/full")
    with Path("/dev/full").open("w") as full:
        table = connect(start_gunicorn(options={"stderr": full})).create()
    assert [table.move("roll")["seq"] for _ in range(3)] == [1, 2, 3]


def test_a_log_that_nobody_reads(stack, start_gunicorn, connect):
    unread, pipe = os.pipe()
    stack.callback(lambda: (os.close(unread), os.close(pipe)))
    api = connect(start_gunicorn(options={"stderr": pipe}))
    api.headers["X-Request-ID"] = "x" * 64
    table = api.create(**ENDLESS)
    for _ in range(400):  # more lines than a pipe holds
        table.move("roll")
    assert table.get()["seq"] == 400


def test_a_cleaner_removes_the_temporary_folder(stack, redis_server, connect, tmp_path):
    server = Gunicorn(redis_server.url)
    server.env["TMPDIR"] = str(tmp_path)
    api = connect(stack.enter_context(server))
    api.headers["Connection"] = "close"
    table = api.create()
    for replace_the_worker in (False, True):
        eventually(lambda: shutil.rmtree(tmp_path, ignore_errors=True) or not tmp_path.exists())
        if replace_the_worker:
            os.kill(*server.workers, signal.SIGKILL)
            eventually(server.answers)
        table.move("skip")
        assert api.get("/metrics").is_success
        table.move("skip")
        assert server.metric('jinhua_moves_total{game="bobing"}') in (1, 2)


def test_400_viewers_at_once_on_a_fresh_worker(api, start_gunicorn, rush):
    server, table = start_gunicorn(), api.create()
    os.kill(*server.workers, signal.SIGKILL)  # the first worker has looked at Redis's settings
    eventually(server.answers)
    (worker,) = server.workers
    os.kill(worker, signal.SIGSTOP)
    viewers = rush(server, table, 400)
    os.kill(worker, signal.SIGCONT)
    assert {status(viewer) for viewer in viewers} == {200}


def test_with_few_open_files_viewers_leave_room_for_moves(start_gunicorn, connect, rush):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    # Neither a heartbeat nor an idle connection's timeout comes to the rescue.
    server = start_gunicorn(
        "--keep-alive=300", heartbeat_seconds=300, options={"preexec_fn": limit}
    )
    table = connect(server).create()
    viewers = rush(server, table, 400)
    assert {status(viewer) for viewer in viewers} == {200, 503}
    assert table.via(connect(server)).move("roll")["seq"] == 1
    assert connect(server).get("/table/any").is_success
    for viewer in viewers:
        viewer.close()
    eventually(lambda: server.metric("jinhua_open_streams") == 0)
    assert "Too many open files" not in server.log


def test_a_wait_whose_caller_hangs_up_gives_up_its_place(api, start_gunicorn):
    server, table = start_gunicorn(heartbeat_seconds=300), api.create()
    with socket.create_connection(("127.0.0.1", server.port)) as viewer:
        viewer.sendall(f"GET {table.path}/events?wait=30 HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        eventually(lambda: server.metric("jinhua_open_streams") == 1)
    eventually(lambda: server.metric("jinhua_open_streams") == 0, seconds=20)


@pytest.mark.parametrize("denied", ["resetchannels", "-publish", "-subscribe"])
def test_a_user_without_pub_sub_is_told_so_and_viewers_keep_up(
    stack, start_gunicorn, connect, denied
):
    redis = stack.enter_context(RedisServer())
    redis.client.execute_command("ACL", "SETUSER", "default", denied)
    server = start_gunicorn(url=redis.url, heartbeat_seconds=300)
    api = connect(server)
    table = api.create()
    with api.stream("GET", f"{table.path}/stream") as stream:
        events = streamed(stream.iter_lines())
        for _ in range(2):
            assert table.move("roll") == next(events)
    assert server.log.count("denies this user Pub/Sub") == 1
