"""One private Redis, with the service and the baseline on it."""

import os
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import redis

from service.cli.child import Child
from service.cli.private_redis import PrivateRedis
from service.cli.redis_program import redis_program
from service.engine.bobing.rules import TIERS

WORKERS = 2
ENDLESS = {"prizes": dict.fromkeys(TIERS, 1_000) | {"zhuangyuan": 1}, "rules": {"sweep": "none"}}


class Table(NamedTuple):
    """A protected game, and the header that each of its roles sends."""

    path: str
    as_host: str
    as_seats: list[str]


class Rig(NamedTuple):
    port: int
    master_pid: int
    http: httpx.Client
    redis: redis.Redis
    store: PrivateRedis

    def post(self, path: str, **body: object) -> Any:
        return self.http.post(path, json=body).raise_for_status().json()

    def new_game(self, **setup: object) -> str:
        return f"/games/{self.post('/games', **{'players': 10, **setup})['id']}"

    def new_table(self, **setup: object) -> Table:
        made = self.post("/games", **{"players": 10, "protected": True, **setup})
        tokens = [made["tokens"]["host"], *(each["token"] for each in made["tokens"]["seats"])]
        host, *seats = (f"Authorization: Bearer {token}" for token in tokens)
        return Table(f"/games/{made['id']}", host, seats)

    def keys(self, game: str) -> list[str]:
        return [f"jinhua:{{{game.removeprefix('/games/')}}}:{part}" for part in ("game", "log")]

    def another(
        self, config: str = "service.gunicorn_conf", workers: int = WORKERS
    ) -> AbstractContextManager["Rig"]:
        """Another server on the same Redis."""
        return _gunicorn(self.store, config, workers)


@contextmanager
def rig() -> Iterator[Rig]:
    with ExitStack() as running:
        # Beside the code, since /tmp is often in memory, where fsync costs nothing.
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(".bench", dir=".")))
        store = PrivateRedis(redis_program(install=False), folder)
        running.callback(store.close)
        store.start()
        yield running.enter_context(_gunicorn(store, "service.gunicorn_conf", WORKERS))


@contextmanager
def _gunicorn(store: PrivateRedis, config: str, workers: int) -> Iterator[Rig]:
    env = {name: value for name, value in os.environ.items() if not name.startswith("JINHUA_")}
    env |= {"REDIS_URL": store.url, "JINHUA_RATE_LIMIT": "1000000"}
    with ExitStack() as running:
        log = running.enter_context((store.folder / "log").open("a"))
        with socket.create_server(("127.0.0.1", 0), backlog=2_048) as listener:
            port = listener.getsockname()[1]
            pid_file = store.folder / f"{port}.pid"
            command = [sys.executable, "-m", "gunicorn", "-c", f"python:{config}"]
            command += [f"--bind=fd://{listener.fileno()}", f"--workers={workers}"]
            command += [f"--pid={pid_file}"]
            running.callback(Child(command, env=env, pass_fds=[listener.fileno()], stderr=log).stop)
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False)
        running.enter_context(http).get("/healthz")
        client = running.enter_context(redis.Redis.from_url(store.url))
        yield Rig(port, int(pid_file.read_text()), http, client, store)
