"""Migrates a party of format 2, which had no register: a guest was the seats that shared a ref."""

import base64
import hmac
from collections import defaultdict
from collections.abc import Container, Mapping
from contextlib import suppress

from msgspec.structs import replace

from service.cooperative import cooperative
from service.engine.events import Player
from service.engine.frozen import Frozen
from service.engine.playoff.game import Playoff
from service.party.party import USUAL_TABLE_SIZE, Party, TableSettings
from service.party.refusals import MissingGame
from service.party.register import Guest, Register, Seat
from service.party.snapshot import PartySnapshot
from service.party.transaction import Transaction
from service.referee.committer import Committer
from service.referee.reader import LoadedGame, NoSuchGame, Reader
from service.referee.record import decode_record
from service.referee.tokens import ORGANISER_PREFIX
from service.store.games import Store
from service.store.keys import game_keys, member_keys, party_keys


class OldParty(Frozen, kw_only=True):
    id: str
    title: str | None
    created_at: int
    expires_at: int | None
    secret: str  # The games' ids and the organiser's first token were derived from it.
    organiser: str
    terms: TableSettings
    tables: Mapping[str, int]
    unsettled: tuple[str, ...]  # The games of these tables were being created or deleted.
    groups: Mapping[str, Mapping[int, str]]  # It goes by table and seat.
    playoff: int = 1
    has_made_playoff: bool = False
    revision: int = 0

    @property
    def games(self) -> dict[str | None, str]:
        """Maps each label to its game's id, as `Party.games` does. The playoff may not exist."""
        tables = {label: self.derive(f"table {label}")[:16].hex() for label in self.tables}
        return {None: self.derive(f"playoff {self.playoff}")[:16].hex()} | tables

    def derive(self, purpose: str) -> bytes:
        return hmac.digest(self.secret.encode(), purpose.encode(), "sha256")


def migrate(store: Store, reader: Reader, old: OldParty, parent: bytes) -> None:
    """Makes one commit, unless the party has another first. Loading a game relocates it."""
    committer = Committer(store, charge=lambda size: None)

    def attempt() -> None:
        games: dict[str | None, LoadedGame] = {}
        for label, game_id in cooperative(old.games.items()):
            with suppress(NoSuchGame):
                games[label] = reader.load(game_id)
        if not (stored := store.load(party_keys(old.id))) or stored.commit != parent:
            return
        before, walk_ins = _without_guests(old, parent, games), _walk_ins(games, reader)
        transaction = Transaction(before, reader, committer.commit_id)
        transaction.party = replace(before.party)  # As another object, it counts as changed.
        for guest in cooperative(_guests(old, before, walk_ins)):
            transaction.save(guest)
        committer.commit(transaction.writes(), old.expires_at)

    # The commit reserves its turn, or the rolls of a large party could keep it out.
    committer.repeat(attempt)


def preview(store: Store, old: OldParty, commit: bytes) -> PartySnapshot:
    """Reads the party's games and guests, wherever the games are, and writes nothing."""
    games: dict[str | None, LoadedGame] = {}
    for label, game_id in old.games.items():
        moved = member_keys(old.id, game_id, run=1)
        # A migration may move the game between two reads.
        if stored := store.load(moved) or store.load(game_keys(game_id)) or store.load(moved):
            games[label] = LoadedGame(decode_record(stored.snapshot), stored.commit)
    bare = _without_guests(old, commit, games)
    register = Register({guest.ref: guest for guest in _guests(old, bare, walk_ins=())})
    return PartySnapshot(bare.party, commit, register, bare.loaded)


def _without_guests(
    old: OldParty, commit: bytes, games: Mapping[str | None, LoadedGame]
) -> PartySnapshot:
    for label in old.tables:
        if label not in games and label not in old.unsettled:
            raise MissingGame(label)
    loaded = {each.record.id: each for each in games.values()}
    return PartySnapshot(_party(old, games), commit, Register(revision=old.revision), loaded)


def _party(old: OldParty, games: Mapping[str | None, LoadedGame]) -> Party:
    tables = {label: each.record for label, each in games.items() if label is not None}
    playoff = games[None].record if None in games else None
    first_token = base64.urlsafe_b64encode(old.derive("organiser")[:24]).decode()
    return Party(
        id=old.id,
        title=old.title,
        created_at=old.created_at,
        expires_at=old.expires_at,
        organiser=old.organiser,
        has_original_token=old.organiser == ORGANISER_PREFIX + first_token,
        settings=old.terms,
        # Format 2 did not keep the size, so no table counts as overfull at first.
        table_size=max([USUAL_TABLE_SIZE, *(len(each.state.present) for each in tables.values())]),
        places=playoff.state.places if playoff and isinstance(playoff.state, Playoff) else (),
        tables={label: record.id for label, record in tables.items()},
        playoff=playoff.id if playoff else None,
        first_entry=old.revision,
    )


def _walk_ins(games: Mapping[str | None, LoadedGame], reader: Reader) -> set[str]:
    """A walk-in has the ref that a table gave to a seat which it did not open with."""
    refs = set()
    for label, (record, *_) in cooperative(games.items()):
        assert record.member
        prefix = record.member.ref_prefix
        given = [each for each in record.state.players if each.ref == f"{prefix}{each.seat}"]
        if given and label is not None:
            listed = len(reader.opening(record).state.players)
            refs |= {f"{prefix}{each.seat}" for each in given if each.seat > listed}
    return refs


def _guests(old: OldParty, snapshot: PartySnapshot, walk_ins: Container[str]) -> list[Guest]:
    """A guest sat where the organiser had put them last, and had the name of that seat."""
    by_ref: dict[str, list[tuple[int, Seat, Player]]] = defaultdict(list)
    for label, record, game, _ in cooperative(snapshot.tables.values()):
        assert record.member
        for player in sorted(game.players):
            arrival = record.member.arrivals.get(player.seat, 0)
            by_ref[player.ref or ""].append((arrival, Seat(label, player.seat), player))
    guests = []
    for ref, places in by_ref.items():
        places.sort(key=lambda place: place[0])
        seats, (arrival, _, player) = tuple(seat for _, seat, _ in places), places[-1]
        group = next(filter(None, (old.groups.get(table, {}).get(n) for table, n in seats)), None)
        seated_at = int(bool(arrival) or ref in walk_ins)
        guests.append(Guest(ref, player.name, group, seats, seated_at, ref in walk_ins))
    finalists = snapshot.playoff.players if snapshot.playoff else ()
    return guests + [
        Guest(player.ref, player.name or f"#{player.seat}", None, ())
        for player in finalists
        if player.ref and player.ref not in by_ref
    ]
