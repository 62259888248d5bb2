"""The Redis settings under which an answered move can be lost."""

from collections.abc import Mapping

import redis

from service.store.connection import Client, Connection


def risks(connection: Connection) -> list[str]:
    configs = connection.use(lambda client: [_config(server) for server in _servers(client)])
    return list(dict.fromkeys(risk for config in configs for risk in _risks(config)))


def _servers(client: Client) -> list[redis.Redis]:
    if isinstance(client, redis.Redis):
        return [client]
    return [client.get_redis_connection(node) for node in client.get_nodes()]


def _config(server: redis.Redis) -> Mapping[str | None, str | None]:
    try:
        # Redis 6 takes one pattern a call.
        return {**server.config_get("*append*"), **server.config_get("maxmemory*")}
    except redis.ResponseError:  # hosted Redis often hides CONFIG
        return {}


def _risks(config: Mapping[str | None, str | None]) -> list[str]:
    if not config:
        return ["Redis hides its settings. See that it has appendfsync always and noeviction."]
    found = []
    if config.get("appendonly") != "yes":
        found.append("Redis has appendonly no: a crash loses every move since its last snapshot.")
    elif config.get("appendfsync") != "always":
        found.append(
            f"Redis has appendfsync {config.get('appendfsync')}: "
            "a power cut can lose the last moves. Set it to always."
        )
    if config.get("maxmemory") != "0" and config.get("maxmemory-policy") != "noeviction":
        found.append(
            f"Redis has maxmemory-policy {config.get('maxmemory-policy')}: "
            "when memory is full it deletes games. Set it to noeviction."
        )
    return found
