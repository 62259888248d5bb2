"""A caller who waits too long for a lock is refused with `busy`."""

import threading
from collections.abc import Hashable
from weakref import WeakValueDictionary

from service.engine.refusals import Refusal

LOCK_TIMEOUT_SECONDS = 3


class Busy(Refusal):
    code = "busy"


class locked:  # noqa: N801
    def __init__(self, lock: "threading.Lock | threading.Semaphore") -> None:
        self._lock = lock

    def __enter__(self) -> None:
        if not self._lock.acquire(timeout=LOCK_TIMEOUT_SECONDS):
            raise Busy(
                "Too many requests are waiting. Repeat this one, with its key if it has one.",
                "等待的请求太多。请重试；如果请求带有键，请沿用。",
            )

    def __exit__(self, *_: object) -> None:
        self._lock.release()


class KeyedLocks:
    """Keeps a lock for each key, for as long as a request holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()

    def hold(self, key: Hashable) -> locked:
        return locked(self._locks.setdefault(key, threading.Lock()))
