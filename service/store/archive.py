"""Copies games out of Redis and back, whatever their format.

A game here is all the keys `jinhua:{id}:<part>` of one id, and a party's own document is one too.
Its lists only grow, so they are read a piece at a time while play goes on.
"""

import re
import time
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, Literal

import msgspec

from service.store import scripts
from service.store.connection import Connection
from service.store.errors import StoreUnavailable
from service.store.games import SECRET_KEY, UnreadableData, announce_changes
from service.store.keys import channel

RestoreResult = Literal["restored", "kept", "expired"]

USUAL_PARTS = frozenset({"game", "log"})
PARTY = "party"  # Only a party has a key with this suffix.

_KEY = re.compile(r"jinhua:\{([\w-]+)\}:(.+)")
_READ_AT_ONCE = {b"hash": "HGETALL", b"string": "GET"}
_PIECE_ITEMS = 500  # It is even, so that a field stays with its value.
_STAGED_SECONDS = 3_600


class ConcurrentChange(StoreUnavailable):
    """The game changed while it was being copied, so the copy must begin again."""


class Part(msgspec.Struct):
    name: str
    kind: Literal["hash", "list", "string"]
    length: int
    expires_at: int  # It is in milliseconds, and 0 means never.


class Outline(msgspec.Struct, tag=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[\w-]+$")]
    parts: list[Part]

    @property
    def is_party(self) -> bool:
        return any(part.name == PARTY for part in self.parts)

    @property
    def has_expired(self) -> bool:
        return any(0 < part.expires_at <= time.time() * 1_000 for part in self.parts)


class Piece(msgspec.Struct, tag=True):
    part: str
    offset: int
    items: list[bytes]  # These are a list's entries, a hash's fields and values, or one string.


class Archive:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection

    def catalogue(self) -> dict[str, frozenset[str]]:
        """Finds every stored id, with the suffixes that its keys may have."""
        found: dict[str, frozenset[str]] = {}
        # A scan can miss keys during a restart or while a slot moves, so it is repeated. A party is
        # stored before its games, so the last scan finds the party of every game that was found.
        for pattern in ("jinhua:{*", "jinhua:{*", f"jinhua:{{*:{PARTY}"):
            for key in self._redis.scan(pattern):
                named = _KEY.fullmatch(key.decode(errors="replace"))
                if named:
                    parts = found.get(named[1], USUAL_PARTS)
                    found[named[1]] = parts if named[2] in parts else parts | {named[2]}
        return found

    def read(self, game_id: str, parts: Iterable[str]) -> Iterator[Outline | Piece]:
        """Yields the game's outline and then its pieces, all of one moment, unless it is gone."""
        keys = {name: _key(game_id, name) for name in sorted(parts)}
        shapes, contents = self._at_one_moment(list(keys.values()))
        present = {name: shape for name, shape in zip(keys, shapes, strict=True) if shape[1]}
        if not present:
            return
        yield Outline(
            game_id,
            [Part(name, kind.decode(), n, ends) for name, (kind, n, _, ends) in present.items()],
        )
        for name, (kind, length, last, _) in present.items():
            if kind == b"list":
                yield from self._list_pieces(name, keys[name], length, last)
                continue
            content = contents[keys[name]]
            items = [*chain(*content.items())] if kind == b"hash" else [content]
            for offset in range(0, len(items), _PIECE_ITEMS):
                yield Piece(name, offset, items[offset : offset + _PIECE_ITEMS])

    def restore(
        self,
        outline: Outline,
        pieces: Iterable[Piece],
        *,
        source: str,
        present: frozenset[str],
        overwrite: bool,
    ) -> RestoreResult:
        """`present` is the game's entry in the catalogue. `source` names the backup, so that a
        repeat takes up the keys that an interrupted restore had staged."""
        if outline.has_expired:
            return "expired"
        if present and not overwrite:
            return "kept"
        kinds = {part.name: part.kind for part in outline.parts}
        staged = {name: f"jinhua:restoring:{source}:{{{outline.id}}}:{name}" for name in kinds}
        for piece in pieces:
            key, kind = staged[piece.part], kinds[piece.part]
            self._redis.run(scripts.STAGE, [key], kind, piece.offset, _STAGED_SECONDS, *piece.items)
        live = [_key(outline.id, name) for name in [*kinds, *(present - kinds.keys())]]
        args = (int(overwrite), msgspec.json.encode(outline.parts))
        outcome = self._redis.run(
            scripts.INSTALL, [*staged.values(), *live], *args, replicated=True
        )
        if outcome == b"incomplete":
            raise ConcurrentChange("Redis lost part of a game before it was in place.")
        announce_changes(self._redis, [channel(outline.id)])
        return "kept" if outcome == b"kept" else "restored"

    def secret(self) -> bytes | None:
        secret: bytes | None = self._redis.call("GET", SECRET_KEY)
        return secret

    def offer_secret(self, secret: bytes) -> bool:
        """Stores the secret unless there is one already. Returns whether it is now in use."""
        self._redis.write("SET", SECRET_KEY, secret, "NX")
        return self.secret() == secret

    def _at_one_moment(self, keys: list[str]) -> tuple[list[Any], dict[str, Any]]:
        """Returns the keys' outline, and the contents of all keys but the lists."""
        kinds = self._redis.pipeline([("TYPE", key) for key in keys])
        if unknown := set(kinds) - {b"none", b"list", *_READ_AT_ONCE}:
            kind = min(unknown).decode()
            raise UnreadableData(
                f"This release cannot copy a {kind}. Upgrade Jinhua.",
                f"此版本无法复制 {kind}。请升级 Jinhua。",
            )
        reads = [
            (_READ_AT_ONCE[kind], key)
            for key, kind in zip(keys, kinds, strict=True)
            if kind in _READ_AT_ONCE
        ]
        # A script would be slower to read a large hash. A move seldom falls inside a pipeline, and
        # the outlines on either side show whether one did.
        outline = scripts.OUTLINE.in_full(keys)
        before, *contents, after = self._redis.pipeline([outline, *reads, outline])
        steady = all(one[:3] == other[:3] for one, other in zip(before, after, strict=True))
        if not steady or [shape[0] for shape in after] != kinds:
            raise ConcurrentChange("A game keeps changing as it is read.")
        return after, {key: content for (_, key), content in zip(reads, contents, strict=True)}

    def _list_pieces(self, name: str, key: str, length: int, last: bytes) -> Iterator[Piece]:
        for offset in range(0, length, _PIECE_ITEMS):
            page = ("LRANGE", key, offset, min(offset + _PIECE_ITEMS, length) - 1)
            entries, now_last = self._redis.pipeline([page, ("LINDEX", key, length - 1)])
            if now_last != last:
                raise ConcurrentChange("A game keeps being replaced as it is read.")
            yield Piece(name, offset, entries)


def _key(game_id: str, part: str) -> str:
    return f"jinhua:{{{game_id}}}:{part}"
