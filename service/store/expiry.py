"""Takes the expiry off games and parties that were stored with one.

The date also leaves the snapshot, from which a party's next write would set it again.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import msgspec
from msgspec.structs import replace

from service.store.archive import Outline, Piece
from service.store.connection import Connection
from service.store.games import Store, UnreadableData
from service.store.keys import Keys, code_index_key, table_index_key

_BATCH = 200


def persist_all(connection: Connection) -> None:
    """Parties come first, since a new table takes its party's expiry."""
    store = Store(connection)
    for pattern in ("jinhua:{*}:party", "jinhua:{*}:game*"):
        for key in _expiring(connection, pattern):
            with suppress(UnreadableData):  # A later release's game is left as it is.
                _persist(store, Keys(key, key.rpartition("}")[0] + "}:log"))
    for pattern in (
        "jinhua:{*}:log:*",
        "jinhua:{*}:run:*",
        table_index_key("*"),
        code_index_key("*"),
    ):
        for key in _expiring(connection, pattern):
            connection.write("PERSIST", key)


def _expiring(connection: Connection, pattern: str) -> Iterator[str]:
    keys = Store(connection).scan(pattern)
    while batch := list(islice(keys, _BATCH)):
        left = connection.pipeline([("PTTL", key) for key in batch])
        yield from (key for key, ms in zip(batch, left, strict=True) if ms >= 0)


def _persist(store: Store, keys: Keys) -> None:
    while stored := store.load(keys):
        if store.persist(keys, stored.commit, _without_expiry(stored.snapshot)):
            return


def outline_without_expiry(outline: Outline) -> Outline:
    return replace(outline, parts=[replace(part, expires_at=0) for part in outline.parts])


def piece_without_expiry(outline: Outline, piece: Piece) -> Piece:
    is_hash = any(part.name == piece.part and part.kind == "hash" for part in outline.parts)
    if not is_hash or b"snapshot" not in piece.items[::2]:
        return piece
    items, index = list(piece.items), 2 * piece.items[::2].index(b"snapshot") + 1
    items[index] = _without_expiry(items[index])
    return replace(piece, items=items)


def _without_expiry(snapshot: bytes) -> bytes:
    try:
        fields = msgspec.json.decode(snapshot, type=dict[str, msgspec.Raw])
    except msgspec.DecodeError:
        return snapshot
    return (
        msgspec.json.encode(fields | {"expires_at": None}) if "expires_at" in fields else snapshot
    )
