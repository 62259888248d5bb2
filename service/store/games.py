"""Reads and commits games and parties, each of which is a hash and a log that expire together."""

import secrets
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from service.phrase import UserFacingError
from service.store import scripts
from service.store.connection import Connection
from service.store.errors import StoreUnavailable
from service.store.keys import Keys

FORMAT = b"3"
READABLE_FORMATS = (b"1", b"2", FORMAT)

SECRET_KEY = "jinhua:secret"
SNAPSHOT = b"snapshot"
_HEAD = ("format", "commit", "snapshot")
_RESERVED_SECONDS = 0.003


class UnreadableData(UserFacingError):
    """This release cannot open what is stored, and leaves it untouched."""


class StoredGame(NamedTuple):
    commit: bytes
    snapshot: bytes
    fields: Sequence[bytes | None]


class Write(NamedTuple):
    """Holds what one commit does to one game or party."""

    keys: Keys
    parent: bytes  # This is the id of the commit that it follows, or empty for a new game.
    log_length: int  # The log must have this length before `entries` are added.
    fields: Mapping[bytes, bytes] | None  # None deletes the game.
    # They contain the commit's id, so that a resent commit can find itself in the log.
    entries: Sequence[bytes] = ()


class Commit(NamedTuple):
    """Its writes are stored together or not at all, so their keys must share a Cluster slot."""

    id: str
    writes: Sequence[Write]
    expires_at: int | None = None
    reserve_ms: int = 0  # If it loses a conflict, other commits wait this long for its next try.

    @property
    def size(self) -> int:
        """Gives the bytes that it adds. A snapshot adds none if it replaces another."""
        return sum(
            len(value)
            for write in self.writes
            for name, value in chain((write.fields or {}).items(), enumerate(write.entries))
            if name != SNAPSHOT or not write.parent
        )


