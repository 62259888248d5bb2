"""Prints the rows of `jinhua games`."""

from datetime import datetime

import click
import msgspec
from msgspec import UNSET, UnsetType
from rich.cells import cell_len, set_cell_size

from service.cli.terminal import printable

_HEADINGS = ["Created", "Title", "Game", "Players", "State", "Id"]
_MAX_WIDTH = 32


class Listing(msgspec.Struct, kw_only=True):
    id: str
    title: str | None = None
    game: str | None = None
    players: list[str | None] = []  # A player with no name is None.
    state: str
    created_at: datetime | None = None
    host_link: str | UnsetType = UNSET
    problem: str | UnsetType = UNSET
    table: str | UnsetType | None = UNSET  # Only a party's games have it. The final has None.
    games: "list[Listing] | UnsetType" = UNSET  # Only a party has them.
    # Only a campaign has these. It has too many players to name.
    player_count: int | UnsetType = UNSET
    ranking_link: str | UnsetType = UNSET
    counter_link: str | UnsetType = UNSET
    operator_token: str | UnsetType = UNSET

    def links(self) -> list[str]:
        labelled = {
            "": self.host_link,
            "Ranking: ": self.ranking_link,
            "Counter: ": self.counter_link,
            "Operator's token: ": self.operator_token,
        }
        return [label + link for label, link in labelled.items() if link]

    def cells(self) -> list[str]:
        created = f"{self.created_at.astimezone():%Y-%m-%d %H:%M}" if self.created_at else ""
        title, names = self.title or "", ", ".join(filter(None, self.players))
        if self.table is not UNSET:
            created, title = "", f"- {title}"
        players = f"{len(self.players)} {names}" if self.players else ""
        if self.player_count is not UNSET:
            players = f"{self.player_count:,}"
        return [created, title, self.game or "", players, self.state, self.id]


def print_listings(listings: list[Listing]) -> None:
    """rich's table would fold ids and links, and takes seconds over thousands of rows."""
    flat = [each for listing in listings for each in (listing, *(listing.games or ()))]
    rows = [_HEADINGS, *([_shortened(printable(cell)) for cell in each.cells()] for each in flat)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row, links in zip(rows, [[], *(each.links() for each in flat)], strict=True):
        click.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
        for link in links:
            click.echo(f"  {printable(link)}")


def _shortened(cell: str) -> str:
    return cell if cell_len(cell) <= _MAX_WIDTH else set_cell_size(cell, _MAX_WIDTH - 1) + "…"
