"""The one path of an organiser's command: read, authorise, decide, commit."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from service.party.index import PartyIndex
from service.party.reader import PartyReader
from service.party.receipt import Receipt, earlier_receipt
from service.party.refusals import require_organiser
from service.party.snapshot import PartySnapshot
from service.party.transaction import Transaction, new_ids
from service.referee import membership
from service.referee.caller import Caller
from service.referee.committer import Committer
from service.referee.locks import KeyedLocks
from service.referee.reader import Reader
from service.referee.record import encode
from service.referee.retries import IdempotencyMismatch
from service.store.games import Store
from service.store.keys import party_keys

# It makes its changes in the transaction, or raises a Refusal.
PartyCommand = Callable[[Transaction], Receipt | None]


class CommandResult(NamedTuple):
    receipt: Receipt
    replayed: bool


class CommandRunner:
    def __init__(self, store: Store, games: Reader, reader: PartyReader, index: PartyIndex) -> None:
        self._store = store
        self._games = games
        self._reader = reader
        self._index = index
        self._locks = KeyedLocks()

    def run(
        self, party_id: str, caller: Caller, command: PartyCommand, run: int | None = None
    ) -> CommandResult:
        field = caller.retry.field_names[0] if caller.retry else None
        ids = new_ids()

        def attempt() -> CommandResult:
            snapshot, retry_record = self._reader.read_with_field(party_id, field)
            earlier = _authorise(snapshot, caller, retry_record)
            if earlier and earlier.is_done:
                self._store.await_replicas(party_keys(party_id), having=field or b"")
                return CommandResult(earlier, replayed=True)
            caller.charge(0)
            membership.check_run(run, snapshot.party.run)
            transaction = Transaction(snapshot, self._games, committer.commit_id, ids, earlier)
            receipt = self.commit(transaction, command(transaction), caller, committer)
            return CommandResult(receipt, replayed=False)

        with self._locks.hold(party_id):
            committer = Committer(self._store, caller.charge)
            return committer.repeat(attempt)

    def commit(
        self,
        transaction: Transaction,
        receipt: Receipt | None,
        caller: Caller,
        committer: Committer,
    ) -> Receipt:
        receipt = replace(receipt or Receipt(), is_done=True)
        fields = caller.retry.to_fields(encode(receipt), "en") if caller.retry else {}
        party, before = transaction.party, transaction.before.loaded
        after = set(party.games.values())
        committer.commit(
            transaction.writes(fields),
            party.expires_at,
            before=lambda: self._index.add_games(party, after - before.keys()),
        )
        gone = before.keys() - after
        tokens = {before[game_id].record.host_token for game_id in gone}
        self._index.remove(
            gone, tokens | ({transaction.before.party.organiser} - {party.organiser})
        )
        return receipt


def _authorise(snapshot: PartySnapshot, caller: Caller, stored: bytes | None) -> Receipt | None:
    """Returns the receipt of an earlier try. A former token may repeat only its own replacement."""
    try:
        earlier = earlier_receipt(caller.retry, stored)
    except IdempotencyMismatch:
        require_organiser(snapshot.party.organiser, caller.credential)
        raise
    if not (earlier and earlier.token):
        require_organiser(snapshot.party.organiser, caller.credential)
    return earlier
