"""Leads from a game's id, or from a typed code, to its party.

These keys lie outside the party's Cluster slot, so no commit can include them. Each is written
before anybody can learn its id or code, and proves nothing: what it leads to is checked.
"""

import hashlib
import hmac
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from service.engine.codes import code_from
from service.engine.refusals import NotFound
from service.party.format_2 import OldParty
from service.party.party import Party
from service.party.reader import PartyReader
from service.party.refusals import NoSuchParty
from service.party.snapshot import PartySnapshot
from service.referee.access import matches_any
from service.store.games import Store
from service.store.keys import code_index_key, table_index_key


class Access(NamedTuple):
    party: str
    game: str | None  # It is None for the organiser.
    token: str


def code_of(token: str) -> str:
    """A code follows from its token, so replacing the token replaces the code."""
    return code_from(hmac.digest(token.encode(), b"code", "sha256"))


class PartyIndex:
    def __init__(self, store: Store, reader: PartyReader) -> None:
        self._store = store
        self._reader = reader

    def write(self, snapshot: PartySnapshot, replacing: PartySnapshot | None = None) -> None:
        keys = _keys_of(snapshot)
        self._store.index(keys, snapshot.party.id, snapshot.party.expires_at)
        if replacing:
            self._store.unindex({*_keys_of(replacing)} - {*keys})

    def add_games(self, party: Party | OldParty, game_ids: Iterable[str]) -> None:
        self._store.index(_keys(game_ids, ()), party.id, party.expires_at)

    def remove(self, game_ids: Iterable[str], tokens: Iterable[str]) -> None:
        self._store.unindex(_keys(game_ids, tokens))

    def look_up(self, code: str) -> Access:
        if party_id := self._store.indexed_party(_code_key(code)):
            with suppress(NoSuchParty):
                for access in _accesses(self._reader.read(party_id)):
                    if matches_any(code, [code_of(access.token)]):
                        return access
        raise NotFound(
            "No table or party has this code. Check it, or ask the organiser for the present one.",
            "没有哪一桌或哪场活动使用这个口令。请核对，或向组织者索取现在的口令。",
        )


def _accesses(snapshot: PartySnapshot) -> list[Access]:
    party, records = snapshot.party, (table.record for table in snapshot.tables.values())
    captains = [Access(party.id, record.id, record.host_token) for record in records]
    return [Access(party.id, None, party.organiser), *captains]


def _keys_of(snapshot: PartySnapshot) -> list[str]:
    return _keys(snapshot.party.games.values(), (each.token for each in _accesses(snapshot)))


def _keys(game_ids: Iterable[str], tokens: Iterable[str]) -> list[str]:
    return [*map(table_index_key, game_ids), *(_code_key(code_of(token)) for token in tokens)]


def _code_key(code: str) -> str:
    """Redis may log a key's name, so the name does not give the code."""
    return code_index_key(hashlib.sha256(code.encode()).hexdigest()[:32])
