"""A campaign's public record, as a series of pages, so that it is never in memory whole.

The first page has the campaign, with the head of its ranking or with the `player_id` whose record
this is. Pages of `events` follow, and then, once it is final, the other pages of ranked `players`.
A saved file has one page on each line.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from service.cli.client import Client, Json
from service.cli.terminal import progress

FORMAT = 3
FIRST_RANKS = 100

_PAGE = 1_000
_START = re.compile(rb'\{"format": ?%d, ?"campaign":' % FORMAT)


def fetch(api: Client, campaign_id: str, player_id: str | None) -> Iterator[Json]:
    """The campaign and the ranking each name their seq, so rolls may go on between the reads."""
    path = f"/campaigns/{campaign_id}"
    head: Json = {"format": FORMAT, "campaign": api.get(path)}
    if player_id:
        yield head | {"player_id": player_id}
        yield from _player_events(api, path, player_id)
        return
    results = api.get(f"{path}/results", limit=FIRST_RANKS)
    yield head | {"results": results}
    for after in range(0, results["seq"], _PAGE):
        limit = min(_PAGE, results["seq"] - after)
        yield {"events": api.get(f"{path}/events", after=after, limit=limit)["events"]}
    if head["campaign"]["final"]:
        for offset in range(FIRST_RANKS, results["total_players"], _PAGE):
            yield {"players": api.get(f"{path}/results", offset=offset, limit=_PAGE)["players"]}


def with_progress(head: Json, pages: Iterator[Json], verb: str) -> Iterator[Json]:
    """`pages` are those after the first."""
    if not (results := head.get("results")):
        return pages
    later_ranks = results["total_players"] - FIRST_RANKS if head["campaign"]["final"] else 0
    count, unit = results["seq"] + max(0, later_ranks), f"events and ranks {verb}"
    return progress(pages, count, unit, every=100_000, size=lambda p: sum(map(len, p.values())))


def save(pages: Iterator[Json], path: Path) -> None:
    """The file appears only once it is whole."""
    if (path := path.resolve()).exists() and not path.is_file():
        raise OSError(f"Cannot save to {path}, which is not an ordinary file.")
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            file.write(msgspec.json.encode(head := next(pages)) + b"\n")
            for page in with_progress(head, pages, "saved"):
                file.write(msgspec.json.encode(page) + b"\n")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def is_saved_in(path: Path) -> bool:
    if not path.is_file():  # What is read from a pipe could not be read again.
        return False
    with path.open("rb") as file:
        return bool(_START.match(file.read(40)))


def read(path: Path) -> Iterator[Json]:
    with path.open("rb") as file:
        yield from map(msgspec.json.Decoder(Json).decode, file)


def _player_events(api: Client, path: str, player_id: str) -> Iterator[Json]:
    after = 0
    while True:
        page = api.get(f"{path}/events", player_id=player_id, after=after, limit=_PAGE)
        yield {"events": page["events"]}
        if not (page["has_more"] and page["next_after"] > after):
            return
        after = page["next_after"]
