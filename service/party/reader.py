"""Reads parties. A process keeps its latest snapshot of each, and reads only what has changed."""

import time
from contextlib import suppress
from typing import NamedTuple

import msgspec

from service.cooperative import cooperative
from service.engine.refusals import InvalidInput
from service.party import format_2, runs
from service.party.best_rolls import BestRoll, ChampionRoll, best_rolls
from service.party.format_2 import OldParty
from service.party.party import Party
from service.party.refusals import MissingGame, NoSuchParty, require_organiser
from service.party.register import Register
from service.party.snapshot import PartySnapshot
from service.referee.locks import KeyedLocks
from service.referee.reader import ID, LoadedGame, Reader
from service.referee.record import decode_record, unreadable_data
from service.store.games import Store, StoredGame, damaged
from service.store.keys import member_keys, party_keys

FRESH_SECONDS = 0.9  # It counts from the start of the read, and leaves a tenth for the reply.
_KEPT_SECONDS = 60


class _Kept(NamedTuple):
    read_at: float
    snapshot: PartySnapshot


class PartyReader:
    def __init__(self, store: Store, games: Reader) -> None:
        self._store = store
        self._games = games
        self._kept: dict[str, _Kept] = {}
        self._locks = KeyedLocks()

    def load(self, party_id: str, *fields: bytes) -> StoredGame:
        """Reads only the party's own hash."""
        if ID.fullmatch(party_id) and (stored := self._store.load(party_keys(party_id), *fields)):
            return stored
        self._kept.pop(party_id, None)
        raise NoSuchParty

    def read(self, party_id: str) -> PartySnapshot:
        return self.read_with_field(party_id, None)[0]

    def read_with_field(
        self, party_id: str, field: bytes | None
    ) -> tuple[PartySnapshot, bytes | None]:
        """Also reads one field of the party's hash, at the same moment."""
        while True:
            read_at = time.monotonic()
            stored = self.load(party_id, *([field] if field else ()))
            if snapshot := self._snapshot(party_id, stored):
                self._keep(party_id, _Kept(read_at, snapshot))
                return snapshot, stored.fields[0] if field else None

    def peek(self, party_id: str) -> PartySnapshot:
        """Leaves a party of format 2 as it is, since an earlier release may still be serving it."""
        while True:
            stored = self.load(party_id)
            if isinstance(party := decode_party(stored.snapshot), OldParty):
                return format_2.preview(self._store, party, stored.commit)
            if snapshot := self._snapshot(party_id, stored):
                return snapshot

    def read_as_organiser(self, party_id: str, token: str | None) -> PartySnapshot:
        snapshot = self.read(party_id)
        require_organiser(snapshot.party.organiser, token)
        return snapshot

    def read_as_viewer(self, party_id: str, token: str | None) -> PartySnapshot:
        """All the viewers with no token share one read a second."""
        if token is not None:
            return self.read_as_organiser(party_id, token)
        oldest = time.monotonic() - FRESH_SECONDS
        with self._locks.hold(party_id):
            kept = self._kept.get(party_id)
            return kept.snapshot if kept and kept.read_at >= oldest else self.read(party_id)

    def read_run(self, present: PartySnapshot, run: int | None) -> PartySnapshot:
        party = present.party
        if run is None or run == party.run:
            return present
        if run > party.run:
            raise InvalidInput(
                f"This party is at run {party.run}.", f"本场活动现在是第 {party.run} 场。", "run"
            )
        if not (ended := runs.load(self._store, party.id, run)):
            raise damaged()
        return ended.snapshot()

    def best_rolls(self, snapshot: PartySnapshot) -> list[BestRoll]:
        def times(rolls: list[ChampionRoll]) -> list[int]:
            new = [(table, roll) for table, roll in rolls if roll not in table.rendered]
            entries = self._games.entry_of_each([(table.record, roll.seq) for table, roll in new])
            for (table, roll), entry in zip(new, entries, strict=True):
                table.rendered[roll] = entry.at
            return [table.rendered[roll] for table, roll in rolls]

        return best_rolls(snapshot.tables.values(), times)

    def forget(self, party_id: str) -> None:
        self._kept.pop(party_id, None)

    def _snapshot(self, party_id: str, stored: StoredGame) -> PartySnapshot | None:
        """Returns None if the party has had a commit since `stored` was read."""
        earlier = kept.snapshot if (kept := self._kept.get(party_id)) else None
        if earlier and earlier.commit == stored.commit:
            party, register = earlier.party, earlier.register
        elif isinstance(decoded := decode_party(stored.snapshot), OldParty):
            format_2.migrate(self._store, self._games, decoded, stored.commit)
            return None
        else:
            party, register = decoded, self._register(decoded, earlier)
        games, known = list(party.games.items()), earlier.loaded if earlier else {}
        wanted = [
            (member_keys(party_id, each, party.run), known[each].commit if each in known else b"")
            for _, each in games
        ]
        changed = self._store.load_changed([*wanted, (party_keys(party_id), stored.commit)])
        if len(games) in changed:
            return None
        if earlier and register is earlier.register and party is earlier.party and not changed:
            return earlier
        loaded = {each: known[each] for _, each in games if each in known}
        for index, game in cooperative(changed.items()):
            label, game_id = games[index]
            if not game:
                raise MissingGame(label)
            loaded[game_id] = LoadedGame(decode_record(game.snapshot), game.commit)
        return PartySnapshot(party, stored.commit, register, loaded, earlier)

    def _register(self, party: Party, earlier: PartySnapshot | None) -> Register:
        keys = party_keys(party.id)
        if earlier:
            entries = self._store.read_log_from(keys, earlier.register.revision - 1)
            if entries[:1] == [earlier.register.last_entry]:
                return earlier.register.after(entries[1:])
        if not (entries := self._store.read_log_from(keys, party.first_entry)):
            raise damaged() if self._store.load(keys) else NoSuchParty()
        return Register(revision=party.first_entry).after(entries)

    def _keep(self, party_id: str, new: _Kept) -> None:
        if party_id not in self._kept:
            oldest = new.read_at - _KEPT_SECONDS
            self._kept = {key: each for key, each in self._kept.items() if each.read_at > oldest}
        if self._kept.get(party_id, new).read_at <= new.read_at:
            self._kept[party_id] = new


def decode_party(snapshot: bytes) -> Party | OldParty:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(snapshot, type=Party)
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(snapshot, type=OldParty)
    raise unreadable_data()
