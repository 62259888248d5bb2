"""Which server holds a key: the only one, the primary that Sentinels name, or a Cluster's node."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOTS
from redis.crc import key_slot

from service.redis_url import Address, RedisUrl
from service.store.line import Command, Line, Word


class Nodes:
    def __init__(self, url: RedisUrl) -> None:
        self.url = url
        self.replicas: list[Address] = []  # those of a Cluster
        self._informants = list(url.seeds)  # who to ask, the likeliest to answer first
        self._primaries: list[Address] = []  # one for each slot, or one for all keys
        self._lines: dict[tuple[str, Command | None], Line] = {}
        self._opening = threading.Lock()
        self._urls: dict[Address, str] = {}

    def holding(self, key: Word) -> Address:
        primaries = self._primaries or self.look_up()
        if len(primaries) == 1:
            return primaries[0]
        return primaries[key_slot(key if isinstance(key, bytes) else str(key).encode())]

    def primaries(self) -> list[Address]:
        return list(dict.fromkeys(self._primaries or self.look_up()))

    def look_again(self) -> None:
        if not self._primaries or self._may_change:
            self.look_up()

    @property
    def _may_change(self) -> bool:
        return bool(self.url.primary_name) or len(self._primaries) > 1

    def line(self, address: Address, last_word: Command | None = None) -> Line:
        if address not in self._urls:
            self._urls[address] = self.url.of_server(address)
        return self._line(self._urls[address], last_word)

    def moved(self, slot: int, address: Address) -> None:
        """Redirects alone are enough to find the way, for a user who may not list the slots."""
        if len(self._primaries) == 1:
            self._primaries = self._primaries * SLOTS
        self._primaries[slot] = address
        self._learn([address])

    def failed(self, address: Address) -> None:
        """Its keys may have another primary by now."""
        if self._may_change:
            self._ask_last(self._informants[0] if self.url.primary_name else address)
            with suppress(redis.RedisError):
                self.look_up()

    def demoted(self, address: Address) -> None:
        """After a failover, the same name may lead to the new primary."""
        for (url, _), line in list(self._lines.items()):
            if url == self._urls[address]:
                line.redial()
        self.failed(address)

    def look_up(self) -> list[Address]:
        ask: Callable[[Address], list[Address]]
        ask = self._ask_sentinel if self.url.primary_name else self._ask_server
        *others, last = self._informants
        for informant in others:
            try:
                self._primaries = ask(informant)
                return self._primaries
            except redis.RedisError:
                self._ask_last(informant)
        self._primaries = ask(last)
        return self._primaries

    def close(self) -> None:
        while self._lines:
            self._lines.popitem()[1].close()

    def _ask_sentinel(self, sentinel: Address) -> list[Address]:
        question = ("SENTINEL", "get-master-addr-by-name", self.url.primary_name or "")
        match self._line(self.url.of_sentinel(sentinel)).send([question]):
            case [[host, port]]:
                return [address_of(host.decode(), int(port), sentinel)]
            case [redis.RedisError() as refusal]:
                raise refusal
        raise redis.ResponseError("The Sentinels know no primary of the name in REDIS_URL.")

    def _ask_server(self, server: Address) -> list[Address]:
        (ranges,) = self.line(server).send([("CLUSTER", "SLOTS")])
        if isinstance(ranges, redis.RedisError):
            if len(self.url.seeds) > 1 and "support disabled" in str(ranges):
                raise redis.ResponseError("REDIS_URL names several servers, but not of a Cluster.")
            return self._primaries or [server]
        primaries, replicas = [server] * SLOTS, []
        for first, last, *nodes in ranges:
            primary, *standing_by = (_node_address(node, server) for node in nodes)
            primaries[first : last + 1] = [primary] * (last + 1 - first)
            replicas += standing_by
            self._learn([primary, *standing_by])
        self.replicas = list(dict.fromkeys(replicas))
        return primaries

    def _learn(self, addresses: list[Address]) -> None:
        self._informants = list(dict.fromkeys(self._informants + addresses))

    def _ask_last(self, address: Address) -> None:
        self._informants = sorted(self._informants, key=address.__eq__)

    def _line(self, url: str, last_word: Command | None = None) -> Line:
        if (url, last_word) not in self._lines:
            with self._opening:
                if (url, last_word) not in self._lines:
                    self._lines[url, last_word] = Line(url, last_word)
        return self._lines[url, last_word]


def address_of(host: str, port: int, informant: Address) -> Address:
    """A node that does not know its own name means the host at which it was reached."""
    if host in ("", "?"):
        return f"{informant.rpartition(':')[0] or informant}:{port}"
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _node_address(node: list[Any], informant: Address) -> Address:
    return address_of((node[0] or b"").decode(), node[1], informant)
