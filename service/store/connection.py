"""Sends each command to the server that holds its key, through redirects and failovers."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import redis
from redis import Redis, RedisError, ResponseError
from redis.exceptions import AskError, ClusterDownError, MovedError, NoScriptError, TryAgainError

from service.redis_url import RedisUrl
from service.store.clients import Clients, ServerCheck
from service.store.cluster import Cluster
from service.store.deployment import Deployment
from service.store.errors import StoreUnavailable, failing_as_unavailable
from service.store.replication import Replication
from service.store.scripts import Argument, RedisCommand, Script
from service.store.sentinels import Sentinels

_TRIES = 5


class Connection:
    """Connects on first use, so that the service starts, and judges rolls, while Redis is away.

    A command is resent once if its connection drops, so each must be safe to repeat.
    """

    def __init__(
        self,
        url: str,
        replicas: int = 0,
        *,
        accept_loss: bool = False,
        check: ServerCheck = lambda connection: None,
    ) -> None:
        self._clients = Clients(RedisUrl.read(url), check)
        self._replication = Replication(replicas, accept_loss)
        self._found: Deployment | None = None
        self._finding = threading.Lock()

    def call(self, *command: Argument) -> Any:
        with failing_as_unavailable():
            return self._send(command)

    def write(self, *command: Argument) -> Any:
        """Returns only when the replicas have all that the command wrote, and all that it saw."""
        with failing_as_unavailable():
            return self._send(command, replicated=True)

    def run(
        self, script: Script, keys: Sequence[str], *args: Argument, replicated: bool = False
    ) -> Any:
        with failing_as_unavailable():
            try:
                return self._send(script.by_hash(keys, *args), replicated)
            except NoScriptError:
                return self._send(script.in_full(keys, *args), replicated)

    def pipeline(self, commands: Sequence[RedisCommand]) -> list[Any]:
        """Takes one round trip to each server. A command that fails is sent again by itself."""
        with failing_as_unavailable():
            batches: dict[Redis, dict[int, RedisCommand]] = defaultdict(dict)
            for index, command in enumerate(commands):
                batches[self._deployment.primary_for(_key(command))][index] = command
            replies: dict[int, Any] = {}
            for server, batch in batches.items():
                try:
                    replies.update(zip(batch, _execute(server, [*batch.values()]), strict=True))
                except redis.ConnectionError as error:
                    replies.update(dict.fromkeys(batch, error))
                except redis.TimeoutError:
                    self._deployment.refresh()
                    raise
            return [
                self._send(command) if isinstance(replies[index], RedisError) else replies[index]
                for index, command in enumerate(commands)
            ]

    def set_each(self, commands: Sequence[RedisCommand]) -> None:
        """Sends commands that each make a key, and returns when the replicas have them all."""
        self.pipeline(commands)
        with failing_as_unavailable():
            last = {self._deployment.primary_for(_key(each)): _key(each) for each in commands}
        # A replica that has a primary's last write has the earlier ones too.
        if not all(self.write("EXISTS", key) for key in last.values()):
            raise StoreUnavailable("A failover has taken back what was written.")

    def scan(self, pattern: str) -> Iterator[bytes]:
        """Yields the keys that match, from every primary. A key may come twice."""
        with failing_as_unavailable():
            self._deployment.refresh()
            for server in self._deployment.primaries():
                yield from server.scan_iter(pattern, count=500)

    def primaries(self) -> list[Redis]:
        with failing_as_unavailable():
            return self._deployment.primaries()

    def key_on_each_primary(self, template: str) -> list[str]:
        with failing_as_unavailable():
            wanted, found = len(self._deployment.primaries()), dict[Redis, str]()
            for key in (template % number for number in range(100 * wanted)):
                found.setdefault(self._deployment.primary_for(key), key)
                if len(found) == wanted:
                    break
            return list(found.values())

    def check_servers(self) -> None:
        """Connects to every server that is up, which runs the check on it. One must be up."""
        with failing_as_unavailable():
            for server in self._deployment.servers():
                with suppress(RedisError):
                    server.ping()
        self.call("PING")

    def close(self) -> None:
        if self._found:
            self._found.close()

    @property
    def _deployment(self) -> Deployment:
        if self._found is None:
            if not self._finding.acquire(timeout=3):
                raise redis.TimeoutError("Timeout connecting to server")
            try:
                self._found = self._found or _discover(self._clients)
            finally:
                self._finding.release()
        return self._found

    def _send(self, command: RedisCommand, replicated: bool = False) -> Any:
        deployment, resent, asked = self._deployment, False, None
        for _ in range(_TRIES):
            server, asking = asked or deployment.primary_for(_key(command)), bool(asked)
            try:
                return self._send_to(server, command, replicated, asking)
            except AskError as redirect:
                failure: RedisError = redirect
                target = deployment.follow(redirect, server)
                asked = None if isinstance(redirect, MovedError) else target
            except TryAgainError as error:  # a moving slot has split the command's keys
                failure, asked = error, None
                time.sleep(0.05)
            except RedisError as error:
                is_lost = isinstance(error, redis.ConnectionError) or _is_read_only(error)
                if is_lost or isinstance(error, redis.TimeoutError | ClusterDownError):
                    # After a failover, the same host name may lead to the new primary.
                    server.connection_pool.disconnect(inuse_connections=False)
                    deployment.refresh()
                if resent or not is_lost:
                    raise
                failure, resent, asked = error, True, None
        raise failure

    def _send_to(self, server: Redis, command: RedisCommand, replicated: bool, asking: bool) -> Any:
        """RedisCluster's own pipeline would redirect a write, but not its WAIT."""
        required = self._replication.requirement(self._deployment, server) if replicated else None
        commands = [command, *(required.commands(_key(command)) if required else ())]
        if asking:
            asked = [each for one in commands for each in (("ASKING",), one)]
            reply, *confirmation = _execute(server, asked)[1::2]
        elif len(commands) == 1:
            return server.execute_command(*command)
        else:
            reply, *confirmation = _execute(server, commands)
        if isinstance(reply, RedisError):
            raise reply
        if required and confirmation:
            self._replication.confirm(server, required, confirmation)
        return reply


