"""The one write path: load, authorise, decide, commit."""

import hashlib
import hmac
import math
import re
import secrets
import threading
import time
from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec import Raw
from msgspec.structs import replace

from service import metrics
from service.engine import chance, moves
from service.engine.commands import Command
from service.engine.game import Game
from service.engine.refusals import NotFound, Refusal
from service.referee import access
from service.referee.record import (
    Answer,
    Entry,
    Record,
    decode_answer,
    decode_entry,
    decode_record,
    encode,
    encode_entry,
)
from service.referee.waiting import PATIENCE_SECONDS, Busy, held
from service.store.games import Commit, Store, Stored

_PAGE_BYTES = 1_000_000  # as stored; only long names in a large card game reach it
_GAME_ID = re.compile("[0-9a-f]{32}")
_NO_GAME = "No game has this id. Check it: a game also goes when it is deleted or expires."


class IdempotencyMismatch(Refusal):
    code = "idempotency_mismatch"


class Setup(NamedTuple):
    state: Game
    title: str | None = None
    protected: bool = False
    seed: str | None = None


class Retry(NamedTuple):
    key: str
    fingerprint: str  # of the route and the parsed body


class Caller(NamedTuple):
    credential: str | None  # a token; for a new game, an API key
    retry: Retry | None = None
    admit: Callable[[], None] = lambda: None  # may refuse new work, but never a repeat


class Reply(NamedTuple):
    body: bytes
    replayed: bool


class Page(NamedTuple):
    record: Record[Game]
    entries: list[Entry]
    next_after: int

    @property
    def has_more(self) -> bool:
        return self.next_after < self.record.state.seq

    @property
    def is_last(self) -> bool:
        return self.record.state.final and not self.has_more


Render = Callable[[Record[Game], Sequence[Entry]], object]


