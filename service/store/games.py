"""A game's two keys, which share a Cluster slot and expire together.

jinhua:{id}:game   a hash: format, commit (the latest one's id), snapshot, retry:<digest>…
jinhua:{id}:log    a list: the opening snapshot, then one entry for each event, at index seq
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from service.store.connection import Connection, Script, StoreUnavailable, Word

FORMAT = b"1"

_COMMIT = Script("commit.lua")
_COUNT = Script("count.lua")
_SECRET_KEY = "jinhua:secret"


class Unopenable(Exception):
    """What is stored is not a game that this release can open. It is left as it is."""


class Stored(NamedTuple):
    commit: bytes
    snapshot: bytes
    retry_record: bytes | None


class Commit(NamedTuple):
    id: str
    parent: bytes  # the commit that this one was decided on; empty for a new game
    log_length: int  # before `entries`
    snapshot: bytes
    entries: Sequence[bytes]  # they hold `id`, so that a resend can find itself in the log
    keep_seconds: int  # 0 is for ever
    retry_key: str | None = None
    retry_record: bytes = b""


class Store:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection

    def load(self, game_id: str, retry_key: str | None = None) -> Stored | None:
        key, _ = _keys(game_id)
        fields = ("format", "commit", "snapshot", _retry_field(retry_key))
        found, *values = self._redis.call("HMGET", key, *fields)
        if found is None:
            return None
        if found != FORMAT:
            raise Unopenable(
                f"This game is stored in format {found.decode(errors='replace')}, and this release "
                f"reads format {FORMAT.decode()}. It is untouched. Upgrade Jinhua to open it."
            )
        return Stored(*values)

    def commit(self, game_id: str, commit: Commit) -> bool:
        """Whether it was stored. If not, another commit came first and nothing changed."""
        args: list[Word] = [commit.parent, commit.id, commit.log_length]
        args += [FORMAT, commit.snapshot, _retry_field(commit.retry_key), commit.retry_record]
        args += [commit.keep_seconds, channel(game_id), *commit.entries]
        outcome = self._redis.run(_COMMIT, _keys(game_id), *args, replicated=True)
        if outcome == b"damaged":
            raise _damaged()
        return bool(outcome == b"stored")

    def read_log(self, game_id: str, first: int, last: int) -> list[bytes] | None:
        """Entries that a snapshot has vouched for, or None if the game has gone since."""
        _, key = _keys(game_id)
        entries: list[bytes] = self._redis.call("LRANGE", key, first, last)
        if len(entries) == last - first + 1:
            return entries
        if self.load(game_id):
            raise _damaged()
        return None

    def delete(self, game_id: str) -> None:
        self._redis.call("DEL", *_keys(game_id))
        with suppress(StoreUnavailable):  # viewers would find out at their next heartbeat
            self._redis.call("PUBLISH", channel(game_id), "")

    def secret(self) -> bytes:
        """Random bytes that all processes of a deployment share."""
        self._redis.call("SET", _SECRET_KEY, secrets.token_hex(32), "NX")
        return bytes(self._redis.call("GET", _SECRET_KEY))

    def count_call(self, client: str, window_seconds: int) -> tuple[int, int]:
        """This client's calls in the current window, and the seconds left of it."""
        keys = (f"jinhua:rate:{client}",)
        calls, seconds_left = self._redis.run(_COUNT, keys, window_seconds)
        return calls, seconds_left

    def ping(self) -> None:
        self._redis.call("PING")


def channel(game_id: str) -> str:
    """Where each change to the game is announced."""
    return f"jinhua:{{{game_id}}}:changed"


def _keys(game_id: str) -> tuple[str, str]:
    return f"jinhua:{{{game_id}}}:game", f"jinhua:{{{game_id}}}:log"


def _retry_field(retry_key: str | None) -> str:
    return f"retry:{retry_key}" if retry_key else ""


def _damaged() -> Unopenable:
    return Unopenable(
        "This game's log does not match its snapshot; Redis may have evicted it. "
        "Restore the game from a backup."
    )