def _discover(clients: Clients) -> Deployment:
    if name := clients.url.primary_name:
        return Sentinels(clients, name)
    *others, last = map(clients.server, clients.url.seeds)
    for seed in others:
        with suppress(redis.ConnectionError, redis.TimeoutError):
            return _deployment_of(seed, clients)
    return _deployment_of(last, clients)


def _deployment_of(seed: Redis, clients: Clients) -> Deployment:
    with seed:
        try:
            slots = seed.execute_command("CLUSTER", "SLOTS")
        except ResponseError as error:
            if len(clients.url.seeds) > 1:
                raise ResponseError(
                    f"REDIS_URL names several servers, but not of a Cluster: {error}"
                ) from None
            return Deployment(seed)
        if not slots:
            raise ResponseError("The Cluster has not assigned its slots yet.")
        return Cluster(clients, seed)


def _execute(server: Redis, commands: Sequence[RedisCommand]) -> list[Any]:
    """Errors come back as replies, since redis-py would quote the command in one that it raises."""
    with server.pipeline(transaction=False) as pipeline:
        for command in commands:
            pipeline.execute_command(*command)
        return pipeline.execute(raise_on_error=False)


def _is_read_only(error: RedisError) -> bool:
    # Redis 6.2 wraps it in an error of the script's.
    return isinstance(error, redis.ReadOnlyError) or "-READONLY" in str(error)


def _key(command: RedisCommand) -> str:
    key = command[3] if command[0] in ("EVAL", "EVALSHA") else command[min(1, len(command) - 1)]
    return str(key)
