"""Each process has one Pub/Sub subscriber, which wakes the viewers of a game that has changed.

Pub/Sub may drop a message, so it carries no events: a viewer reads the log.
"""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import redis
from redis.client import PubSub
from redis.exceptions import NoPermissionError

from service import log
from service.store.connection import Connection
from service.store.errors import StoreUnavailable, failing_as_unavailable
from service.store.keys import channel

T = TypeVar("T")

_RELAY_SECONDS = 0.1
_PING_SECONDS = 5
_POLL_SECONDS = 0.5
_RECHECK_POLLS = 60
_DENIED = (
    "Redis denies this user Pub/Sub, so viewers are updated by polling, twice a second. "
    "Allow it +publish, +subscribe, +unsubscribe and the channels &jinhua:*."
)


class Topic(Generic[T]):
    """Holds what the viewers of one game share in this process."""

    def __init__(self) -> None:
        self.watchers: set[Callable[[], None]] = set()
        self.changed_at = 0.0
        self.reading = threading.Lock()
        self.last_read: T | None = None

    def wake(self) -> None:
        self.changed_at = time.monotonic()
        for wake in list(self.watchers):
            wake()


class Feed(Generic[T]):
    def __init__(self, connection: Connection) -> None:
        self.closed = False
        self._connection = connection
        self._topics: dict[bytes, Topic[T]] = {}
        self._changing = threading.Lock()
        self._subscriber: threading.Thread | None = None

    @contextmanager
    def watching(self, game_id: str, wake: Callable[[], None]) -> Iterator[Topic[T]]:
        name = channel(game_id).encode()
        with self._changing:
            topic = self._topics.setdefault(name, Topic())
            topic.watchers.add(wake)
            if self._subscriber is None:
                self._subscriber = threading.Thread(target=self._stay_subscribed, daemon=True)
                self._subscriber.start()
        try:
            yield topic
        finally:
            with self._changing:
                topic.watchers.remove(wake)
                if not topic.watchers:
                    del self._topics[name]

    def close(self) -> None:
        self.closed = True
        self._wake_all()

    def _stay_subscribed(self) -> None:
        warned = False
        while not self.closed:
            try:
                self._listen()
            except StoreUnavailable as error:
                denied = _is_denial(error.__cause__)
                if denied and not warned:
                    warned = True
                    log.write("warning", _DENIED, cause=str(error))
                self._poll(_RECHECK_POLLS if denied else 1)

    def _poll(self, times: int) -> None:
        for _ in range(times):
            if not self.closed:
                time.sleep(_POLL_SECONDS)
                self._wake_all()

    def _listen(self) -> None:
        self._connection.call("PUBLISH", channel(""), "")  # The commit script would hide a refusal.
        server = random.choice(self._connection.primaries())  # In a Cluster, any node will do.
        with failing_as_unavailable(), server.pubsub() as pubsub:
            self._keep_subscriptions(server, pubsub)

    def _keep_subscriptions(self, server: redis.Redis, pubsub: PubSub) -> None:
        subscribed: set[bytes] = set()
        heard_at = pinged_at = time.monotonic()
        while not self.closed and server in self._connection.primaries():
            # The channel of no game keeps the connection in Pub/Sub mode.
            wanted = {channel("").encode(), *self._topics}
            if added := wanted - subscribed:
                pubsub.subscribe(*added)
            if dropped := subscribed - wanted:
                pubsub.unsubscribe(*dropped)
            subscribed = wanted
            if self._relay(pubsub):
                heard_at = time.monotonic()
            if time.monotonic() - heard_at > 2 * _PING_SECONDS:
                raise redis.TimeoutError("The subscription has gone silent")
            if time.monotonic() - pinged_at > _PING_SECONDS:
                pubsub.ping()
                pinged_at = time.monotonic()

    def _relay(self, pubsub: PubSub) -> bool:
        """Passes messages on for a moment. Returns whether there were any."""
        heard, until = False, time.monotonic() + _RELAY_SECONDS
        while (left := until - time.monotonic()) > 0:
            if message := pubsub.get_message(timeout=left):
                heard = True
                # A new subscription wakes its topic too, for what happened before it.
                if topic := self._topics.get(message["channel"]):
                    topic.wake()
        return heard

    def _wake_all(self) -> None:
        for topic in list(self._topics.values()):
            topic.wake()


def _is_denial(error: BaseException | None) -> bool:
    return isinstance(error, NoPermissionError) or "unknown command" in str(error)
