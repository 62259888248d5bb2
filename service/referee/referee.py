"""The one write path: load, authorise, decide, commit."""

import hmac
import math
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from service import metrics
from service.engine import chance, moves
from service.engine.commands import (
    Ask,
    Autoplay,
    Command,
    Correct,
    ReplaceHostToken,
    Role,
)
from service.engine.game import Game
from service.engine.history import CHAPTER
from service.engine.roster import with_namesakes
from service.pace import paced
from service.phrase import Lang
from service.referee import access, timer, tokens
from service.referee.access import Sight, Unauthorized
from service.referee.packing import packed
from service.referee.reader import NoSuchGame, Reader, StoredLog, chapter_note
from service.referee.record import (
    Entry,
    Record,
    Timer,
    decode_record,
    encode,
    encode_entry,
    entry_of,
)
from service.referee.retries import IdempotencyMismatch, Retry
from service.referee.waiting import PATIENCE_SECONDS, Busy, held
from service.store.games import Commit, Store, Stored

_PATIENT_MS = 30
_LONGEST_RESERVATION_MS = 2_000


class Setup(NamedTuple):
    state: Game
    title: str | None = None
    protected: bool = False
    seed: str | None = None
    timer: Timer | None = None


class Caller(NamedTuple):
    credential: str | None  # a token; for a new game, an API key
    retry: Retry | None = None
    lang: Lang = "en"
    # Given the bytes to be stored, as far as they are known, it may refuse work, but no repeat.
    admit: Callable[[int], None] = lambda size: None


class Created(NamedTuple):
    record: Record[Game]
    replayed: bool = False
    is_the_callers: bool = True  # not once the host's token has been replaced


class Told(NamedTuple):
    """A reply that is one event."""

    sight: Sight
    lang: Lang


class Reply(NamedTuple):
    content: bytes | Told
    replayed: bool


Render = Callable[[Sight], object]


class Attempt(NamedTuple):
    game_id: str
    commit_id: str
    caller: Caller
    ask: Ask | None  # None is the timer's move
    render: Render | None
    began: float

    @property
    def reserve_ms(self) -> int:
        """A move that has taken this long would lose to quick ones again."""
        spent_ms = int(1_000 * (time.monotonic() - self.began))
        return min(2 * spent_ms, _LONGEST_RESERVATION_MS) if spent_ms > _PATIENT_MS else 0


