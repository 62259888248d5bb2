"""The way to whatever REDIS_URL names, through its redirects and failovers."""

import hashlib
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import Any

import redis
from redis.exceptions import AskError, MovedError, NoScriptError, TryAgainError

from service import metrics
from service.redis_url import Address, RedisUrl
from service.store.line import Command, dial
from service.store.line import Word as Word
from service.store.nodes import Nodes, address_of

_REDIRECTS = 5
_REPLICATION_MS = 1_000


class StoreUnavailable(Exception):
    """Redis failed or refused. A write may have been stored all the same."""


class Script:
    """A Lua file of this package."""

    def __init__(self, name: str) -> None:
        self.source = files("service.store").joinpath(name).read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


_FENCE = Script("fence.lua")


class failing_as_unavailable:  # noqa: N801
    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if error and isinstance(error, redis.RedisError | OSError):
            metrics.count_store_error()
            raise StoreUnavailable(str(error)) from error


class Connection:
    """Connects on first use, so that the service starts, and judges rolls, while Redis is away.

    A command is resent once if its connection drops, so each must be safe to repeat.
    """

    def __init__(self, url: str, replicas: int = 0) -> None:
        self.replicas = replicas
        self._nodes = Nodes(RedisUrl.read(url))
        self._wait = ("WAIT", replicas, _REPLICATION_MS) if replicas else None

    def call(self, *command: Word) -> Any:
        with failing_as_unavailable():
            return self._send(command)

    def write(self, *command: Word) -> Any:
        """Answers only when the replicas have all that the command wrote, and all that it saw."""
        with failing_as_unavailable():
            return self._send(command, replicated=True)

    def run(
        self, script: Script, keys: Sequence[Word], *args: Word, replicated: bool = False
    ) -> Any:
        with failing_as_unavailable():
            try:
                return self._send(("EVALSHA", script.sha, len(keys), *keys, *args), replicated)
            except NoScriptError:
                # SCRIPT LOAD would have to go to every node of a Cluster, and fail if one is down.
                return self._send(("EVAL", script.source, len(keys), *keys, *args), replicated)

    def pipeline(self, commands: Sequence[Command]) -> list[Any]:
        """One round trip to each node. A command that fails there is sent again by itself."""
        with failing_as_unavailable():
            places: dict[Address, list[int]] = defaultdict(list)
            for place, command in enumerate(commands):
                places[self._nodes.holding(_key(command))].append(place)
            replies: dict[int, Any] = {}
            for address, own in places.items():
                with suppress(redis.ConnectionError):
                    sent = self._send_to(address, [commands[place] for place in own])
                    replies |= {p: r for p, r in zip(own, sent, strict=True) if not _failed(r)}
            return [
                replies[place] if place in replies else self._send(command)
                for place, command in enumerate(commands)
            ]

    def scan(self, pattern: str) -> Iterator[bytes]:
        """The keys that match, on every primary. One may come twice."""
        for address in self.servers(replicas=False):
            cursor = None
            while cursor != b"0":
                cursor, keys = self.ask(
                    address, "SCAN", cursor or 0, "MATCH", pattern, "COUNT", 500
                )
                yield from keys

    def servers(self, *, replicas: bool) -> list[Address]:
        with failing_as_unavailable():
            return self._nodes.primaries() + (self._nodes.replicas if replicas else [])

    def ask(self, address: Address, *command: Word) -> Any:
        with failing_as_unavailable():
            (reply,) = self._nodes.line(address).send([command])
            if _failed(reply):
                raise reply
            return reply

    def key_on_each_primary(self, template: str) -> list[str]:
        wanted, found = len(self.servers(replicas=False)), dict[Address, str]()
        for number in range(100 * wanted):
            found.setdefault(self._nodes.holding(key := template % number), key)
            if len(found) == wanted:
                break
        return list(found.values())

    def look_again(self) -> None:
        with failing_as_unavailable():
            self._nodes.look_again()

    def own_line(self) -> redis.Connection:
        """For a subscriber. On a Cluster, any node hears what is published on another."""
        with failing_as_unavailable():
            return dial(self._nodes.url.of_server(random.choice(self._nodes.primaries())))

    def close(self) -> None:
        self._nodes.close()

    def _send(self, command: Command, replicated: bool = False) -> Any:
        key, resent, asked = _key(command), False, None
        wait = self._wait if replicated else None
        commands = [command, ("EVAL", _FENCE.source, 1, key)] if wait else [command]
        for _ in range(_REDIRECTS):
            address = asked or self._nodes.holding(key)
            try:
                reply, *rest = self._send_to(address, commands, wait, asking=bool(asked))
            except redis.ConnectionError:
                if resent:
                    raise
                resent, asked = True, None
                continue
            if not isinstance(reply, redis.RedisError):
                if wait:
                    self._check_replication(address, rest)
                return reply
            asked = self._redirect(address, reply)
        raise redis.ResponseError(str(reply))

    def _send_to(
        self,
        address: Address,
        commands: list[Command],
        wait: Command | None = None,
        *,
        asking: bool = False,
    ) -> list[Any]:
        line = self._nodes.line(address, wait)
        if asking:
            commands = [each for command in commands for each in (("ASKING",), command)]
        try:
            replies = line.send(commands)
        except (redis.ConnectionError, redis.TimeoutError):
            self._nodes.failed(address)
            raise
        return replies[1 : len(commands) : 2] + replies[len(commands) :] if asking else replies

    def _redirect(self, address: Address, refusal: redis.RedisError) -> Address | None:
        """Prepares another try, or raises. Returns the node to ask, if only for that one try."""
        if isinstance(refusal, AskError):
            target = address_of(refusal.host, refusal.port, address)
            if not isinstance(refusal, MovedError):
                return target
            self._nodes.moved(refusal.slot_id, target)
        elif isinstance(refusal, TryAgainError):
            time.sleep(0.05)
        # Redis 6.2 wraps it in an error of the script's.
        elif isinstance(refusal, redis.ReadOnlyError) or "-READONLY" in str(refusal):
            self._nodes.demoted(address)
        else:
            raise refusal
        return None

    def _check_replication(self, address: Address, replies: list[Any]) -> None:
        if (fault := next(filter(_failed, replies), None)) or replies[-1] < self.replicas:
            self._nodes.demoted(address)
            raise fault or redis.ResponseError(
                f"Only {replies[-1]} of JINHUA_REPLICAS={self.replicas} have the write."
            )


def _failed(reply: object) -> bool:
    return isinstance(reply, redis.RedisError)


def _key(command: Command) -> Word:
    return command[3] if command[0] in ("EVAL", "EVALSHA") else command[min(1, len(command) - 1)]
