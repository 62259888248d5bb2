"""Connects an operator's command to REDIS_URL, or to the data folder even if nothing serves it."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import ParamSpec, TypeVar

import click

from service.cli import options
from service.cli.child_process import interrupt_once
from service.cli.private_redis import disk
from service.cli.private_redis.program import redis_program
from service.cli.private_redis.server import PrivateRedis, url_of
from service.party.reader import PartyReader
from service.referee.reader import Reader
from service.store.archive import Archive, ConcurrentChange
from service.store.campaign_archive import CampaignArchive
from service.store.connection import Connection
from service.store.errors import StoreUnavailable
from service.store.games import Store, UnreadableData

P = ParamSpec("P")
T = TypeVar("T")

_TIMEOUT_SECONDS = 15
_RETRY_SECONDS = 0.5  # A `serve` that has just shut our Redis down starts its own in this time.


class AdminConnection:
    def __init__(self, connection: Connection, ensure_running: Callable[[], object]) -> None:
        self.store, self.archive = Store(connection), Archive(connection)
        self.parties = PartyReader(self.store, Reader(self.store, self.archive))
        self.campaigns = CampaignArchive(connection)
        self._ensure_running = ensure_running

    def retrying(self, step: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls `step`, and calls it again if Redis restarts or a game changes meanwhile."""
        failing_since = None
        while True:
            try:
                return step(*args, **kwargs)
            except StoreUnavailable as error:
                if failing_since is None or "loading the dataset" in str(error):
                    failing_since = time.monotonic()
                if time.monotonic() - failing_since > _TIMEOUT_SECONDS:
                    raise
                if not isinstance(error, ConcurrentChange):
                    time.sleep(_RETRY_SECONDS)
                    self._ensure_running()


@contextmanager
def admin_connection(data_dir: Path, *, create: bool = False) -> Iterator[AdminConnection]:
    settings = options.settings()
    interrupt_once()
    try:
        with ExitStack() as stack:
            if settings.redis_url:
                connection = Connection(
                    settings.redis_url, settings.replicas, accept_loss=settings.accept_loss
                )
                Store(stack.enter_context(closing(connection))).ping()
                yield AdminConnection(connection, lambda: None)
            else:
                yield _connect_to_folder(data_dir, stack, create=create)
    except StoreUnavailable as error:
        if not settings.redis_url and data_dir.exists() and disk.is_full(data_dir):
            raise disk.DiskFull(data_dir.resolve()) from None
        place = "at REDIS_URL" if settings.redis_url else f"of {data_dir}"
        raise click.ClickException(f"The Redis {place} failed: {error}") from None
    except UnreadableData as error:
        raise click.ClickException(str(error)) from None


def _connect_to_folder(folder: Path, stack: ExitStack, *, create: bool) -> AdminConnection:
    try:
        names = [each.name for each in folder.iterdir()] if folder.exists() else []
        connection = stack.enter_context(closing(Connection(url_of(folder))))
    except OSError as error:
        raise click.ClickException(f"Cannot open {folder}: {error.strerror}.") from None
    if not create and not any(name.startswith("appendonly") for name in names):
        raise click.ClickException(f"No games are kept in {folder}. Set --data-dir or REDIS_URL.")

    def ensure_running() -> None:
        try:
            Store(connection).ping()
        except StoreUnavailable:
            # A Redis run by root would leave files there that `serve` cannot write.
            owned = next(folder.glob("appendonly*"), folder)
            if owned.exists() and owned.stat().st_uid != os.geteuid():
                message = f"{folder} belongs to another user. Run this as its owner."
                raise click.ClickException(message) from None
            private = PrivateRedis(redis_program(install=False), folder)
            stack.enter_context(closing(private)).start_if_free()

    ensure_running()
    return AdminConnection(connection, ensure_running)
