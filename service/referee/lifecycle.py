"""Creates games, and finds those that are to be deleted."""

import hmac
import math
import secrets
import time
from typing import NamedTuple

from msgspec.structs import replace

from service.engine import chance
from service.engine.game import Game
from service.engine.seating import with_namesakes
from service.referee import tokens
from service.referee.caller import Caller
from service.referee.reader import NoSuchGame, Reader
from service.referee.record import Record, Timer, encode
from service.referee.retries import IdempotencyMismatch
from service.store.games import SNAPSHOT, Commit, Store, Write, new_commit_id
from service.store.keys import game_keys


class GameSetup(NamedTuple):
    state: Game
    title: str | None = None
    protected: bool = False
    seed: str | None = None
    timer: Timer | None = None


class Created(NamedTuple):
    record: Record[Game]
    replayed: bool = False
    has_original_token: bool = True  # It is False once the host's token has been replaced.


class Retention(NamedTuple):
    """Says how long a game lasts after its latest move."""

    seconds: int  # With 0, it lasts for ever.

    @staticmethod
    def of(days: float) -> "Retention":
        return Retention(math.ceil(days * 86_400))

    def until(self, now: int) -> int | None:
        return now + self.seconds if self.seconds else None


class GameLifecycle:
    def __init__(self, store: Store, reader: Reader, retention: Retention) -> None:
        self._store = store
        self._reader = reader
        self._retention = retention

    def create(self, setup: GameSetup, caller: Caller) -> Created:
        game_id = self.id_for(caller)
        if caller.retry and self._store.load(game_keys(game_id)):
            return self._created_earlier(game_id, setup)
        record = new_record(game_id, setup)
        record = replace(record, expires_at=self._retention.until(record.created_at))
        opening = encode(record)
        write = Write(record.keys, b"", 0, {SNAPSHOT: opening}, [opening])
        commit = Commit(new_commit_id(), [write], record.expires_at)
        caller.charge(commit.size)
        if self._store.commit(commit):
            return Created(record)
        return self._created_earlier(game_id, setup)

    def id_for(self, caller: Caller, kind: bytes = b"") -> str:
        """Derives a new id from the retry key, so that a repeat finds the game that it made."""
        if not caller.retry:
            return secrets.token_hex(16)
        key = kind + caller.retry.key.hex().encode()
        return hmac.digest(self._store.secret(), key, "sha256")[:16].hex()

    def find_for_deletion(self, game_id: str) -> Record[Game]:
        try:
            return self._reader.record(game_id)
        except NoSuchGame:
            # This may be the repeat of a deletion that a failover could still take back.
            self._store.await_replicas(game_keys(game_id), found=False)
            raise

    def _created_earlier(self, game_id: str, setup: GameSetup) -> Created:
        """Answers a repeat. It must be a request that would create the same opening state."""
        record = self._reader.record(game_id)
        opening = self._reader.opening(record)
        seed = record.server_seed if setup.seed is None else chance.seed_from(setup.seed).hex()
        players = with_namesakes(opening.state.players)  # Format 1 did not mark namesakes.
        state = replace(opening.state, players=players)
        made = state, opening.title, opening.protected, opening.server_seed, opening.timer
        if made != (setup.state, setup.title, setup.protected, seed, setup.timer):
            raise IdempotencyMismatch
        self._store.await_replicas(record.keys)
        return Created(record, True, record.host_token == opening.host_token)


def new_record(game_id: str, setup: GameSetup) -> Record[Game]:
    seed = secrets.token_bytes(32) if setup.seed is None else chance.seed_from(setup.seed)
    return Record(
        id=game_id,
        game=setup.state.name,
        title=setup.title,
        protected=setup.protected,
        created_at=int(time.time()),
        expires_at=None,
        state=setup.state,
        server_seed=seed.hex(),
        host_token=tokens.new_host_token(),
        timer=setup.timer,
    )
