"""Samples of what earlier releases stored. Never remake one: add another."""

import json
import lzma

from tests.support.servers import ROOT

FIXTURES = ROOT / "tests/fixtures"
PROSE = {"message", "prompt", "summary"}


def load_sample(client, name):
    """Writes a sample's keys into Redis, and returns the whole sample."""
    sample = json.loads((FIXTURES / name).read_bytes())
    write_keys(client, sample)
    return sample


def write_keys(client, sample, wanted=lambda key: True):
    for key in filter(wanted, sample["hashes"]):
        fields = sample["hashes"][key].items()
        client.hset(key, mapping=dict(map(bytes.fromhex, pair) for pair in fields))
    for key in filter(wanted, sample["logs"]):
        client.rpush(key, *map(bytes.fromhex, sample["logs"][key]))
    for key in filter(wanted, sample.get("expiry", ())):
        client.expireat(key, sample["expiry"][key])


def unpacked(name):
    return lzma.decompress((FIXTURES / f"{name}.xz").read_bytes())


def as_then(now, then):
    """Returns `now` without the fields that it has gained, and with its former sentences."""
    if isinstance(then, dict) and isinstance(now, dict):
        kept = {key: as_then(now[key], then[key]) for key in then if key in now}
        return kept | {key: then[key] for key in PROSE & then.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def put_head_table_first(*replies):
    """Reorders a party's saved replies in place, since 2.1.0 listed 主桌 last."""
    for reply in replies:
        for key in {"tables", "guests", "finalists"} & set(reply):
            if isinstance(reply[key], list):
                reply[key].sort(key=lambda each: each["table"] != "主桌")


def contents(*servers, pattern="jinhua:{*"):
    readers = {b"hash": "HGETALL {}", b"list": "LRANGE {} 0 -1", b"string": "GET {}"}
    readers |= {b"stream": "XRANGE {} - +", b"zset": "ZRANGE {} 0 -1 WITHSCORES"}
    return {
        key: client.execute_command(*readers[client.type(key)].format(key.decode()).split())
        for client in (server.client for server in servers)
        for key in client.keys(pattern)
    }
