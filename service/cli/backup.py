"""`jinhua backup` and `jinhua restore`."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import click

from service.cli import options
from service.cli.backup_file import Heading, Reader, writing
from service.cli.visit import visiting
from service.store.archive import Archive, Outcome, Outline

T = TypeVar("T")

_GAMES_A_LINE = 1_000
_file = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file
@options.data_dir
def backup(file: Path, data_dir: Path) -> None:
    """Copy every game to FILE, while play goes on."""
    with _explaining(file), writing(file) as writer, visiting(data_dir) as visit:
        archive = Archive(visit.connection)
        catalogue = visit.patiently(archive.catalogue)
        writer.add([Heading(visit.patiently(archive.secret))])

        def copy(game_id: str) -> bool:
            return writer.add(archive.read(game_id, catalogue[game_id]))

        count = sum(visit.patiently(copy, each) for each in _progress(catalogue, len(catalogue)))
    click.echo(f"Saved {_games(count)} to {file}. It holds their tokens and seeds: guard it.")


@click.command()
@_file
@click.option("--overwrite", is_flag=True, help="Replace games that exist, and their later moves.")
@click.option("--only", metavar="ID", multiple=True, help="Restore just this game. Repeatable.")
@options.data_dir
def restore(file: Path, overwrite: bool, only: tuple[str, ...], data_dir: Path) -> None:
    """Bring back the games in FILE. If it is interrupted, run it again."""
    with _explaining(file), file.open("rb") as opened:
        reader = Reader(opened)
        chosen, count = _choose(reader, set(only))
        with visiting(data_dir, create=True) as visit:
            archive = Archive(visit.connection)
            catalogue = visit.patiently(archive.catalogue)
            same_secret = not reader.secret or visit.patiently(archive.offer_secret, reader.secret)

            def put_back(outline: Outline, place: int) -> Outcome:
                return archive.restore(
                    outline,
                    reader.pieces(place),
                    source=reader.digest[:8].hex(),
                    present=catalogue.get(outline.id, frozenset()),
                    overwrite=overwrite,
                )

            tally = Counter(visit.patiently(put_back, *each) for each in _progress(chosen, count))
    click.echo(f"Restored {_games(tally['restored'])}.")
    if tally["kept"]:
        click.echo(f"Kept {_games(tally['kept'])} already there. --overwrite would replace them.")
    if tally["expired"]:
        click.echo(f"Left out {_games(tally['expired'])} past the date of expiry.")
    if not same_secret:
        click.echo(
            "This Redis keeps its own secret, so repeating the request that created one of "
            "these games would make a new game."
        )


def _choose(reader: Reader, ids: set[str]) -> tuple[Iterable[tuple[Outline, int]], int]:
    if not ids:
        return reader.outlines(), reader.count
    chosen = [(outline, place) for outline, place in reader.outlines() if outline.id in ids]
    if missing := ids - {outline.id for outline, _ in chosen}:
        raise click.ClickException(f"This backup has no game {min(missing)!r}.")
    return chosen, len(chosen)


@contextmanager
def _explaining(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot use {file}: {error.strerror or error}.") from None


def _progress(games: Iterable[T], count: int) -> Iterator[T]:
    """A bar at a terminal, and a line now and then for a log."""
    if sys.stderr and sys.stderr.isatty():
        steps = count // 200 + 1
        with click.progressbar(games, count, file=sys.stderr, update_min_steps=steps) as bar:
            yield from bar
        return
    for done, game in enumerate(games, 1):
        yield game
        if done % _GAMES_A_LINE == 0:
            with suppress(OSError):
                click.echo(f"{done:,} of {_games(count)}", err=True)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