class Store:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection

    def load(self, keys: Keys, *fields: bytes) -> StoredGame | None:
        return _stored(self._redis.call("HMGET", keys.hash, *_HEAD, *fields))

    def load_changed(self, known: Sequence[tuple[Keys, bytes]]) -> dict[int, StoredGame | None]:
        """Reads, by index and at one moment, those whose latest commit is not the given one."""
        commits = b"".join([commit + b" " for _, commit in known])
        found = self._redis.run(scripts.CHANGED, [keys.hash for keys, _ in known], commits)
        return {index - 1: _stored(values) for index, values in found}

    def entry_of_each(self, places: Sequence[tuple[Keys, int]]) -> list[bytes | None]:
        return self._redis.pipeline([("LINDEX", keys.log, seq) for keys, seq in places])

    def load_with_log(
        self, keys: Keys, first: int, last: int
    ) -> tuple[StoredGame | None, list[bytes]]:
        """Reads both in one round trip, so the entries may end before or after the snapshot."""
        fields, entries = self._redis.pipeline(
            [("HMGET", keys.hash, *_HEAD), ("LRANGE", keys.log, first, last)]
        )
        return _stored(fields), entries

    def field(self, keys: Keys, name: bytes) -> bytes | None:
        found: bytes | None = self._redis.call("HGET", keys.hash, name)
        return found

    def await_replicas(self, keys: Keys, *, having: bytes = b"commit", found: bool = True) -> None:
        """Waits until the replicas have what a repeated request found, since it writes nothing."""
        if self._redis.write("HEXISTS", keys.hash, having) != found:
            raise StoreUnavailable("A failover has taken back what was read.")

    def commit(self, commit: Commit) -> bool:
        """Returns False, having changed nothing, if another commit came first."""
        keys: list[str] = []
        args: list[scripts.Argument] = [commit.id, commit.expires_at or 0, commit.reserve_ms]
        for (hash_key, log, channel), parent, log_length, fields, entries in commit.writes:
            fields = {} if fields is None else {b"format": FORMAT, **fields}
            keys += hash_key, log
            args += parent, log_length, channel, len(fields), len(entries)
            args += *chain(*fields.items()), *entries
        # The same commit is sent again, because an earlier copy of it may still be on its way.
        while (
            outcome := self._redis.run(scripts.COMMIT, keys, *args, replicated=True)
        ) == b"reserved":
            time.sleep(_RESERVED_SECONDS)
        if outcome == b"damaged":
            raise damaged()
        return bool(outcome == b"stored")

    def release(self, hash_keys: Iterable[str], commit_id: str) -> None:
        with suppress(StoreUnavailable):  # A reservation also runs out by itself.
            self._redis.run(scripts.RELEASE, [*hash_keys], commit_id)

    def read_log(self, keys: Keys, first: int, last: int) -> list[bytes] | None:
        """Reads entries that a snapshot says exist. Returns None if the game has been deleted."""
        entries: list[bytes] = self._redis.call("LRANGE", keys.log, first, last)
        if len(entries) == last - first + 1:
            return entries
        if self.load(keys):
            raise damaged()
        return None

    def read_log_from(self, keys: Keys, first: int) -> list[bytes]:
        entries: list[bytes] = self._redis.call("LRANGE", keys.log, first, -1)
        return entries

    def delete(self, *keys: Keys, if_commit: bytes | None = None) -> bool:
        """Returns False, having deleted nothing, if `if_commit` is not the first one's latest."""
        names = list(dict.fromkeys(name for each in keys for name in (each.hash, each.log)))
        if if_commit is None:
            self._redis.write("UNLINK", *names)
        elif not self._redis.run(scripts.DELETE, names, if_commit, replicated=True):
            return False
        announce_changes(self._redis, {each.channel for each in keys if each.channel})
        return True

    def indexed_party(self, index_key: str) -> str | None:
        party_id: bytes | None = self._redis.call("GET", index_key)
        return party_id.decode() if party_id else None

    def index(self, index_keys: Sequence[str], party_id: str, expires_at: int | None) -> None:
        """Makes these keys, which lie outside the party's slot, lead to the party."""
        left = zip(
            index_keys, self._redis.pipeline([("PTTL", key) for key in index_keys]), strict=True
        )
        # A key may have a date that its party has since lost.
        missing = [key for key, ms in left if ms == -2 or (ms >= 0 and not expires_at)]
        expiry = ("EXAT", expires_at) if expires_at else ()
        self._redis.set_each([("SET", key, party_id, *expiry) for key in missing])

    def unindex(self, index_keys: Iterable[str]) -> None:
        with suppress(StoreUnavailable):  # A key that is left behind leads to nothing.
            self._redis.pipeline([("UNLINK", key) for key in index_keys])

    def scan(self, pattern: str) -> Iterator[str]:
        """Yields the keys that match. A key may come twice."""
        return (key.decode(errors="replace") for key in self._redis.scan(pattern))

    def persist(self, keys: Keys, parent: bytes, snapshot: bytes) -> bool:
        """Keeps the game for ever, with this snapshot. Returns False if a commit came first."""
        args = parent, new_commit_id(), snapshot
        return bool(self._redis.run(scripts.PERSIST, keys[:2], *args, replicated=True))

    def secret(self) -> bytes:
        """Returns the random bytes that all processes of a deployment share."""
        return bytes(
            self._redis.run(scripts.SECRET, [SECRET_KEY], secrets.token_hex(32), replicated=True)
        )

    def count(self, client: str, amount: int, window_seconds: int) -> tuple[int, int]:
        """Adds to a client's count. Returns its total, and the seconds left in the window."""
        keys = [f"jinhua:rate:{client}"]
        total, seconds_left = self._redis.run(scripts.COUNT, keys, amount, window_seconds)
        return total, seconds_left

    def ping(self) -> None:
        self._redis.call("PING")

    def check_writable(self) -> None:
        """Reads and commits as a move does, on every primary, with keys that expire at once."""
        commit_id, expires_at = new_commit_id(), int(time.time()) + 2
        for key in self._redis.key_on_each_primary(f"jinhua:ready:{{%d}}:{commit_id}"):
            self.load(keys := Keys(key, f"{key}:log", key))
            self.commit(
                Commit(commit_id, [Write(keys, b"", 0, {SNAPSHOT: b""}, [b""])], expires_at)
            )


def new_commit_id() -> str:
    return secrets.token_urlsafe(6)


def announce_changes(connection: Connection, channels: Iterable[str]) -> None:
    with suppress(StoreUnavailable):  # Viewers will find out at their next heartbeat.
        connection.pipeline([("PUBLISH", channel, "") for channel in channels])


def _stored(values: list[bytes]) -> StoredGame | None:
    found, commit, snapshot, *fields = values
    if found is None:
        return None
    check_format(found)
    return StoredGame(commit, snapshot, fields)


def check_format(found: bytes) -> None:
    if found not in READABLE_FORMATS:
        number = found.decode(errors="replace")
        raise UnreadableData(
            f"This game is stored in format {number}, and this release reads up to format "
            f"{FORMAT.decode()}. It is untouched. Upgrade Jinhua to open it.",
            f"本局以格式 {number} 保存，而此版本最高只能读取格式 {FORMAT.decode()}。"
            "数据未被改动，请升级 Jinhua 后再打开。",
        )


def damaged() -> UnreadableData:
    return UnreadableData(
        "This game's log does not match its snapshot; Redis may have evicted it. "
        "Restore the game from a backup.",
        "本局的记录与状态不一致，可能已被 Redis 清除。请从备份恢复。",
    )
