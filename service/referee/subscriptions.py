"""Each viewer of a game or a campaign follows its log, and none holds a Redis connection."""

import queue
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, Self, TypeVar, cast

from service import metrics
from service.engine.commands import Role
from service.referee.admission import Admission, Viewer
from service.referee.locks import Busy, locked
from service.referee.reader import Cursor
from service.store.errors import StoreUnavailable
from service.store.feed import Feed, Topic

# Only this many viewers read at once, so that a move does not queue behind them.
_READERS = 8

# This context manager calls its argument if the viewer hangs up.
OnHangUp = Callable[[Callable[[], None]], AbstractContextManager[None]]


class LogRewound(Exception):
    """The log has lost events that this viewer was given, as after a restore."""


class Page(Protocol):
    """A page of a game's log, or of a campaign's. `LogPage` describes the members."""

    @property
    def commit(self) -> bytes: ...
    @property
    def entries(self) -> Sequence[object]: ...
    @property
    def next(self) -> Cursor: ...
    @property
    def follows(self) -> bytes | None: ...
    @property
    def ends_with(self) -> bytes | None: ...
    @property
    def has_more(self) -> bool: ...
    @property
    def is_last(self) -> bool: ...
    def repeated(self) -> Self: ...


P = TypeVar("P", bound=Page)


class LogSource(Protocol[P]):
    def read_once(self, cursor: Cursor) -> P:
        """Reads a page even if no write is possible."""

    def read(self, cursor: Cursor) -> P: ...

    def seconds_left(self, page: P) -> float | None:
        """Says when a read will itself make an event, as a turn timer does."""

    def role(self, page: P, token: str | None) -> Role: ...


class SharedRead(NamedTuple):
    cursor: Cursor
    began_at: float
    page: Any


class Subscriptions:
    def __init__(self, feed: Feed[SharedRead], heartbeat_seconds: float) -> None:
        self.admission = Admission(capacity=1_000)
        self._feed = feed
        self._heartbeat_seconds = heartbeat_seconds
        self._viewers = 0  # This includes those not yet admitted or refused.
        self._readers = threading.Semaphore(_READERS)

    @property
    def is_full(self) -> bool:
        return self._viewers >= self.admission.capacity

    def close(self) -> None:
        """Disconnects every viewer, so that the process can stop."""
        self._feed.close()

    def follow(
        self,
        source: LogSource[P],
        cursor: Cursor,
        address: str,
        token: str | None,
        on_hang_up: OnHangUp,
        seconds: float,
    ) -> Generator[P, None, None]:
        """Yields a page at once, then one at each change and heartbeat, until the last one."""
        deadline = time.monotonic() + seconds
        # True means a change, and False that the viewer is to leave.
        wakeups = queue.SimpleQueue[bool]()
        leave = partial(wakeups.put, False)
        with (
            self._counted(),
            self._feed.watching(cursor.game_id, partial(wakeups.put, True)) as topic,
            on_hang_up(leave),
        ):
            page = source.read_once(cursor)
            viewer = Viewer(address, cursor.game_id, source.role(page, token), leave)
            with self.admission.admitting(viewer):
                while True:
                    yield page
                    if page.is_last or time.monotonic() >= deadline:
                        return
                    until = min(time.monotonic() + self._heartbeat_seconds, deadline)
                    if not (newer := self._next(source, page, topic, wakeups, until)):
                        return
                    page = newer

    def _next(
        self,
        source: LogSource[P],
        page: P,
        topic: Topic[SharedRead],
        wakeups: queue.SimpleQueue[bool],
        until: float,
    ) -> P | None:
        """Waits for a change, or returns an empty page at `until`. Returns None to disconnect."""
        behind = page.has_more
        while not self._feed.closed:
            woken = [wakeups.get() for _ in range(wakeups.qsize())]
            left = source.seconds_left(page)
            wake_at = until if left is None else min(until, time.monotonic() + left)
            if not (behind or woken):
                with suppress(queue.Empty):
                    woken.append(wakeups.get(timeout=max(0, wake_at - time.monotonic())))
            if False in woken or self._feed.closed:
                break
            since = topic.changed_at if behind or woken else max(wake_at, topic.changed_at)
            try:
                newer = self._read(source, topic, page.next, since)
            except (StoreUnavailable, Busy):
                # A browser's EventSource gives up for good on a 503, so wait for Redis to return.
                newer, behind = page.repeated(), True
                time.sleep(0.5)
            else:
                behind = False
            if page.ends_with and newer.follows != page.ends_with:
                raise LogRewound
            if newer.entries or newer.commit != page.commit or time.monotonic() >= until:
                return newer
        return None

    def _read(
        self, source: LogSource[P], topic: Topic[SharedRead], cursor: Cursor, since: float
    ) -> P:
        """Reads once for all the viewers that one change or deadline wakes."""
        with locked(topic.reading):
            last = topic.last_read
            left = source.seconds_left(last.page) if last else None
            is_fresh = last and last.began_at >= since and (left is None or left > 0)
            if not (last and is_fresh and last.cursor == cursor):
                with locked(self._readers):
                    last = SharedRead(cursor, time.monotonic(), source.read(cursor))
                topic.last_read = last
            return cast(P, last.page)

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self._viewers += 1
        metrics.show_viewers(self._viewers)
        try:
            yield
        finally:
            self._viewers -= 1
            metrics.show_viewers(self._viewers)
