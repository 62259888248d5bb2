"""Creates and deletes parties, each in one commit."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from service.cooperative import cooperative
from service.engine.bobing.game import BoBing
from service.engine.events import Player
from service.engine.playoff.awards import Award
from service.engine.refusals import InvalidInput
from service.party import runs
from service.party.arrangement import ListedGuest
from service.party.commands.playoff import delete_playoff
from service.party.index import PartyIndex
from service.party.logo import Logo, set_logo
from service.party.party import Party, TableSettings, new_organiser_token
from service.party.reader import PartyReader, decode_party
from service.party.receipt import Receipt, earlier_receipt
from service.party.refusals import NoSuchParty, require_organiser
from service.party.register import Guest, Register, Seat, new_ref
from service.party.runner import CommandRunner
from service.party.snapshot import PartySnapshot
from service.party.transaction import Transaction, new_ids
from service.referee.access import Principal
from service.referee.caller import Caller
from service.referee.committer import Committer
from service.referee.lifecycle import GameLifecycle, Retention
from service.referee.membership import only_via_party
from service.referee.reader import NoSuchGame, Reader
from service.referee.record import Membership
from service.store.games import Store, StoredGame
from service.store.keys import party_keys


class PartySetup(NamedTuple):
    title: str | None
    seating: Mapping[str, Sequence[ListedGuest]]
    settings: TableSettings
    table_size: int
    places: tuple[Award, ...]
    logo: Logo | None


@dataclass(frozen=True, kw_only=True)
class PartyLifecycle:
    store: Store
    games: Reader
    game_lifecycle: GameLifecycle
    reader: PartyReader
    index: PartyIndex
    runner: CommandRunner
    retention: Retention  # A party is kept for twice as long as this keeps a game.

    def create(self, setup: PartySetup, caller: Caller) -> tuple[PartySnapshot, bool]:
        """Returns the party as it is now, and whether an earlier request had created it."""
        party_id, ids = self.game_lifecycle.id_for(caller, b"party"), new_ids()
        committer = Committer(self.store, caller.charge)

        def attempt() -> bool:
            if not (receipt := self._earlier_receipt(party_id, caller)):
                before = self._empty_party(party_id, setup)
            elif receipt.is_done:
                self.store.await_replicas(party_keys(party_id))
                return True
            else:
                before = self.reader.read(party_id)  # Format 2 left it half made.
            transaction = Transaction(before, self.games, committer.commit_id, ids)
            _open_tables(transaction, setup)
            if setup.logo:
                set_logo(transaction, setup.logo)
            self.runner.commit(transaction, None, caller, committer)
            return False

        replayed = committer.repeat(attempt)
        return self.reader.read(party_id), replayed

    def delete(self, party_id: str, token: str | None) -> None:
        try:
            while True:
                stored = self.reader.load(party_id)
                require_organiser(decode_party(stored.snapshot).organiser, token)
                if self._erase(stored):
                    return
        except NoSuchParty:
            # This may be the repeat of a deletion that a failover could still take back.
            self.store.await_replicas(party_keys(party_id), found=False)
            raise

    def delete_game(
        self, game_id: str, member: Membership, principal: Principal, token: str | None
    ) -> None:
        if member.table is not None or not principal.is_organiser:
            raise only_via_party(principal)
        self.runner.run(member.party, Caller(token), lambda each: delete_playoff(each, game_id))

    def _earlier_receipt(self, party_id: str, caller: Caller) -> Receipt | None:
        if not (retry := caller.retry):
            return None
        stored = self.store.load(party_keys(party_id), retry.field_names[0])
        return stored and (earlier_receipt(retry, stored.fields[0]) or Receipt(is_done=True))

    def _empty_party(self, party_id: str, setup: PartySetup) -> PartySnapshot:
        party = Party(
            id=party_id,
            title=setup.title,
            created_at=(now := int(time.time())),
            expires_at=Retention(2 * self.retention.seconds).until(now),
            organiser=new_organiser_token(),
            settings=setup.settings,
            table_size=setup.table_size,
            places=setup.places,
        )
        return PartySnapshot(party, b"", Register(), {})

    def _erase(self, stored: StoredGame) -> bool:
        """Returns False if a commit came first. It works even if Redis has lost some games."""
        party = decode_party(stored.snapshot)
        game_ids, tokens = list(party.games.values()), [party.organiser]
        for game_id in cooperative(game_ids):
            with suppress(NoSuchGame):  # Loading also moves a game of format 2 beside its party.
                tokens.append(self.games.record(game_id).host_token)
        if not self.store.delete(*runs.all_keys(self.store, party), if_commit=stored.commit):
            return False
        self.reader.forget(party.id)
        self.index.remove(game_ids, tokens)
        return True


def _open_tables(transaction: Transaction, setup: PartySetup) -> None:
    """Passes over the tables and guests that the party has already."""
    for label, listed in cooperative(setup.seating.items()):
        absent = [each for each in listed if each.ref not in transaction.guests]
        if absent and label not in transaction.party.tables:
            guests = [
                Guest(each.ref or new_ref(), each.name, each.group, (Seat(label, number),))
                for number, each in enumerate(absent, 1)
            ]
            transaction.open_game(label, _new_table(setup.settings, label, guests))
            for guest in guests:
                transaction.put(guest)


def _new_table(settings: TableSettings, label: str, guests: Sequence[Guest]) -> BoBing:
    try:
        return settings.new_game(
            [Player(n, each.name, each.ref) for n, each in enumerate(guests, 1)]
        )
    except InvalidInput as error:
        (en, zh), first = error.phrase, guests[0].name
        raise InvalidInput(
            f"At table {label}, where {first} sits: {en}",
            f"{first}所在的 {label} 桌：{zh}",
            *error.path,
        ) from None
