"""Keeps a party and its games together, in a backup and in a restore."""

from collections.abc import Callable, Container, Iterable
from contextlib import suppress

from service.cli.backup.file import BackupWriter
from service.party.format_2 import OldParty
from service.party.party import Party
from service.party.reader import decode_party
from service.store.archive import PARTY, Archive, ConcurrentChange, Outline, Piece
from service.store.games import Store, UnreadableData
from service.store.keys import game_keys, party_keys


def party_in(frames: Iterable[Outline | Piece]) -> Party | OldParty | None:
    """Returns None if the frames hold no party, or one that only a later release can read."""
    for piece in frames:
        if isinstance(piece, Piece) and piece.part == PARTY:
            fields = dict(zip(piece.items[::2], piece.items[1::2], strict=True))
            with suppress(KeyError, UnreadableData):
                return decode_party(fields[b"snapshot"])
    return None


def copy_party(
    archive: Archive,
    writer: BackupWriter,
    party_id: str,
    parts: Iterable[str],
    copy_game: Callable[[str], bool],
) -> set[str]:
    """Copies a party and its games, and returns their ids.

    The party is read before its games, so they hold every table and command that it has on record.
    It is written after them, so that it is also restored after them.
    """
    frames, copied = list(archive.read(party_id, parts)), set[str]()
    with writer.all_or_none():
        if party := party_in(frames):
            copied.update(filter(copy_game, party.games.values()))
            is_old = isinstance(party, OldParty)
            labels = party.tables.keys() - party.unsettled if isinstance(party, OldParty) else ()
            expected = {party.games[label] for label in labels if is_old}
            # A table goes missing if, for instance, the party is being deleted.
            if expected - copied and party != party_in(archive.read(party_id, parts)):
                raise ConcurrentChange("A party keeps changing as it is read.")
        return copied | {party_id} if writer.add(frames) else copied


def delete_later_games(store: Store, party_id: str, saved: Container[str]) -> None:
    """Deletes the games that the backup lacks, since the restored party would reuse their ids."""
    with suppress(UnreadableData):
        stored = store.load(party_keys(party_id))
        for game_id in decode_party(stored.snapshot).games.values() if stored else ():
            if game_id not in saved:
                store.delete(game_keys(game_id))
