"""A party with its register and all its games, as they were at one moment."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple, cast

from service.engine import seating
from service.engine.bobing.game import BoBing
from service.engine.events import Player
from service.engine.game import Game
from service.engine.playoff.game import Playoff
from service.party.names import name_key, natural_sort_key
from service.party.party import Party
from service.party.register import Guest, Register, Seat
from service.referee.reader import LoadedGame
from service.referee.record import Record

_MAX_FOUND = 20


class TableSnapshot(NamedTuple):
    label: str
    record: Record[Game]
    game: BoBing
    rendered: dict[Hashable, Any]  # Later snapshots share these replies until the table changes.


class PartySnapshot:
    def __init__(
        self,
        party: Party,
        commit: bytes,
        register: Register,
        loaded: Mapping[str, LoadedGame],  # It goes by the games' ids.
        earlier: "PartySnapshot | None" = None,
    ) -> None:
        self.party, self.commit, self.register, self.loaded = party, commit, register, loaded
        self.guests = register.guests
        self.rendered: dict[Hashable, Any] = {}  # The viewers who share it also share replies.
        self.playoff = cast(Playoff, loaded[party.playoff].record.state) if party.playoff else None
        self.tables: dict[str, TableSnapshot] = {}
        for label in sorted(party.tables, key=natural_sort_key):
            record = loaded[party.tables[label]].record
            table = earlier.tables.get(label) if earlier else None
            if not table or table.record is not record:
                table = TableSnapshot(label, record, cast(BoBing, record.state), {})
            self.tables[label] = table

    @property
    def games(self) -> Iterator[Game]:
        yield from (table.game for table in self.tables.values())
        if self.playoff:
            yield self.playoff

    @property
    def is_final(self) -> bool:
        return all(game.final for game in self.games)

    def player_at(self, seat: Seat) -> Player:
        return seating.find(self.tables[seat.table].game, seat.number)

    def is_away(self, guest: Guest) -> bool:
        return bool(guest.seat and self.player_at(guest.seat).away)

    @cached_property
    def guests_in_order(self) -> list[Guest]:
        """Lists the guests table by table, in seat order."""
        places = {label: place for place, label in enumerate(self.tables)}

        def position(guest: Guest) -> tuple[int, int]:
            return (places[seat.table], seat.number) if (seat := guest.seat) else (len(places), 0)

        return sorted(self.guests.values(), key=position)

    def namesakes_of(self, guest: Guest) -> list[Guest]:
        same = self.named(guest.name) if guest.name else []
        return [other for other in same if other is not guest]

    def named(self, name: str) -> list[Guest]:
        return self._by_name.get(name_key(name) or name, [])

    def find(self, query: str, *, by_ref: bool) -> list[Guest]:
        """Returns the guests who match. A whole ref or name comes before a part of a name."""
        if not (wanted := name_key(query)):
            return []
        guests: Iterable[Guest] = self.guests_in_order
        exact, partial = [], []
        for guest in guests if by_ref else filter(lambda guest: guest.seat, guests):
            name = name_key(guest.display_name)
            if wanted == name or (by_ref and wanted.lstrip("0") == name_key(guest.ref).lstrip("0")):
                exact.append(guest)
            elif wanted in name:
                partial.append(guest)
        return [*exact, *partial][:_MAX_FOUND]

    @cached_property
    def _by_name(self) -> Mapping[str, list[Guest]]:
        by_name = defaultdict(list)
        for guest in self.guests.values():
            if guest.name:
                by_name[name_key(guest.name) or guest.name].append(guest)
        return by_name
