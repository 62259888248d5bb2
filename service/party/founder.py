"""Creating and deleting parties. Either may be cut off, and its repeat does the rest."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from service.engine.bobing.game import BoBing
from service.engine.events import Player
from service.engine.refusals import InvalidInput
from service.pace import paced
from service.party.party import Party, Terms, organiser_token, ref_prefix
from service.party.seating import Listed
from service.party.shelf import NoSuchParty, Progress, Shelf, Shelved, require_organiser
from service.referee.caller import Caller
from service.referee.record import encode
from service.referee.registrar import Keeping, Registrar, Setup
from service.store.games import Store

Seating = dict[str, list[Listed]]


class Founded(NamedTuple):
    party: Party
    replayed: bool

    @property
    def is_the_callers(self) -> bool:
        """Not once the organiser's token has been replaced."""
        return self.party.organiser == organiser_token(self.party.secret)


class Founder:
    def __init__(self, store: Store, shelf: Shelf, registrar: Registrar, keeping: Keeping) -> None:
        self._store = store
        self._shelf = shelf
        self._registrar = registrar
        self._keeping = Keeping(2 * keeping.seconds)

    def create(self, title: str | None, seating: Seating, terms: Terms, caller: Caller) -> Founded:
        party_id, retry = self._registrar.id_for(caller, b"party"), caller.retry
        seating = {
            label: _with_refs(guests, ref_prefix(party_id, number))
            for number, (label, guests) in enumerate(paced(seating.items()), 1)
        }
        games = {label: opened(terms, label, guests) for label, guests in paced(seating.items())}
        party, progress = None, None
        while not party:
            with suppress(NoSuchParty):
                shelved = self._shelf.load(party_id, retry)
                party, progress = shelved.party, shelved.progress(retry)
                break
            new = self._new(party_id, title, seating, terms)
            caller.admit(len(encode(new)) + 2 * len(encode(games)))
            party = self._shelf.commit(Shelved(new, b""), new, retry, Progress())
        if progress and progress.is_done:
            self._shelf.store.await_replicas(party_id)
            return Founded(party, replayed=True)
        for label, game in paced(games.items()):
            self._registrar.create_in_party(
                party.table_id(label),
                Setup(game, title, protected=True, timer=terms.timer),
                party.membership(label),
                party.expires_at,
            )
        done = self._shelf.change(
            party_id, lambda party: replace(party, unsettled=()), retry, Progress(is_done=True)
        )
        return Founded(done, replayed=False)

    def delete(self, party_id: str, token: str | None) -> None:
        def unsettled(party: Party) -> Party:
            require_organiser(party, token)
            return replace(party, unsettled=tuple(party.tables))

        try:
            party = self._shelf.change(party_id, unsettled, None, Progress())
        except NoSuchParty:
            # This may be the repeat of a deletion that a failover could still take back.
            self._shelf.store.await_replicas(party_id, found=False)
            raise
        for game_id in (party.playoff_id, *map(party.table_id, party.tables)):
            self._store.delete(game_id)
        self._shelf.store.delete(party_id)

    def _new(self, party_id: str, title: str | None, seating: Seating, terms: Terms) -> Party:
        now, secret = int(time.time()), secrets.token_hex(32)
        return Party(
            id=party_id,
            title=title,
            created_at=now,
            expires_at=self._keeping.until(now),
            secret=secret,
            organiser=organiser_token(secret),
            terms=terms,
            tables={label: number for number, label in enumerate(seating, 1)},
            unsettled=tuple(seating),
            groups={
                label: {seat: guest.group for seat, guest in enumerate(guests, 1) if guest.group}
                for label, guests in paced(seating.items())
            },
        )


def opened(terms: Terms, label: str, guests: Sequence[Listed]) -> BoBing:
    try:
        return terms.open([Player(seat, *guest[:2]) for seat, guest in enumerate(guests, 1)])
    except InvalidInput as error:
        (en, zh), first = error.said, guests[0].name
        raise InvalidInput(
            f"At table {label}, where {first} sits: {en}",
            f"{first}所在的 {label} 桌：{zh}",
            *error.path,
        ) from None


def _with_refs(guests: list[Listed], prefix: str) -> list[Listed]:
    numbered = enumerate(guests, 1)
    return [guest._replace(ref=guest.ref or f"{prefix}{seat}") for seat, guest in numbered]
