"""Creating and deleting games."""

import hmac
import math
import secrets
import time
from typing import NamedTuple

from msgspec.structs import replace

from service.engine import chance
from service.engine.game import Game
from service.engine.roster import with_namesakes
from service.referee import access, tokens
from service.referee.caller import Caller
from service.referee.reader import NoSuchGame, Reader
from service.referee.record import Record, Timer, encode
from service.referee.retries import IdempotencyMismatch
from service.store.games import Commit, Store, new_commit_id


class Setup(NamedTuple):
    state: Game
    title: str | None = None
    protected: bool = False
    seed: str | None = None
    timer: Timer | None = None


class Created(NamedTuple):
    record: Record[Game]
    replayed: bool = False
    is_the_callers: bool = True  # not once the host's token has been replaced


class Keeping(NamedTuple):
    """How long a game lasts after its latest move."""

    seconds: int  # 0 is for ever

    @staticmethod
    def of(days: float) -> "Keeping":
        return Keeping(math.ceil(days * 86_400))

    def until(self, now: int) -> int | None:
        return now + self.seconds if self.seconds else None


class Registrar:
    def __init__(self, store: Store, reader: Reader, keeping: Keeping) -> None:
        self._store = store
        self._reader = reader
        self._keeping = keeping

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
            expires_at=self._keeping.until(now),
            state=setup.state,
            server_seed=seed.hex(),
            host_token=tokens.new_host_token(),
            timer=setup.timer,
        )
        opening = encode(record)
        caller.admit(2 * len(opening))
        commit = Commit(new_commit_id(), b"", 0, opening, [opening], self._keeping.seconds)
        if self._store.commit(game_id, commit):
            return Created(record)
        return self._created_earlier(game_id, setup)

    def delete(self, game_id: str, token: str | None) -> None:
        try:
            access.require_host(self._reader.record(game_id), token)
        except NoSuchGame:
            # This may be the repeat of a deletion that a failover could still take back.
            self._store.await_replicas(game_id, found=False)
            raise
        self._store.delete(game_id)

    def _created_earlier(self, game_id: str, setup: Setup) -> Created:
        """The opening stands in for a retry record: a repeat is what would open the same game."""
        record, opening = self._reader.record(game_id), self._reader.opening(game_id)
        seed = record.server_seed if setup.seed is None else chance.seed_from(setup.seed).hex()
        players = with_namesakes(opening.state.players)  # which format 1 did not mark
        state = replace(opening.state, players=players)
        made = state, opening.title, opening.protected, opening.server_seed, opening.timer
        if made != (setup.state, setup.title, setup.protected, seed, setup.timer):
            raise IdempotencyMismatch
        self._store.await_replicas(game_id)
        return Created(record, True, record.host_token == opening.host_token)
