from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from service.cli import options
from service.cli.admin_connection import admin_connection
from service.cli.backup.file import BackupReader, Header, create_backup
from service.cli.backup.party import copy_party, delete_later_games, party_in
from service.cli.terminal import plural, progress
from service.store import expiry
from service.store.archive import PARTY, USUAL_PARTS, Outline, RestoreResult

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file_argument
@options.data_dir
def backup_command(file: Path, data_dir: Path) -> None:
    """Copy every game and party to FILE, while play goes on."""
    with _os_errors(file), create_backup(file) as writer, admin_connection(data_dir) as admin:
        archive, catalogue = admin.archive, admin.retrying(admin.archive.catalogue)
        writer.add([Header(admin.retrying(archive.secret))])

        def copy_game(game_id: str) -> bool:
            parts = catalogue.get(game_id, USUAL_PARTS)
            return admin.retrying(lambda: writer.add(archive.read(game_id, parts)))

        parties, saved = {each for each in catalogue if PARTY in catalogue[each]}, set[str]()
        for each in progress(sorted(catalogue, key=lambda id: id not in parties), len(catalogue)):
            if each in parties:
                parts = catalogue[each]
                saved |= admin.retrying(copy_party, archive, writer, each, parts, copy_game)
            elif each not in saved and copy_game(each):
                saved.add(each)
    count = _describe_counts(Counter(each in parties for each in saved))
    click.echo(f"Saved {count} to {file}. It holds their tokens and seeds: guard it.")


@click.command()
@_file_argument
@click.option("--overwrite", is_flag=True, help="Replace games that exist, and their later moves.")
@click.option("--only", metavar="ID", multiple=True, help="Just this game or party. Repeatable.")
@options.data_dir
def restore_command(file: Path, overwrite: bool, only: tuple[str, ...], data_dir: Path) -> None:
    """Bring back the games and parties in FILE. If it is interrupted, run it again."""
    with _os_errors(file), file.open("rb") as stream:
        reader, keeps_for_ever = BackupReader(stream), not options.settings().keep_days
        selected, count = _select(reader, set(only))
        with admin_connection(data_dir, create=True) as admin:
            archive, catalogue = admin.archive, admin.retrying(admin.archive.catalogue)
            same_secret = not reader.secret or admin.retrying(archive.offer_secret, reader.secret)

            def restore_one(outline: Outline, offset: int) -> RestoreResult:
                pieces = reader.pieces(offset)
                if keeps_for_ever:
                    outline = expiry.outline_without_expiry(outline)
                    pieces = (expiry.piece_without_expiry(outline, each) for each in pieces)
                if overwrite and outline.is_party and not outline.has_expired:
                    delete_later_games(admin.store, outline.id, reader.ids)
                return archive.restore(
                    outline,
                    pieces,
                    source=reader.digest[:8].hex(),
                    present=catalogue.get(outline.id, frozenset()),
                    overwrite=overwrite,
                )

            counts = defaultdict[RestoreResult, Counter[bool]](Counter)
            for outline, offset in progress(selected, count):
                counts[admin.retrying(restore_one, outline, offset)][outline.is_party] += 1
    click.echo(f"Restored {_describe_counts(counts['restored'])}.")
    if kept := counts["kept"]:
        click.echo(f"Kept {_describe_counts(kept)} already there. --overwrite would replace them.")
    if expired := counts["expired"]:
        click.echo(f"Left out {_describe_counts(expired)} past the date of expiry.")
    if not same_secret:
        click.echo(
            "This Redis keeps its own secret, so repeating the request that created one of "
            "these games would make a new game."
        )


def _select(reader: BackupReader, ids: set[str]) -> tuple[Iterable[tuple[Outline, int]], int]:
    """Returns the outlines to restore, and their number. A party brings its games with it."""
    if not ids:
        return reader.outlines(), len(reader.ids)
    if missing := ids - reader.ids:
        raise click.ClickException(f"This backup has no game {min(missing)!r}, and no such party.")
    wanted = set(ids)
    for outline, offset in reader.outlines():
        if outline.id in ids and outline.is_party:
            if not (party := party_in(reader.pieces(offset))):
                raise click.ClickException(
                    f"This release cannot tell which games party {outline.id} has. "
                    "Upgrade Jinhua, or leave out --only."
                )
            wanted.update(party.games.values())
    selected = [(outline, offset) for outline, offset in reader.outlines() if outline.id in wanted]
    return selected, len(selected)


@contextmanager
def _os_errors(file: Path) -> Iterator[None]:
    """Turns an OSError into a message that names the file."""
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot use {file}: {error.strerror or error}.") from None


def _describe_counts(by_is_party: Counter[bool]) -> str:
    """The counter's key says whether it counts parties. A party's games count as games."""
    games, parties = plural(by_is_party[False], "game"), by_is_party[True]
    return f"{games} and {plural(parties, 'party', 'parties')}" if parties else games
