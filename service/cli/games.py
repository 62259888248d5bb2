"""`jinhua games`: what is stored, and the way back in for a host who has lost the link."""

import json
import unicodedata
from datetime import UTC, datetime
from pathlib import Path

import click
import msgspec
from rich.cells import cell_len, set_cell_size

from service.cli import options
from service.cli.terminal import printable
from service.cli.visit import visiting
from service.referee.record import decode_record
from service.store.archive import Archive
from service.store.games import Store, Unopenable

_HEADINGS = ["Created", "Title", "Game", "Players", "State", "Id"]
_WIDEST_CELL = 32


class Listing(msgspec.Struct, kw_only=True):
    id: str
    title: str | None = None
    game: str | None = None
    players: list[str | None] = []  # null for a player with no name
    state: str
    created_at: datetime | None = None
    host_link: str | msgspec.UnsetType = msgspec.UNSET
    problem: str | msgspec.UnsetType = msgspec.UNSET


@click.command()
@click.argument("search", nargs=-1)
@click.option("--links", is_flag=True, help="Show each host's link, which controls the game.")
@click.option("--url", help="The address in links.  [default: JINHUA_PUBLIC_URL, or this machine]")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array.")
@options.data_dir
def games(
    search: tuple[str, ...], links: bool, url: str | None, as_json: bool, data_dir: Path
) -> None:
    """List games, newest first. Each word of SEARCH must be in the title, a player's name, or the
    game, state, date or id."""
    address = url or options.settings().public_url or "http://127.0.0.1:8000"
    with visiting(data_dir) as visit:
        store = Store(visit.connection)
        ids = visit.patiently(Archive(visit.connection).catalogue)
        stored = (visit.patiently(_read, store, each, address if links else None) for each in ids)
        found = [each for each in stored if each and _matches(each, search)]
    found.sort(key=lambda each: (each.created_at is not None, each.created_at, each.id))
    found.reverse()
    if as_json:  # in ASCII, so that no name can steer a terminal
        click.echo(json.dumps(msgspec.to_builtins(found), indent=2))
    elif found:
        _print(found)
    else:
        click.echo("No game matches." if search else "There are no games.")


def _read(store: Store, game_id: str, address: str | None) -> Listing | None:
    try:
        if not (stored := store.load(game_id)):
            return None
        record = decode_record(stored.snapshot)
    except Unopenable as error:
        return Listing(id=game_id, state="unknown_format", problem=str(error))
    state = record.state
    unfinished = "waiting" if state.waiting else "playing"
    listing = Listing(
        id=game_id,
        title=record.title,
        game=record.game,
        players=[player.name for player in state.players],
        state="final" if state.final else "finished" if state.finished else unfinished,
        created_at=datetime.fromtimestamp(record.created_at, UTC),
    )
    if address:
        listing.host_link = f"{address.rstrip('/')}/table/{game_id}#host={record.host_token}"
    return listing


def _matches(listing: Listing, words: tuple[str, ...]) -> bool:
    text = _folded("\n".join(_cells(listing)))
    return all(_folded(word) in text for word in words)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _cells(listing: Listing) -> list[str]:
    created = f"{listing.created_at.astimezone():%Y-%m-%d %H:%M}" if listing.created_at else ""
    names = ", ".join(filter(None, listing.players))
    players = f"{len(listing.players)} {names}" if listing.players else ""
    return [created, listing.title or "", listing.game or "", players, listing.state, listing.id]


def _print(listings: list[Listing]) -> None:
    """Not by rich's table, which folds ids and links, and takes seconds over thousands of rows."""
    rows = [_HEADINGS, *([_shortened(cell) for cell in _cells(each)] for each in listings)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row, link in zip(rows, [None, *(each.host_link for each in listings)], strict=True):
        click.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
        if link:
            click.echo(f"  {printable(link)}")


def _shortened(cell: str) -> str:
    shown = printable(cell)
    return (
        shown if cell_len(shown) <= _WIDEST_CELL else set_cell_size(shown, _WIDEST_CELL - 1) + "…"
    )
