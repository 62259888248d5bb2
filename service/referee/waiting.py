"""Nobody waits for a lock for long: a caller gets `busy` instead."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from service.engine.refusals import Refusal

PATIENCE_SECONDS = 3


class Busy(Refusal):
    code = "busy"


@contextmanager
def held(lock: "threading.Lock | threading.Semaphore") -> Iterator[None]:
    if not lock.acquire(timeout=PATIENCE_SECONDS):
        raise Busy(
            "Too many requests are waiting. Repeat this one, with its key if it has one.",
            "等待的请求太多。请重试；如果请求带有键，请沿用。",
        )
    try:
        yield
    finally:
        lock.release()
