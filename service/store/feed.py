"""One subscriber a process, which wakes whoever watches a game that has changed.

Pub/Sub may drop a message, so it carries no events: a watcher reads the log.
"""

import threading
import time
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

import redis
from redis.client import PubSub

from service.store.connection import Client, Connection, StoreUnavailable
from service.store.games import channel

T = TypeVar("T")

_RELAY_SECONDS = 0.1
_PING_SECONDS = 5
_RECONNECT_SECONDS = 0.5


class Topic(Generic[T]):
    """What the watchers of one game share in this process."""

    def __init__(self) -> None:
        self.next_change = threading.Event()
        self.changed_at = 0.0
        self.reading = threading.Lock()
        self.last_read: T | None = None

    def wake(self) -> None:
        self.changed_at = time.monotonic()
        waiting, self.next_change = self.next_change, threading.Event()
        waiting.set()


class Feed(Generic[T]):
    def __init__(self, connection: Connection) -> None:
        self.closed = False
        self._connection = connection
        self._topics: WeakValueDictionary[str, Topic[T]] = WeakValueDictionary()
        self._subscriber: threading.Thread | None = None

    def topic(self, game_id: str) -> Topic[T]:
        """It lasts as long as somebody holds it."""
        if self._subscriber is None:
            self._subscriber = threading.Thread(target=self._stay_subscribed, daemon=True)
            self._subscriber.start()
        return self._topics.setdefault(channel(game_id), Topic())

    def close(self) -> None:
        self.closed = True
        for name in list(self._topics):
            self._wake(name)

    def _stay_subscribed(self) -> None:
        while not self.closed:
            try:
                self._connection.use(self._listen)
            except StoreUnavailable:
                time.sleep(_RECONNECT_SECONDS)

    def _listen(self, client: Client) -> None:
        with client.pubsub() as subscription:
            subscribed: set[str] = set()
            heard_at = pinged_at = time.monotonic()
            while not self.closed:
                # The channel of no game keeps the connection in Pub/Sub mode.
                wanted = {channel(""), *self._topics}
                if added := wanted - subscribed:
                    subscription.subscribe(*added)
                if dropped := subscribed - wanted:
                    subscription.unsubscribe(*dropped)
                subscribed = wanted
                if self._relay(subscription):
                    heard_at = time.monotonic()
                if time.monotonic() - heard_at > 2 * _PING_SECONDS:
                    raise redis.TimeoutError("The subscription has gone silent")
                if time.monotonic() - pinged_at > _PING_SECONDS:
                    subscription.ping()
                    pinged_at = time.monotonic()

    def _relay(self, subscription: PubSub) -> bool:
        """Pass messages on for a moment. Returns whether there were any."""
        heard, until = False, time.monotonic() + _RELAY_SECONDS
        while (left := until - time.monotonic()) > 0:
            if message := subscription.get_message(timeout=left):
                heard = True
                # A new subscription wakes its topic too, for what happened before it.
                if message["type"] in ("message", "subscribe"):
                    self._wake(message["channel"].decode())
        return heard

    def _wake(self, name: str) -> None:
        if topic := self._topics.get(name):
            topic.wake()
