"""One private Redis, with the service and the baseline on it."""

import os
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import redis

from service.cli.child import Child
from service.cli.private_redis import PrivateRedis
from service.cli.redis_program import redis_program

WORKERS = 2


class Rig(NamedTuple):
    port: int
    baseline_port: int
    master_pid: int
    http: httpx.Client
    redis: redis.Redis

    def post(self, path: str, **body: object) -> Any:
        return self.http.post(path, json=body).raise_for_status().json()

    def new_game(self, **setup: object) -> str:
        return f"/games/{self.post('/games', players=10, **setup)['id']}"


@contextmanager
def rig() -> Iterator[Rig]:
    with ExitStack() as running:
        # Beside the code, since /tmp is often in memory, where fsync costs nothing.
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(".bench", dir=".")))
        store = PrivateRedis(redis_program(install=False), folder)
        running.callback(store.close)
        store.start()
        log = running.enter_context((folder / "log").open("w"))
        env = {name: value for name, value in os.environ.items() if not name.startswith("JINHUA_")}
        env |= {"REDIS_URL": store.url, "JINHUA_RATE_LIMIT": "1000000"}

        def gunicorn(config: str) -> int:
            with socket.create_server(("127.0.0.1", 0), backlog=2_048) as listener:
                command = [sys.executable, "-m", "gunicorn", "-c", f"python:{config}"]
                command += [f"--bind=fd://{listener.fileno()}", f"--workers={WORKERS}"]
                command += [f"--pid={folder / config}"]
                child = Child(command, env=env, pass_fds=[listener.fileno()], stderr=log)
                running.callback(child.stop)
                return int(listener.getsockname()[1])

        port, baseline_port = gunicorn("service.gunicorn_conf"), gunicorn("bench.baseline")
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False)
        running.enter_context(http).get("/readyz").raise_for_status()
        master_pid = int((folder / "service.gunicorn_conf").read_text())
        client = running.enter_context(redis.Redis.from_url(store.url))
        yield Rig(port, baseline_port, master_pid, http, client)
