"""Copies games and parties out of Redis and back, whatever their format.

Each is all the keys `jinhua:{id}:<part>` of one id. Its lists only grow, so they are read a piece
at a time while play goes on. A campaign's hashes are too large for that: see campaign_archive.py.
"""

import re
import time
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import chain
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from service.store import scripts
from service.store.connection import Connection
from service.store.errors import StoreUnavailable
from service.store.games import SECRET_KEY, UnreadableData, announce_changes
from service.store.keys import Keys, channel, party_keys

USUAL_PARTS = frozenset({"game", "log"})
PARTY = "party"  # Only a party has a key with this suffix.
STAGED_SECONDS = 3_600

_KEY = re.compile(r"jinhua:\{([\w-]+)\}:(.+)")
_PIECE_ITEMS = 500  # It is even, so that a field stays with its value.


class ConcurrentChange(StoreUnavailable):
    """The game changed while it was being copied, so the copy must begin again."""


class PartyChanged(ConcurrentChange):
    """A commit to the party came before the install, so its keys may be others by now."""


class Part(msgspec.Struct):
    name: str
    kind: Literal["hash", "list", "string"]
    length: int
    expires_at: int  # It is in milliseconds, and 0 means never.


class Outline(msgspec.Struct, tag=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[\w-]+$")]
    parts: list[Part]

    @property
    def names(self) -> set[str]:
        return {part.name for part in self.parts}

    @property
    def is_party(self) -> bool:
        return PARTY in self.names

    @property
    def game_count(self) -> int:
        return sum(part.name.partition(":")[0] == "game" for part in self.parts)

    @property
    def has_expired(self) -> bool:
        return any(0 < part.expires_at <= time.time() * 1_000 for part in self.parts)


class Piece(msgspec.Struct, tag=True):
    part: str
    offset: int
    items: list[bytes]  # These are a list's entries, a hash's fields and values, or one string.


class Copy(NamedTuple):
    outline: Outline
    pieces: Iterable[Piece]

    def moved_to(self, party_id: str, keys: Keys) -> "Copy":
        """Gives a game of format 2 the names that it has in its party's slot."""
        names = {"game": part_of(keys.hash), "log": part_of(keys.log)}
        parts = [replace(part, name=names[part.name]) for part in self.outline.parts]
        pieces = (replace(piece, part=names[piece.part]) for piece in self.pieces)
        return Copy(Outline(party_id, parts), pieces)

    def with_field(
        self, hashes: Container[str], name: bytes, change: Callable[[bytes], bytes]
    ) -> "Copy":
        def changed(piece: Piece) -> Piece:
            if piece.part not in hashes or name not in piece.items[::2]:
                return piece
            items, index = list(piece.items), 2 * piece.items[::2].index(name) + 1
            items[index] = change(items[index])
            return replace(piece, items=items)

        return Copy(self.outline, map(changed, self.pieces))


class Archive:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection

    def catalogue(self) -> dict[str, frozenset[str]]:
        """Finds every stored id, with the suffixes that its keys may have."""
        found: dict[str, set[str]] = {}
        # A scan can miss keys during a restart or while a slot moves, so it is repeated. Format 2
        # stores a party before its games, so the last scan finds the party of every game found.
        for pattern in ("jinhua:{*", "jinhua:{*", f"jinhua:{{*:{PARTY}"):
            for key in self._redis.scan(pattern):
                if named := _KEY.fullmatch(key.decode(errors="replace")):
                    found.setdefault(named[1], set()).add(named[2])
        return {
            each: USUAL_PARTS if parts <= USUAL_PARTS else USUAL_PARTS | parts
            for each, parts in found.items()
        }

    def read(self, game_id: str, parts: Iterable[str]) -> Copy | None:
        """Returns the game as it is at one moment, or None if it is gone.

        The pieces of its hashes come first. Those of its lists are read as they are asked for.
        """
        names, outline, items = sorted(parts), Outline(game_id, []), {}
        keys = [_key(game_id, name) for name in names]
        # A script is ten times slower to read a hash, so it reads only those that have changed.
        hashes = self._hashes(keys)
        found = self._redis.run(scripts.READ, keys, *(each.get(b"commit", b"") for each in hashes))
        for name, fields, (kind, length, expires_at, content) in zip(
            names, hashes, found, strict=True
        ):
            if kind == b"hash" and not content:
                length, content = len(fields), [*chain(*fields.items())]
            if kind not in (b"none", b"hash", b"list", b"string"):
                raise UnreadableData(
                    f"This release cannot copy a {kind.decode()}. Upgrade Jinhua.",
                    f"此版本无法复制 {kind.decode()}。请升级 Jinhua。",
                )
            if length:
                outline.parts.append(Part(name, kind.decode(), length, expires_at))
                items[name] = content
        return Copy(outline, self._pieces(outline, items)) if items else None

    def party_head(self, party_id: str) -> tuple[bytes, bool]:
        """Returns the party's latest commit, or b"", and whether it is kept for ever."""
        key = party_keys(party_id).hash
        commit, ms_left = self._redis.pipeline([("HGET", key, "commit"), ("PTTL", key)])
        return commit or b"", ms_left == -1

    def stage(self, copy: Copy, source: str) -> None:
        """Writes the copy out of sight. A repeat with the same `source` takes up the same keys."""
        kinds = {part.name: part.kind for part in copy.outline.parts}
        for piece in copy.pieces:
            key, kind = _staged_key(source, copy.outline.id, piece.part), kinds[piece.part]
            self._redis.run(scripts.STAGE, [key], kind, piece.offset, STAGED_SECONDS, *piece.items)

    def install(
        self,
        outline: Outline,
        source: str,
        *,
        present: Iterable[str] = (),
        overwrite: bool = False,
        party_commit: bytes = b"",
    ) -> bool:
        """Puts what is staged in the place of the `present` parts. Returns False if it kept those.

        It raises PartyChanged unless `party_commit` is the latest of the party with this id.
        """
        names = [part.name for part in outline.parts]
        keys = [_staged_key(source, outline.id, name) for name in names]
        keys += [_key(outline.id, name) for name in [*names, *set(present) - set(names), PARTY]]
        args = int(overwrite), msgspec.json.encode(outline.parts), party_commit
        outcome = self._redis.run(scripts.INSTALL, keys, *args, replicated=True)
        if outcome == b"changed":
            raise PartyChanged("A party keeps changing as it is replaced.")
        if outcome == b"incomplete":
            raise ConcurrentChange("Redis lost part of a game before it was in place.")
        return bool(outcome == b"restored")

    def announce(self, game_ids: Iterable[str]) -> None:
        announce_changes(self._redis, map(channel, game_ids))

    def secret(self) -> bytes | None:
        secret: bytes | None = self._redis.call("GET", SECRET_KEY)
        return secret

    def offer_secret(self, secret: bytes) -> bool:
        """Stores the secret unless there is one already. Returns whether it is now in use."""
        self._redis.write("SET", SECRET_KEY, secret, "NX")
        return self.secret() == secret

    def _hashes(self, keys: list[str]) -> list[dict[bytes, bytes]]:
        """A key that is not a hash gets no fields."""
        kinds = self._redis.pipeline([("TYPE", key) for key in keys])
        reads = [("HGETALL", key) for key, kind in zip(keys, kinds, strict=True) if kind == b"hash"]
        found = iter(self._redis.pipeline(reads))
        return [next(found) if kind == b"hash" else {} for kind in kinds]

    def _pieces(self, outline: Outline, items: dict[str, list[bytes]]) -> Iterator[Piece]:
        for part in sorted(outline.parts, key=lambda part: part.kind == "list"):
            content = items[part.name]
            if part.kind == "list":
                yield from self._list_pieces(_key(outline.id, part.name), part, last=content[0])
                continue
            for offset in range(0, len(content), _PIECE_ITEMS):
                yield Piece(part.name, offset, content[offset : offset + _PIECE_ITEMS])

    def _list_pieces(self, key: str, part: Part, last: bytes) -> Iterator[Piece]:
        for offset in range(0, part.length, _PIECE_ITEMS):
            page = ("LRANGE", key, offset, min(offset + _PIECE_ITEMS, part.length) - 1)
            entries, now_last = self._redis.pipeline([page, ("LINDEX", key, part.length - 1)])
            if now_last != last:
                raise ConcurrentChange("A game keeps being replaced as it is read.")
            yield Piece(part.name, offset, entries)


def part_of(key: str) -> str:
    return key.partition("}:")[2]


def _key(game_id: str, part: str) -> str:
    return f"jinhua:{{{game_id}}}:{part}"


def _staged_key(source: str, game_id: str, part: str) -> str:
    return f"jinhua:restoring:{source}:{{{game_id}}}:{part}"
