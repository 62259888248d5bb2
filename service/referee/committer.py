"""Commits one request's writes, and has it decide them again while other commits come first."""

import time
from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from service import metrics
from service.referee.locks import LOCK_TIMEOUT_SECONDS, Busy
from service.store.errors import StoreUnavailable
from service.store.games import Commit, Store, Write, new_commit_id

T = TypeVar("T")

_RESERVE_AFTER_MS = 30
_FEWEST_TRIES = 3  # However slow its first try was, a request gets to use its reservation.
_LONGEST_RESERVATION_MS = 2_000


class Conflict(Exception):
    """Another commit has come first, so the request must be decided again."""


class Committer:
    def __init__(self, store: Store, charge: Callable[[int], None]) -> None:
        self.commit_id = new_commit_id()
        self._store = store
        self._charge = charge
        self._began = time.monotonic()
        self._reserved: set[str] = set()

    def repeat(self, attempt: Callable[[], T]) -> T:
        """Calls `attempt` until it does not raise Conflict."""
        try:
            for tries in count(1):
                try:
                    return attempt()
                except Conflict:
                    metrics.count_conflict()
                is_late = time.monotonic() - self._began > LOCK_TIMEOUT_SECONDS
                if is_late and tries >= _FEWEST_TRIES:
                    break
            raise Busy(
                "This game has too many moves waiting. Repeat the move with its key.",
                "本局等待的操作太多。请带着原来的键重试。",
            )
        except StoreUnavailable:
            self._reserved.clear()  # Redis cannot be reached, and they run out by themselves.
            raise
        finally:
            if self._reserved:
                self._store.release(self._reserved, self.commit_id)

    def commit(
        self,
        writes: Sequence[Write],
        expires_at: int | None,
        before: Callable[[], None] = lambda: None,
    ) -> None:
        """Calls `before` once the rate limit has let the commit through."""
        commit = Commit(self.commit_id, writes, expires_at, self._reserve_ms())
        self._charge(commit.size)
        before()
        if self._store.commit(commit):
            self._reserved.difference_update(write.keys.hash for write in writes)
            return
        if commit.reserve_ms:
            self._reserved.update(write.keys.hash for write in writes)
        raise Conflict

    def _reserve_ms(self) -> int:
        """A slow request would lose to quick ones again, so it reserves its next turn this long."""
        spent_ms = int(1_000 * (time.monotonic() - self._began))
        return min(2 * spent_ms, _LONGEST_RESERVATION_MS) if spent_ms > _RESERVE_AFTER_MS else 0
