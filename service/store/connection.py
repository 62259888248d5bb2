"""A client for whatever REDIS_URL names: one server, or a node of a Cluster."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar

import redis
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError, NoScriptError, RedisClusterException
from redis.retry import Retry

from service import metrics

T = TypeVar("T")
Client = redis.Redis | redis.RedisCluster

TIMEOUT_SECONDS = 2

_OPTIONS: dict[str, Any] = {
    "max_connections": 32,
    "timeout": TIMEOUT_SECONDS,  # the wait for a free connection
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": TIMEOUT_SECONDS,
    "protocol": 2,
    # One resend mends a dropped connection, and the commit script knows its own commit.
    # A timeout is not resent, so that a frozen Redis gets its callers a prompt answer.
    "retry": Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,)),
}


class StoreUnavailable(Exception):
    """Redis failed or refused. A write may have been stored all the same."""


class Script:
    """A Lua file of this package."""

    def __init__(self, name: str) -> None:
        self._source = files("service.store").joinpath(name).read_bytes()
        self._sha = hashlib.sha1(self._source, usedforsecurity=False).hexdigest()

    def run(self, client: Client, keys: tuple[str, ...], *args: str | bytes | int) -> Any:
        try:
            return client.evalsha(self._sha, len(keys), *keys, *args)
        except NoScriptError:
            # redis-py's own Script would load it on every Cluster node, and fail if one is down.
            return client.eval(self._source.decode(), len(keys), *keys, *args)


class Connection:
    """Connects on first use, so that the service starts, and judges rolls, while Redis is away."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._server = redis.Redis.from_pool(redis.BlockingConnectionPool.from_url(url, **_OPTIONS))
        self._client: Client | None = None

    def use(self, action: Callable[[Client], T]) -> T:
        try:
            if self._client is None:
                self._client = self._connect()
            return action(self._client)
        except (redis.RedisError, RedisClusterException, OSError) as error:
            metrics.STORE_ERRORS.inc()
            raise StoreUnavailable(str(error)) from error

    def close(self) -> None:
        self._server.close()
        if isinstance(self._client, redis.RedisCluster):
            self._client.close()

    def _connect(self) -> Client:
        with suppress(NoPermissionError):  # a user without INFO gets a single server
            if self._server.info("cluster").get("cluster_enabled"):
                self._server.close()
                return redis.RedisCluster.from_url(
                    self._url, connection_pool_class=redis.BlockingConnectionPool, **_OPTIONS
                )
        return self._server