class Referee:
    def __init__(self, store: Store, reader: Reader, keep_days: float) -> None:
        self._store = store
        self._reader = reader
        self._keep_seconds = math.ceil(keep_days * 86_400)
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def create(self, setup: Setup, caller: Caller) -> Created:
        game_id = secrets.token_hex(16)
        if caller.retry:
            # On a Cluster a script cannot reach a global key, so the key decides the id.
            key = caller.retry.key.hex().encode()
            game_id = hmac.digest(self._store.secret(), key, "sha256")[:16].hex()
            if self._store.load(game_id):
                return self._created_earlier(game_id, setup)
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
            host_token=tokens.new_host_token(),
            reissues={},
            timer=setup.timer,
        )
        opening = encode(record)
        caller.admit(2 * len(opening))
        if self._store.commit(
            game_id, Commit(_new_id(), b"", 0, opening, [opening], self._keep_seconds)
        ):
            return Created(record)
        return self._created_earlier(game_id, setup)

    def read_as_host(self, game_id: str, token: str | None) -> Record[Game]:
        record = self._reader.record(game_id)
        access.require_host(record, token)
        return record

    def delete(self, game_id: str, token: str | None) -> None:
        try:
            self.read_as_host(game_id, token)
        except NoSuchGame:
            # This may be the repeat of a deletion that a failover could still take back.
            self._store.await_replicas(game_id, found=False)
            raise
        self._store.delete(game_id)

    def time_out(self, game_id: str) -> None:
        """Makes the timer's move, unless somebody else has moved first."""
        self.move(game_id, Caller(None), None)

    def move(
        self, game_id: str, caller: Caller, ask: Ask | None, render: Render | None = None
    ) -> Reply:
        """The reply is the move's event, unless `render` makes another."""
        deadline, commit_id = time.monotonic() + PATIENCE_SECONDS, _new_id()
        # The commit alone keeps moves apart. The lock only spares it a storm of conflicts.
        with held(self._locks.setdefault(game_id, threading.Lock())):
            attempt = Attempt(game_id, commit_id, caller, ask, render, time.monotonic())
            reply = None
            try:
                while not (reply := self._try(attempt)):
                    metrics.count_conflict()
                    if time.monotonic() > deadline:
                        raise Busy(
                            "This game has too many moves waiting. Repeat the move with its key.",
                            "本局等待的操作太多。请带着原来的键重试。",
                        )
            finally:
                if attempt.reserve_ms and (not reply or reply.replayed):
                    self._store.release(game_id, commit_id)
        return reply

    def _try(self, attempt: Attempt) -> Reply | None:
        """None if another commit came first."""
        game_id, commit_id, caller, ask, render, _ = attempt
        stored = self._reader.load(game_id, *(caller.retry.notes if caller.retry else ()))
        record = decode_record(stored.snapshot)
        if ask:
            try:
                role, command = access.authorise(record, caller.credential, ask)
            except Unauthorized:
                # Whoever lost this reply has only the former token, and its record vouches for it.
                with suppress(IdempotencyMismatch):
                    if ask.action == ReplaceHostToken.action and (
                        earlier := self._earlier_reply(record, "host", stored, caller.retry)
                    ):
                        return Reply(earlier, replayed=True)
                raise
        elif record.timer and timer.is_due(record):
            role, command = "viewer", record.state.on_time_out(record.timer.then)
        else:
            return Reply(b"", replayed=True)
        if earlier := self._earlier_reply(record, role, stored, caller.retry):
            return Reply(earlier, replayed=True)
        caller.admit(0)
        after, entries = self._decide(record, command, commit_id, timed_out=not ask)
        sight = Sight.of(after, role, entries[-1:])
        if isinstance(command, Correct) and command.preview:
            return Reply(Told(sight, caller.lang), replayed=False)
        body = encode(rendered) if render and (rendered := render(sight)) else None
        notes = caller.retry.record(body or after.state.seq, caller.lang) if caller.retry else {}
        commit = self._commit(attempt, stored, after, entries, notes)
        caller.admit(commit.size)
        if not self._store.commit(game_id, commit):
            return None
        metrics.count_moves(record.game, len(entries))
        return Reply(body or Told(sight, caller.lang), replayed=False)

    def _decide(
        self, record: Record[Game], command: Command, commit_id: str, timed_out: bool
    ) -> tuple[Record[Game], list[Entry]]:
        now = int(time.time())
        seed, log = bytes.fromhex(record.server_seed), StoredLog(self._reader, record)
        steps, state, entries = moves.play(record.state, command, seed, log), record.state, []
        for step in paced(steps) if isinstance(command, Autoplay) else steps:
            state = step.game
            entries.append(entry_of(step, now, commit_id, timed_out))
        after = replace(record, state=state, expires_at=self._expiry(now))
        return timer.wound(tokens.rekeyed(after, command, entries), record.state, entries), entries

    def _commit(
        self,
        attempt: Attempt,
        parent: Stored,
        after: Record[Game],
        entries: list[Entry],
        notes: dict[bytes, bytes],
    ) -> Commit:
        snapshot, seq = encode(after), after.state.seq
        if after.state.source == "table" and entries and seq % CHAPTER == 0:
            notes = {**notes, chapter_note(seq): snapshot}
        first = seq + 1 - len(entries)
        encoded = packed([encode_entry(entry) for entry in entries], first)
        return Commit(
            attempt.commit_id,
            parent.commit,
            first,
            snapshot,
            encoded,
            self._keep_seconds,
            notes,
            attempt.reserve_ms,
        )

    def _earlier_reply(
        self, record: Record[Game], role: Role, stored: Stored, retry: Retry | None
    ) -> bytes | Told | None:
        if not retry or not (answer := retry.earlier(stored.notes)):
            return None
        self._store.await_replicas(record.id, having=retry.notes[stored.notes[0] is None])
        if isinstance(answer.reply, bytes):
            return answer.reply
        return Told(Sight.of(record, role, [self._reader.entry(record, answer.reply)]), answer.lang)

    def _created_earlier(self, game_id: str, setup: Setup) -> Created:
        """The opening stands in for a retry record: a repeat is what would open the same game."""
        record, opening = self._reader.record(game_id), self._reader.opening(game_id)
        seed = record.server_seed if setup.seed is None else chance.seed_from(setup.seed).hex()
        state = replace(
            opening.state, players=with_namesakes(opening.state.players)
        )  # for format 1
        made = state, opening.title, opening.protected, opening.server_seed, opening.timer
        if made != (setup.state, setup.title, setup.protected, seed, setup.timer):
            raise IdempotencyMismatch
        self._store.await_replicas(game_id)
        return Created(record, True, record.host_token == opening.host_token)

    def _expiry(self, now: int) -> int | None:
        return now + self._keep_seconds if self._keep_seconds else None


def _new_id() -> str:
    return secrets.token_urlsafe(6)
