"""Keeps a party and its games together, in a backup and in a restore.

Format 3 has them under one id. A game of format 2 has an id of its own until it is migrated.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain, tee

from service.cli.admin_connection import AdminConnection
from service.cli.backup.file import BackupWriter
from service.party import runs
from service.party.format_2 import OldParty
from service.party.index import PartyIndex
from service.party.party import Party
from service.party.reader import decode_party
from service.party.refusals import NoSuchParty
from service.party.snapshot import PartySnapshot
from service.store.archive import (
    PARTY,
    USUAL_PARTS,
    ConcurrentChange,
    Copy,
    Outline,
    PartyChanged,
    Piece,
    part_of,
)
from service.store.games import SNAPSHOT, UnreadableData, new_commit_id
from service.store.keys import game_keys, member_keys, party_keys

AnyParty = Party | OldParty
Catalogue = Mapping[str, frozenset[str]]


def party_in(pieces: Iterable[Piece]) -> AnyParty | None:
    """Returns None if the pieces hold no party, or one that only a later release can read."""
    for piece in pieces:
        if piece.part == PARTY and SNAPSHOT in (names := piece.items[::2]):
            with suppress(UnreadableData):
                return decode_party(piece.items[1::2][names.index(SNAPSHOT)])
            break
    return None


def copy_party(
    admin: AdminConnection, writer: BackupWriter, party_id: str, scanned: frozenset[str]
) -> tuple[list[Outline], set[str]]:
    """Returns the outlines that it wrote, and the ids of the party's games."""
    commit, before = _stored_party(admin, party_id)
    parts = scanned | _parts(admin, before)
    if not (copy := admin.archive.read(party_id, parts)):
        return [], set()
    pieces, first_pieces = tee(copy.pieces)
    party, copy = party_in(first_pieces), Copy(copy.outline, pieces)
    del first_pieces  # Otherwise tee would keep every log in memory.
    if not _parts(admin, party) <= parts:
        raise ConcurrentChange("A party keeps gaining games as it is read.")
    with writer.all_or_none():
        # A release that reads format 2 restores in the file's order, so the games come first.
        written = _copy_old_games(admin, writer, party, copy.outline, commit) if party else []
        writer.add_copy(copy)
    return [*written, copy.outline], set(party.games.values() if party else ())


def with_its_games(copy: Copy, old_games: Iterable[Copy]) -> Copy:
    """Puts a party's games of format 2 beside it, as their migration would."""
    party_id, copies = copy.outline.id, [copy]
    for game in old_games:
        if not _is_beside(copy.outline, game.outline.id):
            copies.append(game.moved_to(party_id, member_keys(party_id, game.outline.id, run=1)))
    parts = [part for each in copies for part in each.outline.parts]
    return Copy(Outline(party_id, parts), chain.from_iterable(each.pieces for each in copies))


def restore_party(
    admin: AdminConnection,
    party: AnyParty,
    copy: Copy,
    source: str,
    catalogue: Catalogue,
    overwrite: bool,
) -> bool:
    """Returns False if it kept the party that is there."""
    archive, index = admin.archive, PartyIndex(admin.store, admin.parties)
    game_ids = {each for each in party.games.values() if _is_beside(copy.outline, each)}
    former, later_ids, is_restored = None, set[str](), False
    if overwrite or party.id not in catalogue:
        # With a new commit id, whatever a server decided before the restore is decided again.
        archive.stage(copy.with_field({PARTY}, b"commit", _new_commit), source)
        index.add_games(party, game_ids)  # A migration must find every game at once.
        if overwrite:
            former, scanned = _snapshot(admin, party.id), catalogue.get(party.id, frozenset())
            later_ids = _overwrite(admin, copy.outline, source, scanned) - game_ids
        is_restored = overwrite or archive.install(copy.outline, source)
    if is_restored:
        for game_id in game_ids & catalogue.keys():
            admin.store.delete(game_keys(game_id))
        index.remove(later_ids, ())
        archive.announce(game_ids | later_ids)
    if present := _snapshot(admin, party.id):
        index.write(present, replacing=former)
    return is_restored


def _copy_old_games(
    admin: AdminConnection, writer: BackupWriter, party: AnyParty, outline: Outline, commit: bytes
) -> list[Outline]:
    """Format 2 begins and ends each command with a commit to the party, so none may fall here."""
    if not isinstance(party, OldParty):
        return []
    written, missing = [], []
    for game_id in party.games.values():
        if _is_beside(outline, game_id):
            continue
        if copy := admin.archive.read(game_id, USUAL_PARTS):
            written.append(writer.add_copy(copy))
        else:
            missing.append(part_of(member_keys(party.id, game_id, run=1).hash))
    has_moved_since = missing and admin.archive.read(party.id, missing)
    if has_moved_since or admin.archive.party_head(party.id)[0] != commit:
        raise ConcurrentChange("A party keeps changing as it is read.")
    return written


def _overwrite(
    admin: AdminConnection, outline: Outline, source: str, scanned: frozenset[str]
) -> set[str]:
    """Replaces every key that the party has at that moment. Returns the ids of its games then."""
    while True:
        commit, party = _stored_party(admin, outline.id)
        # These go first, since a server would otherwise migrate them into the restored party.
        for game_id in party.games.values() if isinstance(party, OldParty) else ():
            if not _is_beside(outline, game_id):
                admin.store.delete(game_keys(game_id))
        present = scanned | _parts(admin, party)
        with suppress(PartyChanged):
            admin.archive.install(
                outline, source, present=present, overwrite=True, party_commit=commit
            )
            return set(party.games.values() if party else ())


def _stored_party(admin: AdminConnection, party_id: str) -> tuple[bytes, AnyParty | None]:
    """Returns the party's latest commit, and the party if this release can read it."""
    try:
        stored = admin.store.load(party_keys(party_id))
        return (stored.commit, decode_party(stored.snapshot)) if stored else (b"", None)
    except UnreadableData:
        return admin.archive.party_head(party_id)[0], None


def _snapshot(admin: AdminConnection, party_id: str) -> PartySnapshot | None:
    with suppress(NoSuchParty, UnreadableData):
        return admin.parties.peek(party_id)
    return None


def _parts(admin: AdminConnection, party: AnyParty | None) -> set[str]:
    """Names the keys that the party may have, which a scan may have been too early to find."""
    with suppress(UnreadableData):
        keys = runs.all_keys(admin.store, party) if party else []
        return {part_of(key) for each in keys for key in (each.hash, each.log)}
    return set()


def _is_beside(party: Outline, game_id: str) -> bool:
    name = part_of(member_keys(party.id, game_id, run=1).hash)
    return any(part.name == name for part in party.parts)


def _new_commit(_: bytes) -> bytes:
    return new_commit_id().encode()
