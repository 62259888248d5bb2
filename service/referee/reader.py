"""Reads a game's snapshot and its log."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from service.cooperative import TimeSlice, cooperative
from service.engine.events import Event
from service.engine.game import Game
from service.engine.history import SNAPSHOT_INTERVAL, Replay
from service.engine.refusals import NotFound
from service.engine.steps import Step
from service.referee.compression import decompress
from service.referee.record import Entry, Record, decode_entry, decode_record, entry_of
from service.referee.relocation import move_into_party
from service.store.archive import Archive
from service.store.games import Store
from service.store.keys import Keys, game_keys, member_keys, table_index_key

_PAGE_BYTES = 1_000_000  # Only long names in a large card game reach this.
_MAX_REMEMBERED = 10_000
ID = re.compile("[0-9a-f]{32}")


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "No game has this id. Check it: a game also goes when it is deleted or expires.",
            "没有这个 id 的对局。请核对；对局被删除或过期后也会消失。",
        )


class LoadedGame(NamedTuple):
    record: Record[Game]
    commit: bytes  # It is empty for a game that is not stored yet.
    fields: Sequence[bytes | None] = ()


class Cursor(NamedTuple):
    game_id: str
    after: int
    limit: int
    latest: bool = False  # If more events follow than fit, the page has the last ones.


class LogPage(NamedTuple):
    record: Record[Game]
    commit: bytes
    entries: list[Entry]
    next: Cursor
    has_gap: bool
    # These are the log's entries at the cursor and at `next`. They show if the log was rewritten.
    follows: bytes | None
    ends_with: bytes | None
    rendered: dict[Hashable, Any]  # The viewers who share this page also share their replies.

    @property
    def has_more(self) -> bool:
        return self.next.after < self.record.state.seq

    @property
    def is_last(self) -> bool:
        return self.record.state.final and not self.has_more

    def repeated(self) -> "LogPage":
        """Returns the page that a read would give if nothing had happened since."""
        return self._replace(entries=[], has_gap=False, follows=self.ends_with, rendered={})


class Reader:
    def __init__(self, store: Store, archive: Archive) -> None:
        self._store = store
        self._archive = archive
        self._in_parties: dict[str, Keys] = {}  # This saves a party's table two reads.

    def load(self, game_id: str, *fields: bytes) -> LoadedGame:
        for keys in self._possible_keys(game_id):
            if not (stored := self._store.load(keys, *fields)):
                continue
            record = decode_record(stored.snapshot)
            if record.member and keys.hash != record.keys.hash:
                move_into_party(self._store, self._archive, record, record.member.party)
                return self.load(game_id, *fields)
            if record.member:
                if len(self._in_parties) >= _MAX_REMEMBERED:
                    self._in_parties.clear()
                self._in_parties[game_id] = record.keys
            return LoadedGame(record, stored.commit, stored.fields)
        raise NoSuchGame

    def _possible_keys(self, game_id: str) -> Iterator[Keys]:
        if remembered := self._in_parties.get(game_id):
            yield remembered
        if ID.fullmatch(game_id):
            yield game_keys(game_id)
            if party_id := self._store.indexed_party(table_index_key(game_id)):
                yield member_keys(party_id, game_id, run=1)  # Every run has the same hash.

    def record(self, game_id: str) -> Record[Game]:
        return self.load(game_id).record

    def page(self, cursor: Cursor) -> LogPage:
        game_id, after, limit, latest = cursor
        if not ID.fullmatch(game_id):
            raise NoSuchGame
        keys = self._in_parties.get(game_id) or game_keys(game_id)
        stored, prefetched = self._store.load_with_log(
            keys, after, after + min(limit, SNAPSHOT_INTERVAL)
        )
        if not stored or (record := decode_record(stored.snapshot)).keys != keys:
            self.load(game_id)  # This finds the game's present keys, or raises.
            return self.page(cursor)
        seq = record.state.seq
        follows = next(self._decompressed(keys, iter(prefetched)), None) if after <= seq else None
        if latest and after > seq:
            after = 0
        start = max(after, seq - limit) if latest else after
        if start != cursor.after:
            prefetched = []
        entries, ends_with = self._page_entries(record, start, min(start + limit, seq), prefetched)
        following = cursor._replace(after=start + len(entries))
        return LogPage(
            record, stored.commit, entries, following, start > after, follows, ends_with, {}
        )

    def _page_entries(
        self, record: Record[Game], after: int, last: int, prefetched: list[bytes]
    ) -> tuple[list[Entry], bytes | None]:
        """Returns the entries that fit a page, and the last one as it is stored."""
        prefetched = prefetched[: max(0, last - after + 1)]
        rest = self._stored(record.keys, after + len(prefetched), last)
        log = self._decompressed(record.keys, chain(prefetched, rest))
        entries, room, latest = [], _PAGE_BYTES, next(log, None)
        for each in cooperative(log):
            if (room := room - len(each)) < 0:
                break
            entries.append(decode_entry(record.game, latest := each))
        return entries, latest

    def entries(self, keys: Keys, first: int, last: int) -> Iterator[bytes]:
        return self._decompressed(keys, self._stored(keys, first, last))

    def entry(self, record: Record[Game], seq: int) -> Entry:
        return decode_entry(record.game, next(self.entries(record.keys, seq, seq)))

    def entry_of_each(self, places: Sequence[tuple[Record[Game], int]]) -> list[Entry]:
        found = self._store.entry_of_each([(record.keys, seq) for record, seq in places])
        return [
            decode_entry(record.game, next(self._decompressed(record.keys, iter([stored]))))
            if stored
            else self.entry(record, seq)  # This raises the error that says why it is missing.
            for (record, seq), stored in zip(places, found, strict=True)
        ]

    def opening(self, record: Record[Game]) -> Record[Game]:
        return decode_record(next(self.entries(record.keys, 0, 0)))

    def snapshot_at(self, record: Record[Game], seq: int) -> Record[Game] | None:
        """Returns the snapshot after that event, if one was kept."""
        if seq == 0:
            return self.opening(record)
        snapshot = seq % SNAPSHOT_INTERVAL == 0 and self._store.field(
            record.keys, snapshot_field(seq, record.run)
        )
        return decode_record(snapshot) if snapshot else None

    def _stored(self, keys: Keys, first: int, last: int) -> Iterator[bytes]:
        """Reads a few entries at a time, since Redis too has only one thread."""
        for start in range(first, last + 1, SNAPSHOT_INTERVAL):
            if not (
                some := self._store.read_log(keys, start, min(start + SNAPSHOT_INTERVAL - 1, last))
            ):
                raise NoSuchGame
            yield from some

    def _decompressed(self, keys: Keys, stored: Iterator[bytes]) -> Iterator[bytes]:
        return decompress(stored, lambda seq: next(self._stored(keys, seq, seq)))


def snapshot_field(seq: int, run: int) -> bytes:
    return b"snapshot:%d" % seq if run == 1 else b"snapshot:%d:%d" % (seq, run)


class StoredLog:
    """Implements the engine's `Log` on Redis, with a small cache."""

    def __init__(self, reader: Reader, record: Record[Game]) -> None:
        self._reader = reader
        self._record = record
        self._cache: dict[int, Entry] = {}
        self._time_slice = TimeSlice()

    def entry(self, seq: int) -> Entry:
        self._time_slice.yield_if_due()
        if seq not in self._cache:
            if len(self._cache) >= 10 * SNAPSHOT_INTERVAL:
                self._cache.clear()
            first, record = seq - (seq - 1) % SNAPSHOT_INTERVAL, self._record
            stored = self._reader.entries(
                record.keys, first, min(first + SNAPSHOT_INTERVAL - 1, record.state.seq)
            )
            self._cache.update(
                enumerate((decode_entry(record.game, each) for each in stored), first)
            )
        return self._cache[seq]

    def event(self, seq: int) -> Event:
        return self.entry(seq).event

    def state(self, seq: int) -> Game | None:
        kept = self._reader.snapshot_at(self._record, seq)
        return kept.state if kept else None

    def standing_moves(self, after: int) -> Iterator[Entry]:
        """Yields the moves that have not been undone, with any corrections applied."""
        last = self._record.state.seq
        for _, move, game in Replay(self, after + 1, last).moves() if after < last else ():
            if game.seq > after:
                yield entry_of(Step(move, game), self.entry(game.seq).at, "")
