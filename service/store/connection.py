"""The way to whatever REDIS_URL names: one server, or a node of a Cluster."""

import hashlib
import queue
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar

import hiredis
import redis
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError, NoScriptError, RedisClusterException
from redis.retry import Retry

from service import metrics

T = TypeVar("T")
Client = redis.Redis | redis.RedisCluster
Word = str | bytes | int

_LINES = 32
_TIMEOUT_SECONDS = 2
_OPTIONS: dict[str, Any] = {
    "socket_timeout": _TIMEOUT_SECONDS,
    "socket_connect_timeout": _TIMEOUT_SECONDS,
    "protocol": 2,
}


class StoreUnavailable(Exception):
    """Redis failed or refused. A write may have been stored all the same."""


class Script:
    """A Lua file of this package."""

    def __init__(self, name: str) -> None:
        self.source = files("service.store").joinpath(name).read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class Connection:
    """Connects on first use, so that the service starts, and judges rolls, while Redis is away.

    A command is resent once if its connection drops, so each must be safe to repeat.
    """

    def __init__(self, url: str) -> None:
        self._url = url
        self._server = redis.Redis.from_url(url, retry=Retry(NoBackoff(), 0), **_OPTIONS)
        self._client: Client | None = None
        pool = self._server.connection_pool
        self._idle: queue.LifoQueue[redis.Connection] = queue.LifoQueue()
        for _ in range(_LINES):
            self._idle.put(pool.connection_class(**pool.connection_kwargs))

    def call(self, *command: Word) -> Any:
        return self.use(lambda client: self._send(client, command))

    def run(self, script: Script, keys: tuple[str, ...], *args: Word) -> Any:
        def evaluate(client: Client) -> Any:
            try:
                return self._send(client, ("EVALSHA", script.sha, len(keys), *keys, *args))
            except NoScriptError:
                # SCRIPT LOAD would go to every node of a Cluster, and fail if one is down.
                return self._send(client, ("EVAL", script.source, len(keys), *keys, *args))

        return self.use(evaluate)

    def use(self, action: Callable[[Client], T]) -> T:
        try:
            if self._client is None:
                self._client = self._connect()
            return action(self._client)
        except (redis.RedisError, RedisClusterException, OSError) as error:
            metrics.STORE_ERRORS.inc()
            raise StoreUnavailable(str(error)) from error

    def close(self) -> None:
        for line in self._idle.queue:
            line.disconnect()
        for client in filter(None, (self._server, self._client)):
            client.close()

    def _connect(self) -> Client:
        with suppress(NoPermissionError):  # a user without INFO gets a single server
            if self._server.info("cluster").get("cluster_enabled"):
                return redis.RedisCluster.from_url(
                    self._url,
                    retry=Retry(NoBackoff(), 1),
                    connection_pool_class=redis.BlockingConnectionPool,
                    max_connections=_LINES,
                    timeout=_TIMEOUT_SECONDS,
                    **_OPTIONS,
                )
        return self._server

    def _send(self, client: Client, command: tuple[Word, ...]) -> Any:
        if client is not self._server:
            return client.execute_command(*command)  # type: ignore[no-untyped-call]
        # Straight on one of redis-py's connections: its client and pool cost a fifth of a move.
        try:
            line = self._idle.get(timeout=_TIMEOUT_SECONDS)
        except queue.Empty:
            raise redis.TimeoutError("No connection came free") from None
        packed = [hiredis.pack_command(command)]  # type: ignore[arg-type]
        try:
            # Not after a timeout, so that a frozen Redis gets its callers a prompt answer.
            with suppress(redis.ConnectionError, redis.ReadOnlyError):
                line.send_packed_command(packed)
                return line.read_response()
            line.disconnect()  # after a failover, the same name leads to the new primary
            line.send_packed_command(packed)
            return line.read_response()
        finally:
            self._idle.put(line)
