"""Moves a party's game of format 2 from its own keys into its party's Cluster slot.

No commit is made to the old keys, so they always equal the first copy of them. Each step can thus
be repeated, after a crash or by several processes at once.
"""

from contextlib import suppress

from msgspec.structs import replace

from service.engine.game import Game
from service.referee.record import Record
from service.store.archive import USUAL_PARTS, Archive, ConcurrentChange, Outline, Piece
from service.store.games import Store, new_commit_id
from service.store.keys import game_keys, table_index_key


def move_into_party(store: Store, archive: Archive, record: Record[Game], party_id: str) -> None:
    names = {"game": record.keys.hash, "log": record.keys.log}
    names = {part: key.partition("}:")[2] for part, key in names.items()}
    frames = []
    with suppress(ConcurrentChange):  # Another process has just finished the move.
        frames = list(archive.read(record.id, USUAL_PARTS))
    if not (frames and isinstance(outline := frames[0], Outline)):
        return
    archive.restore(
        Outline(party_id, [replace(part, name=names[part.name]) for part in outline.parts]),
        [replace(each, part=names[each.part]) for each in frames if isinstance(each, Piece)],
        source=new_commit_id(),
        present=frozenset(),
        overwrite=False,
    )
    store.index([table_index_key(record.id)], party_id, record.expires_at)
    store.delete(game_keys(record.id))
