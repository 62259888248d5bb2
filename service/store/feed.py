"""One subscription a process, which wakes whoever watches a game that has changed.

Pub/Sub may drop a message, so it carries no events: a watcher reads the log.
"""

import threading
import time
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

import redis

from service.store.connection import Client, Connection, StoreUnavailable
from service.store.games import CHANNEL

T = TypeVar("T")

_QUIET_SECONDS = 5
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
        return self._topics.setdefault(game_id, Topic())

    def close(self) -> None:
        self.closed = True
        self._wake_all()

    def _stay_subscribed(self) -> None:
        while not self.closed:
            try:
                self._connection.use(self._listen)
            except StoreUnavailable:
                time.sleep(_RECONNECT_SECONDS)

    def _listen(self, client: Client) -> None:
        with client.pubsub() as subscription:
            subscription.subscribe(CHANNEL)
            pinged = False
            while not self.closed:
                message = subscription.get_message(timeout=_QUIET_SECONDS)
                if message is None:
                    if pinged:
                        raise redis.TimeoutError("The subscription has gone silent")
                    subscription.ping()
                elif message["type"] == "subscribe":
                    self._wake_all()  # for what happened while nobody listened
                elif message["type"] == "message":
                    self._wake(message["data"].decode(errors="replace"))
                pinged = message is None

    def _wake(self, game_id: str) -> None:
        if topic := self._topics.get(game_id):
            topic.wake()

    def _wake_all(self) -> None:
        for game_id in list(self._topics):
            self._wake(game_id)
