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

from service.cli.child_process import ChildProcess
from service.cli.private_redis.program import redis_program
from service.cli.private_redis.server import PrivateRedis
from service.engine.bobing.rules import TIERS

WORKERS, SEATS = 2, 10
ENDLESS = {"prizes": dict.fromkeys(TIERS, 1_000) | {"zhuangyuan": 1}, "rules": {"sweep": "none"}}


class Table(NamedTuple):
    """A protected game, and the header that each of its roles sends."""

    path: str
    as_host: str
    as_seats: list[str]


class Party(NamedTuple):
    path: str
    as_organiser: str
    tables: list[Table]


def guests(tables: int) -> list[dict[str, str]]:
    return [
        {"name": f"林小禾{number}", "ref": f"{number:05}", "group": f"第{number % 12}部"}
        for number in range(tables * SEATS)
    ]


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
        made = self.post("/games", **{"players": SEATS, "protected": True, **setup})
        return _table(made["id"], made["tokens"])

    def new_party(self, tables: int, **setup: object) -> Party:
        made = self.post("/parties", guests=guests(tables), **setup)

        def table(game: str, host: str) -> Table:
            as_host = {"Authorization": f"Bearer {host}"}
            return _table(game, self.http.get(f"/games/{game}/tokens", headers=as_host).json())

        seated = [table(each["game"], each["host"]) for each in made["tokens"]["tables"]]
        return Party(f"/parties/{made['id']}", _as(made["tokens"]["organiser"]), seated)

    def keys(self, game: str) -> list[str]:
        return [f"jinhua:{{{game.removeprefix('/games/')}}}:{part}" for part in ("game", "log")]

    def another(
        self, config: str = "service.gunicorn_conf", workers: int = WORKERS
    ) -> AbstractContextManager["Rig"]:
        """Another server on the same Redis."""
        return _gunicorn(self.store, config, workers)


def _table(game: str, tokens: dict[str, Any]) -> Table:
    seats = [_as(each["token"]) for each in tokens["seats"]]
    return Table(f"/games/{game}", _as(tokens["host"]), seats)


def _as(token: str) -> str:
    return f"Authorization: Bearer {token}"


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
    # A bulk fill turns Redis's file off, and a worker that started meanwhile would stop the server.
    env["JINHUA_ACCEPT_LOSS"] = "1"
    with ExitStack() as running:
        log = running.enter_context((store.folder / "log").open("a"))
        with socket.create_server(("127.0.0.1", 0), backlog=2_048) as listener:
            # Gunicorn sets this too late for our first connection, whose replies would wait 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            port = listener.getsockname()[1]
            pid_file = store.folder / f"{port}.pid"
            command = [sys.executable, "-m", "gunicorn", "-c", f"python:{config}"]
            command += [f"--bind=fd://{listener.fileno()}", f"--workers={workers}"]
            command += [f"--pid={pid_file}"]
            running.callback(
                ChildProcess(command, env=env, pass_fds=[listener.fileno()], stderr=log).stop
            )
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False)
        running.enter_context(http).get("/healthz")
        client = running.enter_context(redis.Redis.from_url(store.url))
        yield Rig(port, int(pid_file.read_text()), http, client, store)
