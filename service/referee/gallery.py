"""The viewers of games: each follows a log as it grows, and none holds a Redis connection."""

import math
import threading
import time
from collections.abc import Generator
from contextlib import ExitStack
from typing import NamedTuple

from service import metrics
from service.referee.referee import Page, Referee
from service.referee.waiting import Busy, held
from service.store.connection import StoreUnavailable
from service.store.feed import Feed, Topic

# However many viewers wake at once, moves find the rest of the connections free.
_READERS = 4


class Read(NamedTuple):
    cursor: tuple[int, int]
    began_at: float
    page: Page


class Gallery:
    def __init__(self, referee: Referee, feed: Feed[Read], heartbeat_seconds: float) -> None:
        self.capacity = 1_000
        self._referee = referee
        self._feed = feed
        self._heartbeat_seconds = heartbeat_seconds
        self._viewers = 0
        self._readers = threading.Semaphore(_READERS)

    def close(self) -> None:
        """Send every viewer away, so that the process can stop."""
        self._feed.close()

    def follow(
        self, game_id: str, after: int, limit: int, seconds: float = math.inf
    ) -> Generator[Page, None, None]:
        """A page at once, then one at each change and heartbeat, until the game is final."""
        if self._viewers >= self.capacity:
            raise Busy("Too many viewers are waiting. Try again soon, or read events with no wait.")
        deadline = time.monotonic() + seconds
        change, watching = threading.Event(), ExitStack()
        topic = watching.enter_context(self._feed.watching(game_id, change.set))
        self._viewers += 1
        metrics.STREAMS.inc()
        try:
            page = self._referee.page(game_id, after, limit)
            behind = page.has_more
            while True:
                yield page
                patience = min(self._heartbeat_seconds, deadline - time.monotonic())
                if self._feed.closed or patience <= 0 or page.is_last:
                    return
                woken = behind or change.wait(patience)
                change.clear()
                if self._feed.closed:
                    return
                try:
                    since = topic.changed_at if woken else time.monotonic()
                    page = self._read(topic, game_id, (page.next_after, limit), since)
                    behind = page.has_more
                except (StoreUnavailable, Busy):
                    # A browser's EventSource gives up for good on a 503, so sit the outage out.
                    page, behind = page._replace(entries=[]), True
                    change.wait(min(patience, 1))
        finally:
            watching.close()
            self._viewers -= 1
            metrics.STREAMS.dec()

    def _read(
        self, topic: Topic[Read], game_id: str, cursor: tuple[int, int], since: float
    ) -> Page:
        """The viewers that one change wakes share one read."""
        with held(topic.reading):
            last = topic.last_read
            if last is None or last.cursor != cursor or last.began_at < since:
                with held(self._readers):
                    began_at = time.monotonic()
                    last = Read(cursor, began_at, self._referee.page(game_id, *cursor))
                topic.last_read = last
            return last.page
