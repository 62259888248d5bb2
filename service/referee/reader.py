"""Reading games: the snapshot, a page of the log, and the past that an undo plays again."""

import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from service.engine.events import Event
from service.engine.game import Game
from service.engine.history import CHAPTER, Story
from service.engine.refusals import NotFound
from service.engine.steps import Step
from service.pace import Pace, paced
from service.referee.access import is_among
from service.referee.packing import unpacked
from service.referee.record import Entry, Record, decode_entry, decode_record, entry_of
from service.referee.tokens import ORGANISER_NOTE, ORGANISER_PREFIX, Organiser
from service.store.games import Store, Stored

_PAGE_BYTES = 1_000_000  # only long names in a large card game reach it
ID = re.compile("[0-9a-f]{32}")


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "No game has this id. Check it: a game also goes when it is deleted or expires.",
            "没有这个 id 的对局。请核对；对局被删除或过期后也会消失。",
        )


class Cursor(NamedTuple):
    game_id: str
    after: int
    limit: int
    latest: bool = False  # if more events follow than fit, take the last rather than the first


class Page(NamedTuple):
    record: Record[Game]
    commit: bytes
    entries: list[Entry]
    next: Cursor
    has_gap: bool
    # The log's entries at the cursor and at `next`, which tell if one page follows another.
    follows: bytes | None
    ends_with: bytes | None
    rendered: dict[Hashable, Any]  # for the viewers who share this page

    @property
    def has_more(self) -> bool:
        return self.next.after < self.record.state.seq

    @property
    def is_last(self) -> bool:
        return self.record.state.final and not self.has_more

    def repeated(self) -> "Page":
        """What a read would find if nothing had happened since."""
        return self._replace(entries=[], has_gap=False, follows=self.ends_with, rendered={})


class Reader:
    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self, game_id: str, *notes: bytes) -> Stored:
        if ID.fullmatch(game_id) and (stored := self._store.load(game_id, *notes)):
            return stored
        raise NoSuchGame

    def record(self, game_id: str) -> Record[Game]:
        return decode_record(self.load(game_id).snapshot)

    def records(self, game_ids: Sequence[str]) -> list[Record[Game] | None]:
        found = self._store.load_each(game_ids)
        return [decode_record(stored.snapshot) if stored else None for stored in paced(found)]

    def vouched(self, record: Record[Game], token: str | None) -> str | None:
        """The token, as an `Organiser` if it is that of the game's party."""
        if record.member and type(token) is str and token.startswith(ORGANISER_PREFIX):
            known = self._store.of_parties().note(record.member.party, ORGANISER_NOTE)
            if known and is_among(token, [known.decode()]):
                return Organiser(token)
        return token

    def page(self, cursor: Cursor) -> Page:
        game_id, after, limit, latest = cursor
        if not ID.fullmatch(game_id):
            raise NoSuchGame
        stored, at_hand = self._store.load_with_log(game_id, after, after + min(limit, CHAPTER))
        if stored is None:
            raise NoSuchGame
        record = decode_record(stored.snapshot)
        seq = record.state.seq
        follows = next(self._unpacked(game_id, iter(at_hand)), None) if after <= seq else None
        if latest and after > seq:
            after = 0
        start = max(after, seq - limit) if latest else after
        if start != cursor.after:
            at_hand = []
        entries, ends_with = self._run(record, start, min(start + limit, seq), at_hand)
        following = cursor._replace(after=start + len(entries))
        return Page(
            record, stored.commit, entries, following, start > after, follows, ends_with, {}
        )

    def _run(
        self, record: Record[Game], after: int, last: int, at_hand: list[bytes]
    ) -> tuple[list[Entry], bytes | None]:
        """As many entries as fit a page, and the last as stored. `at_hand` begins at `after`."""
        at_hand = at_hand[: max(0, last - after + 1)]
        rest = self._stored(record.id, after + len(at_hand), last)
        log = self._unpacked(record.id, chain(at_hand, rest))
        entries, room, latest = [], _PAGE_BYTES, next(log, None)
        for each in paced(log):
            if (room := room - len(each)) < 0:
                break
            entries.append(decode_entry(record.game, latest := each))
        return entries, latest

    def entries(self, game_id: str, first: int, last: int) -> Iterator[bytes]:
        return self._unpacked(game_id, self._stored(game_id, first, last))

    def entry(self, record: Record[Game], seq: int) -> Entry:
        return decode_entry(record.game, next(self.entries(record.id, seq, seq)))

    def entry_of_each(self, places: Sequence[tuple[Record[Game], int]]) -> list[Entry]:
        found = self._store.entry_of_each([(record.id, seq) for record, seq in places])
        return [
            decode_entry(record.game, next(self._unpacked(record.id, iter([stored]))))
            if stored
            else self.entry(record, seq)  # which says why it is missing
            for (record, seq), stored in zip(places, found, strict=True)
        ]

    def opening(self, game_id: str) -> Record[Game]:
        return decode_record(next(self.entries(game_id, 0, 0)))

    def kept(self, game_id: str, seq: int) -> Record[Game] | None:
        """The snapshot as it was after that event, if it was kept."""
        if seq == 0:
            return self.opening(game_id)
        snapshot = seq % CHAPTER == 0 and self._store.note(game_id, chapter_note(seq))
        return decode_record(snapshot) if snapshot else None

    def _stored(self, game_id: str, first: int, last: int) -> Iterator[bytes]:
        """A few at a time, since Redis too has only one thread."""
        for start in range(first, last + 1, CHAPTER):
            if not (some := self._store.read_log(game_id, start, min(start + CHAPTER - 1, last))):
                raise NoSuchGame
            yield from some

    def _unpacked(self, game_id: str, stored: Iterator[bytes]) -> Iterator[bytes]:
        return unpacked(stored, lambda seq: next(self._stored(game_id, seq, seq)))


def chapter_note(seq: int) -> bytes:
    return b"snapshot:%d" % seq


class StoredLog:
    """The engine's `Log`, up to a snapshot. It holds ten chapters, and gives way as it is read."""

    def __init__(self, reader: Reader, record: Record[Game]) -> None:
        self._reader = reader
        self._record = record
        self._held: dict[int, Entry] = {}
        self._pace = Pace()

    def entry(self, seq: int) -> Entry:
        self._pace.give_way_if_due()
        if seq not in self._held:
            if len(self._held) >= 10 * CHAPTER:
                self._held.clear()
            first, record = seq - (seq - 1) % CHAPTER, self._record
            stored = self._reader.entries(
                record.id, first, min(first + CHAPTER - 1, record.state.seq)
            )
            self._held.update(
                enumerate((decode_entry(record.game, each) for each in stored), first)
            )
        return self._held[seq]

    def event(self, seq: int) -> Event:
        return self.entry(seq).event

    def state(self, seq: int) -> Game | None:
        kept = self._reader.kept(self._record.id, seq)
        return kept.state if kept else None

    def standing(self, after: int) -> Iterator[Entry]:
        """The moves that stand, as they now count."""
        last = self._record.state.seq
        for _, move, game in Story(self, after + 1, last).moves() if after < last else ():
            if game.seq > after:
                yield entry_of(Step(move, game), self.entry(game.seq).at, "")
