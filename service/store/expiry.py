"""Takes the expiry off games and parties that were stored with one.

The date also leaves the snapshot, from which a party's next write would set it again.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import msgspec
from msgspec.structs import replace

from service.store.archive import PARTY, Copy
from service.store.connection import Connection
from service.store.games import SNAPSHOT, Store, UnreadableData
from service.store.keys import Keys

_BATCH = 200
_WITH_A_SNAPSHOT = re.compile(r"(jinhua:\{[\w-]+\}):(?:party|game|game:\w+)")
_WITH_NONE = re.compile(
    r"jinhua:(?:(?:\{[\w-]+\}:(?:log|run)|table|code):.+|\{[\w-]+\}:campaign.*)"
)


def persist_all(connection: Connection) -> None:
    """Makes a second pass, since a party gives its date to new keys until it has lost it."""
    if _persist_expiring(connection):
        _persist_expiring(connection)


def _persist_expiring(connection: Connection) -> bool:
    """Parties come last, or a command could hide a table's date by taking it off only its keys."""
    store, keys = Store(connection), set(_expiring(connection))
    for key in sorted(keys, key=lambda key: key.endswith(PARTY)):
        if named := _WITH_A_SNAPSHOT.fullmatch(key):
            with suppress(UnreadableData):  # A later release's game is left as it is.
                _persist(store, Keys(key, f"{named[1]}:log"))
        else:
            connection.write("PERSIST", key)
    return bool(keys)


def _expiring(connection: Connection) -> Iterator[str]:
    scanned = Store(connection).scan("jinhua:*")
    keys = (key for key in scanned if _WITH_A_SNAPSHOT.fullmatch(key) or _WITH_NONE.fullmatch(key))
    while batch := list(islice(keys, _BATCH)):
        left = connection.pipeline([("PTTL", key) for key in batch])
        yield from (key for key, ms in zip(batch, left, strict=True) if ms >= 0)


def _persist(store: Store, keys: Keys) -> None:
    while stored := store.load(keys):
        if store.persist(keys, stored.commit, _without_date(stored.snapshot)):
            return


def without_expiry(copy: Copy) -> Copy:
    parts = [replace(part, expires_at=0) for part in copy.outline.parts]
    hashes = {part.name for part in parts if part.kind == "hash"}
    lasting = Copy(replace(copy.outline, parts=parts), copy.pieces)
    return lasting.with_field(hashes, SNAPSHOT, _without_date)


def _without_date(snapshot: bytes) -> bytes:
    try:
        fields = msgspec.json.decode(snapshot, type=dict[str, msgspec.Raw])
    except msgspec.DecodeError:
        return snapshot
    return (
        msgspec.json.encode(fields | {"expires_at": None}) if "expires_at" in fields else snapshot
    )
