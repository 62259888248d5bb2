"""Counts the prize sheet again from the replayed games, without the code that made it.

The refs, groups and prices are the organiser's to set, so they are taken as given.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from service.api.playoff.views import award_reply
from service.cli.client import Json
from service.cli.verify.comparison import Mismatch, compare
from service.cli.verify.party.names import has_name
from service.engine.bobing.game import BoBing
from service.engine.events import Player
from service.engine.playoff.game import Playoff


def sheet_faults(
    sheet: Json, party: Json, tables: Mapping[str, BoBing], playoff: Playoff | None
) -> Iterator[str]:
    """Yields a fault for each wrong row or sum."""
    count = _Count(party, tables, playoff)
    rows = Counter(row["ref"] for row in sheet["guests"])
    for ref in dict.fromkeys([*count.seats, *count.wins, *rows]):
        if rows[ref] != 1:
            yield f"The sheet has {rows[ref]} rows for the guest with ref {ref}."
    for row in sheet["guests"]:
        subject = f"The sheet's row for {row['name']} (ref {row['ref']})"
        yield from _faults(subject, count.guest(row["ref"]), row)
        if not count.is_seated_as(row):
            yield f"{subject}: no seat has that ref with its name, table, seat and away."
    yield from _row_faults("group", count.groups(sheet["guests"]), sheet["groups"])
    yield from _row_faults("table", count.table_rows(), sheet["tables"])
    yield from _faults("The sheet", count.totals(), sheet)
    if playoff:
        yield from _faults("The overview", {"places": [*map(award_reply, playoff.places)]}, party)


class _Count:
    def __init__(self, party: Json, tables: Mapping[str, BoBing], playoff: Playoff | None) -> None:
        self.party, self.tables = party, tables
        self.seats = defaultdict[str | None, list[tuple[str, Player]]](list)
        self.wins = defaultdict[str | None, list[Json]](list)
        for label, game in tables.items():
            for player in game.players:
                self.seats[player.ref].append((label, player))
        for each in sorted(playoff.standings() if playoff else (), key=lambda each: each.place):
            if each.prize:
                prize = award_reply(each.prize)
                win = {"place": each.place, "name": prize.name, "value": prize.value}
                self.wins[each.player.ref].append(win)

    def guest(self, ref: str) -> Json:
        wins = self.wins.get(ref, [])
        return {
            "prizes": self._prizes_of(ref),
            "playoff": wins[0] if wins else None,
            "more_playoff": wins[1:],
            "value": self._cents_of(ref) / 100,
        }

    def is_seated_as(self, row: Json) -> bool:
        if not (seats := self.seats.get(row["ref"])):
            return row["table"] is None  # Release 2.1.0 could seat somebody at the playoff alone.
        return any(
            (label, player.seat, player.away) == (row["table"], row["seat"], row["away"])
            and has_name(player, row["name"])
            for label, player in seats
        )

    def groups(self, rows: list[Json]) -> dict[str | None, Json]:
        members = defaultdict(list)
        for row in rows:
            members[row["group"]].append(row["ref"])
        return {
            group: {"guests": len(refs), "value": sum(map(self._cents_of, refs)) / 100}
            for group, refs in members.items()
        }

    def table_rows(self) -> dict[str | None, Json]:
        return {
            label: {"value": self._won_at(game) / 100, "left": dict(game.prizes.pool)}
            for label, game in self.tables.items()
        }

    def totals(self) -> Json:
        games = self.tables.values()
        places = sum(_cents(place) for place in self.party["places"])
        placed = sum(_cents(win) for wins in self.wins.values() for win in wins)
        return {
            "value_won": (sum(map(self._won_at, games)) + placed) / 100,
            "value_left": (sum(self._worth(g.prizes.pool) for g in games) + places - placed) / 100,
            "all_final": self.party["all_final"],
            "run": self.party["run"],
        }

    def _prizes_of(self, ref: str) -> dict[str, int]:
        seats = self.seats.get(ref, [])
        held = [self.tables[label].prizes.held.get(player.seat, {}) for label, player in seats]
        return {tier: sum(each.get(tier, 0) for each in held) for tier in self.party["prizes"]}

    def _cents_of(self, ref: str) -> int:
        return self._worth(self._prizes_of(ref)) + sum(map(_cents, self.wins.get(ref, [])))

    def _won_at(self, game: BoBing) -> int:
        return sum(map(self._worth, game.prizes.held.values()))

    def _worth(self, counts: Mapping[str, int]) -> int:
        return sum(count * _cents(self.party["prizes"][tier]) for tier, count in counts.items())


def _cents(prize: Json) -> int:
    value: float = prize["value"] or 0
    return round(value * 100)


def _row_faults(kind: str, counted: dict[str | None, Json], rows: list[Json]) -> Iterator[str]:
    if Counter(row[kind] for row in rows) != Counter(counted.keys()):
        yield f"The sheet does not have one row for each {kind}."
        return
    for row in rows:
        yield from _faults(f"The sheet's row for {kind} {row[kind]}", counted[row[kind]], row)


def _faults(subject: str, counted: Json, published: Json) -> Iterator[str]:
    try:
        compare(subject, counted, published)
    except Mismatch as mismatch:
        yield str(mismatch)
