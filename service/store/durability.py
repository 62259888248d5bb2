"""The Redis settings under which an answered move can be lost."""

from collections.abc import Iterator, Mapping

from redis import ResponseError

from service.redis_url import Address
from service.store.connection import Connection, StoreUnavailable


def risks(connection: Connection) -> list[str]:
    configs = [_config(connection, server) for server in connection.servers(replicas=True)]
    return list(dict.fromkeys(risk for config in configs for risk in _risks(config)))


def _config(connection: Connection, server: Address) -> Mapping[str, str]:
    words: list[str] = []
    try:
        for pattern in ("*append*", "aof-load-*", "maxmemory*"):  # Redis 6 takes one a call
            words += map(bytes.decode, connection.ask(server, "CONFIG", "GET", pattern))
    except StoreUnavailable as error:
        if not isinstance(error.__cause__, ResponseError):  # hosted Redis often hides CONFIG
            raise
    return dict(zip(words[::2], words[1::2], strict=True))


def _risks(config: Mapping[str, str]) -> Iterator[str]:
    if not config:
        yield "Redis hides its settings. See that it has appendfsync always and noeviction."
        return
    if config.get("appendonly") != "yes":
        yield "Redis has appendonly no: a crash loses every move since its last snapshot."
    elif config.get("appendfsync") != "always":
        yield (
            f"Redis has appendfsync {config.get('appendfsync')}: "
            "a power cut can lose the last moves. Set it to always."
        )
    elif config.get("no-appendfsync-on-rewrite") == "yes":
        yield (
            "Redis has no-appendfsync-on-rewrite yes: "
            "a power cut during a rewrite can lose the last moves. Set it to no."
        )
    if config.get("appendonly") == config.get("aof-load-truncated") == "yes":
        yield (
            "Redis has aof-load-truncated yes: "
            "a write that a crash tears can corrupt a game. Set it to no."
        )
    if config.get("maxmemory") != "0" and config.get("maxmemory-policy") != "noeviction":
        yield (
            f"Redis has maxmemory-policy {config.get('maxmemory-policy')}: "
            "when memory is full it deletes games. Set it to noeviction."
        )
