"""`jinhua games` lists what is stored, and gives a host back a link that was lost."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from service.cli import options
from service.cli.admin_connection import admin_connection
from service.cli.listing.rows import Listing, print_listings
from service.cli.listing.stored import read_all


@click.command()
@click.argument("search", nargs=-1)
@click.option("--links", is_flag=True, help="Show the links and tokens that control each one.")
@click.option("--url", help="The address in links.  [default: JINHUA_PUBLIC_URL, or this machine]")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array.")
@options.data_dir
def games_command(
    search: tuple[str, ...], links: bool, url: str | None, as_json: bool, data_dir: Path
) -> None:
    """List games, parties and campaigns, newest first. Each word of SEARCH must be in the title, a
    player's name, or the game, state, date or id."""
    base_url = (url or options.settings().public_url or "http://127.0.0.1:8000").rstrip("/")
    with admin_connection(data_dir) as admin:
        stored = read_all(admin, base_url if links else None)
        found = [match for each in stored if (match := _matching(each, search))]
    found.sort(key=lambda each: (bool(each.created_at), each.created_at, each.id), reverse=True)
    if as_json:  # The output is ASCII, so that no name can control the terminal.
        click.echo(json.dumps(msgspec.to_builtins(found), indent=2))
    elif found:
        print_listings(found)
    else:
        click.echo("No game matches." if search else "There are no games.")


def _matching(listing: Listing, words: Sequence[str]) -> Listing | None:
    """A party keeps only the games that match. Its title, date and id count for each of them."""
    if not listing.games:
        return None if _unmatched(listing, words) else listing
    rest = _unmatched(replace(listing, players=[], state=""), words)
    games = [game for game in listing.games if not _unmatched(game, rest)]
    return replace(listing, games=games) if games or not _unmatched(listing, words) else None


def _unmatched(listing: Listing, words: Sequence[str]) -> list[str]:
    text = _folded("\n".join(listing.cells()))
    return [word for word in words if _folded(word) not in text]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
