"""One connection that all callers share. What they ask at the same moment travels together."""

import queue
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import hiredis
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

Word = str | bytes | int
Command = tuple[Word, ...]

_TIMEOUT_SECONDS = 2


def dial(url: str) -> redis.Connection:
    """It connects at its first command."""
    pool = redis.ConnectionPool.from_url(
        url,
        socket_timeout=_TIMEOUT_SECONDS,
        socket_connect_timeout=_TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
        protocol=2,
    )
    connection: redis.Connection = pool.connection_class(**pool.connection_kwargs)
    return connection


class _Errand(NamedTuple):
    packed: list[bytes]
    outcome: "queue.SimpleQueue[list[Any] | Exception]"


class Line:
    """`last_word`, if any, follows each batch, and its reply follows each caller's own."""

    def __init__(self, url: str, last_word: Command | None = None) -> None:
        self._connection = dial(url)
        self._last_word = _pack([last_word] if last_word else [])
        self._errands: queue.SimpleQueue[_Errand | None] = queue.SimpleQueue()
        self._to_redial = False
        self._carrier = threading.Thread(target=self._carry, daemon=True)
        self._carrier.start()

    def send(self, commands: Sequence[Command]) -> list[Any]:
        """A reply for each command. Redis's refusal of one is a reply too."""
        errand = _Errand(_pack(commands), queue.SimpleQueue())
        self._errands.put(errand)
        if isinstance(outcome := errand.outcome.get(), Exception):
            raise outcome
        return outcome

    def redial(self) -> None:
        self._to_redial = True

    def close(self) -> None:
        self._errands.put(None)
        self._carrier.join()

    def _carry(self) -> None:
        open_for_more = True
        while open_for_more:
            asked = [self._errands.get()]
            asked += [self._errands.get() for _ in range(self._errands.qsize())]
            open_for_more = None not in asked
            if batch := [errand for errand in asked if errand]:
                for errand, outcome in zip(batch, self._exchange(batch), strict=True):
                    errand.outcome.put(outcome)
        self._connection.disconnect()

    def _exchange(self, batch: list[_Errand]) -> Sequence[list[Any] | Exception]:
        try:
            if self._to_redial:
                self._to_redial = False
                self._connection.disconnect()
            packed = [command for errand in batch for command in errand.packed]
            self._connection.send_packed_command([b"".join(packed + self._last_word)])
            replies = [[self._reply() for _ in errand.packed] for errand in batch]
            shared = [self._reply() for _ in self._last_word]
        except Exception as error:
            self._connection.disconnect()  # or replies left unread would go to the next batch
            return [error] * len(batch)
        return [own + shared for own in replies]

    def _reply(self) -> Any:
        try:
            return self._connection.read_response()
        except redis.ResponseError as refusal:
            return refusal


def _pack(commands: Sequence[Command]) -> list[bytes]:
    return [hiredis.pack_command(command) for command in commands]  # type: ignore[arg-type]
