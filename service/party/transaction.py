"""Gathers a command's changes to a party, its register and its games, for one commit."""

import secrets
from collections import defaultdict
from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from service.cooperative import cooperative
from service.engine import seating
from service.engine.bobing.game import BoBing
from service.engine.commands import ChangePlayer
from service.engine.game import Game
from service.party.receipt import Receipt
from service.party.register import Guest, Seat, encode_changes
from service.party.snapshot import PartySnapshot
from service.referee.draft import Draft
from service.referee.lifecycle import GameSetup, new_record
from service.referee.reader import LoadedGame, Reader
from service.referee.record import Membership, Record, encode
from service.referee.tokens import ORGANISER_FIELD
from service.store.games import SNAPSHOT, Write
from service.store.keys import party_keys

NewIds = defaultdict[str | None, str]


def new_ids() -> NewIds:
    """Gives each new game one id however often its command is decided, so it is indexed once."""
    return defaultdict(lambda: secrets.token_hex(16))


class Transaction:
    """The label None stands for the playoff."""

    def __init__(
        self,
        before: PartySnapshot,
        reader: Reader,
        commit_id: str,
        ids: NewIds | None = None,
        half_done: Receipt | None = None,
    ) -> None:
        self.before = before
        self.half_done = half_done  # Format 2 may have begun this command, and not finished it.
        self.party = before.party
        self.guests = dict(before.guests)
        self.drafts: dict[str | None, Draft] = {}
        self.fields: dict[bytes, bytes] = {}  # These go into the party's hash.
        self.other_writes: list[Write] = []
        self._reader = reader
        self._commit_id = commit_id
        self._ids = new_ids() if ids is None else ids
        self._changed: dict[str, Guest | None] = {}

    @property
    def revision(self) -> int:
        return self.before.register.revision + 1

    def record(self, label: str | None) -> Record[Game]:
        return self.drafts[label].record if label in self.drafts else self._loaded(label).record

    def table(self, label: str) -> BoBing:
        return cast(BoBing, self.record(label).state)

    def draft(self, label: str | None) -> Draft:
        if label not in self.drafts:
            self.drafts[label] = Draft(self._reader, self._loaded(label), self._commit_id)
        return self.drafts[label]

    def open_game(self, label: str | None, game: Game) -> None:
        party, game_id = self.party, self._ids[label]
        timer = None if label is None else party.settings.timer
        record = new_record(game_id, GameSetup(game, party.title, protected=True, timer=timer))
        member = Membership(party.id, label, party.run)
        self.start_log(label, replace(record, member=member, expires_at=party.expires_at), b"")
        if label is None:
            self.party = replace(party, playoff=game_id)
        else:
            self.party = replace(party, tables={**party.tables, label: game_id})

    def start_log(self, label: str | None, opening: Record[Game], parent: bytes) -> None:
        loaded = LoadedGame(opening, parent)
        self.drafts[label] = Draft(self._reader, loaded, self._commit_id, starts_a_log=True)

    def delete_game(self, label: str | None, *, keep_log: bool = False) -> None:
        record, commit, _ = self._loaded(label)
        write = Write(record.keys, commit, record.state.seq + 1, fields=None)
        if keep_log:  # The write then names a log that does not exist.
            write = write._replace(keys=write.keys._replace(log=f"{write.keys.log}:"), log_length=0)
        self.other_writes.append(write)
        if label is None:
            self.party = replace(self.party, playoff=None, sent=None)
        else:
            tables = {other: each for other, each in self.party.tables.items() if other != label}
            self.party = replace(self.party, tables=tables)

    def put(self, guest: Guest) -> None:
        """Stores a guest whose seats need no change."""
        self.guests[guest.ref] = self._changed[guest.ref] = guest

    def save(
        self,
        guest: Guest,
        *,
        replacing: str | None = None,
        but: tuple[str | None, int] | None = None,
    ) -> None:
        """Stores a guest, and makes their seats agree, but for one that the caller will change."""
        if replacing and replacing != guest.ref:
            del self.guests[replacing]
            self._changed[replacing] = None
        self.put(guest)
        seats: list[tuple[str | None, int]] = [*guest.seats]
        if self.party.playoff:
            players = self.record(None).state.players
            seats += [(None, each.seat) for each in players if each.ref in (guest.ref, replacing)]
        for label, number in seats:
            is_vacated = label is not None and Seat(label, number) != guest.seat
            self._update_seat(guest, label, number, is_vacated, (label, number) != but)

    def writes(self, fields: Mapping[bytes, bytes] = {}) -> list[Write]:
        """The party's write comes first."""
        party, before = self.party, self.before
        fields = {ORGANISER_FIELD: party.organiser.encode(), **self.fields, **fields}
        if party is not before.party or not before.commit:
            fields[SNAPSHOT] = encode(party)
        entry = encode_changes(self._commit_id, self._changed)
        own = Write(party_keys(party.id), before.commit, before.register.revision, fields, [entry])
        drafts = cooperative(self.drafts.values())
        return [own, *(draft.to_write() for draft in drafts), *self.other_writes]

    def _loaded(self, label: str | None) -> LoadedGame:
        party = self.party
        return self.before.loaded[(party.playoff or "") if label is None else party.tables[label]]

    def _update_seat(
        self, guest: Guest, label: str | None, number: int, is_vacated: bool, plays: bool
    ) -> None:
        record = self.record(label)
        assert record.member
        player, member = seating.find(record.state, number), record.member
        is_walk_in = guest.walk_in and guest.seats == ((label, number),)
        walk_ins = _with(member.walk_ins, number, is_walk_in)
        vacated = _with(member.vacated, number, is_vacated)
        # At the playoff, a guest without a name goes by the seat that they now have at a table.
        name = guest.display_name if label is None else guest.name or player.name
        away = player.away or is_vacated
        differs = (name, guest.ref, away) != (player.name, player.ref, player.away)
        if (walk_ins, vacated) != (member.walk_ins, member.vacated):
            self.draft(label).set_membership(walk_ins=walk_ins, vacated=vacated)
            # A table's viewers are sent a change only with an event. The migration, which starts
            # with no register, changes nothing that they had been sent.
            differs = differs or bool(self.before.guests and not self.draft(label).entries)
        if differs and plays:
            change = ChangePlayer(seat=number, name=name, ref=guest.ref, away=away, by_party=True)
            self.draft(label).play(change)


def _with(seats: tuple[int, ...], seat: int, is_in: bool) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat} if is_in else {*seats} - {seat}))
