"""Moves a party's game of format 2 from its own keys into its party's Cluster slot.

No commit is made to the old keys, so they always equal the first copy of them. Each step can thus
be repeated, after a crash or by several processes at once.
"""

from contextlib import suppress

from service.engine.game import Game
from service.referee.record import Record
from service.store import expiry
from service.store.archive import USUAL_PARTS, Archive, ConcurrentChange, Copy
from service.store.games import Store
from service.store.keys import game_keys, table_index_key


def move_into_party(store: Store, archive: Archive, record: Record[Game], party_id: str) -> None:
    """It returns early if another process gets in its way, so the caller must read again."""
    # The party's commit is read first and checked last. Otherwise a slow process could bring back
    # a game that another has moved and then deleted, or a date that another has lifted.
    commit, is_kept_for_ever = archive.party_head(party_id)
    if not (copy := archive.read(record.id, USUAL_PARTS)):
        return
    copy = copy.moved_to(party_id, record.keys)
    copy = expiry.without_expiry(copy) if is_kept_for_ever else copy
    source = commit.decode()  # A repeat takes up what a killed process had staged.
    with suppress(ConcurrentChange):
        archive.stage(Copy(copy.outline, list(copy.pieces)), source)
        archive.install(copy.outline, source, party_commit=commit)
        expires_at = None if is_kept_for_ever else record.expires_at
        store.index([table_index_key(record.id)], party_id, expires_at)
        store.delete(game_keys(record.id))