class Referee:
    def __init__(self, store: Store, keep_days: float) -> None:
        self._store = store
        self._keep_seconds = math.ceil(keep_days * 86_400)
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def create(self, setup: Setup, caller: Caller) -> tuple[Record[Game], bool]:
        """The game, and whether an earlier request with this key made it."""
        game_id, retry_key = secrets.token_hex(16), None
        if owned_key := _retry_key(caller):
            # On a Cluster a script cannot reach a global key, so the key decides the id.
            game_id = hmac.digest(self._store.secret(), owned_key.encode(), "sha256")[:16].hex()
            retry_key = "create"
            if stored := self._store.load(game_id, retry_key):
                return _created_earlier(stored, caller), True
        caller.admit()
        now = int(time.time())
        seed = secrets.token_bytes(32) if setup.seed is None else chance.seed_from(setup.seed)
        record = Record(
            id=game_id,
            game=setup.state.name,
            title=setup.title,
            protected=setup.protected,
            created_at=now,
            expires_at=self._expiry(now),
            state=setup.state,
            server_seed=seed.hex(),
            host_token=f"h_{secrets.token_urlsafe(24)}",
            reissues={},
        )
        opening, answer = encode(record), _answer(caller.retry, b"null")
        commit = Commit(
            _new_id(), b"", 0, opening, [opening], self._keep_seconds, retry_key, answer
        )
        if self._store.commit(game_id, commit):
            return record, False
        return _created_earlier(self._load(game_id, retry_key), caller), True

    def read(self, game_id: str) -> Record[Game]:
        return decode_record(self._load(game_id).snapshot)

    def read_as_host(self, game_id: str, token: str | None) -> Record[Game]:
        record = self.read(game_id)
        access.require_host(access.role_of(record, token))
        return record

    def page(self, game_id: str, after: int, limit: int) -> Page:
        record = self.read(game_id)
        last = min(after + limit, record.state.seq)
        stored = self._log(game_id, after + 1, last) if after < last else []
        fitting = stored[: bisect(list(accumulate(map(len, stored))), _PAGE_BYTES)]
        entries = [decode_entry(record.game, each) for each in fitting]
        return Page(record, entries, after + len(entries))

    def delete(self, game_id: str, token: str | None) -> None:
        self.read_as_host(game_id, token)
        self._store.delete(game_id)

    def move(self, game_id: str, caller: Caller, command: Command, render: Render) -> Reply:
        deadline = time.monotonic() + PATIENCE_SECONDS
        # The commit alone keeps moves apart. The lock only spares it a storm of conflicts.
        with held(self._locks.setdefault(game_id, threading.Lock())):
            while time.monotonic() < deadline:
                if reply := self._attempt(game_id, caller, command, render):
                    return reply
                metrics.CONFLICTS.inc()
        raise Busy("This game has too many moves waiting. Repeat the move with its key.")

    def _attempt(
        self, game_id: str, caller: Caller, command: Command, render: Render
    ) -> Reply | None:
        retry_key = _retry_key(caller)
        stored = self._load(game_id, retry_key)
        record = decode_record(stored.snapshot)
        command = access.authorise(record, caller.credential, command)
        if earlier := _earlier_reply(stored, caller.retry):
            return Reply(earlier, replayed=True)
        caller.admit()

        now, commit_id = int(time.time()), _new_id()
        after, steps = self._decide(replace(record, expires_at=self._expiry(now)), command)
        entries = [Entry.of(step, now, commit_id) for step in steps]
        body = encode(render(after, entries))
        commit = Commit(
            id=commit_id,
            parent=stored.commit,
            log_length=record.state.seq + 1,
            snapshot=encode(after),
            entries=[encode_entry(entry) for entry in entries],
            keep_seconds=self._keep_seconds,
            retry_key=retry_key,
            retry_record=_answer(caller.retry, body),
        )
        if not self._store.commit(game_id, commit):
            return None
        metrics.MOVES.labels(record.game).inc(len(entries))
        return Reply(body, replayed=False)

    def _decide(
        self, record: Record[Game], command: Command
    ) -> tuple[Record[Game], list[moves.Step]]:
        if isinstance(command, access.ReplaceToken):
            return access.with_new_token(record, command), []
        seed = bytes.fromhex(record.server_seed)
        steps = list(moves.play(record.state, command, seed, lambda: self._history(record)))
        return replace(record, state=steps[-1].game), steps

    def _history(self, record: Record[Game]) -> moves.History:
        opening, *stored = self._log(record.id, 0, record.state.seq)
        events = [decode_entry(record.game, each).event for each in stored]
        return moves.History(decode_record(opening).state, events)

    def _load(self, game_id: str, retry_key: str | None = None) -> Stored:
        if _GAME_ID.fullmatch(game_id) and (stored := self._store.load(game_id, retry_key)):
            return stored
        raise NotFound(_NO_GAME)

    def _log(self, game_id: str, first: int, last: int) -> list[bytes]:
        if entries := self._store.read_log(game_id, first, last):
            return entries
        raise NotFound(_NO_GAME)

    def _expiry(self, now: int) -> int | None:
        return now + self._keep_seconds if self._keep_seconds else None


def _new_id() -> str:
    return secrets.token_urlsafe(6)


def _retry_key(caller: Caller) -> str | None:
    if caller.retry is None:
        return None
    return hashlib.sha256(encode([caller.credential, caller.retry.key])).hexdigest()[:32]


def _answer(retry: Retry | None, reply: bytes) -> bytes:
    return encode(Answer(retry.fingerprint, Raw(reply))) if retry else b""


def _created_earlier(stored: Stored, caller: Caller) -> Record[Game]:
    _earlier_reply(stored, caller.retry)
    return decode_record(stored.snapshot)


def _earlier_reply(stored: Stored, retry: Retry | None) -> bytes | None:
    if retry is None or stored.retry_record is None:
        return None
    answer = decode_answer(stored.retry_record)
    if answer.fingerprint != retry.fingerprint:
        raise IdempotencyMismatch(
            "This Idempotency-Key was first used for another route or body. "
            "Give each new request a new key."
        )
    return bytes(answer.reply)
