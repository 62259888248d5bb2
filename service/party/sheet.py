"""Works out who has won what, and what is left. Sums are in whole cents, at the party's prices."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from service.cooperative import cooperative
from service.engine.bobing.prizes import Prize
from service.engine.bobing.rules import TIERS
from service.engine.playoff.awards import Award
from service.party.finalists import Finalist, finalists
from service.party.names import natural_sort_key
from service.party.register import Guest
from service.party.snapshot import PartySnapshot


class PlayoffPrize(NamedTuple):
    place: int
    award: Award


class GuestRow(NamedTuple):
    guest: Guest
    prizes: dict[str, int]
    playoff: list[PlayoffPrize]  # Only a merge of two finalists gives a guest more than one.
    cents: int

    @property
    def winnings(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Gives the prizes and places as a `Collection` records them."""
        return tuple(self.prizes.values()), tuple(prize.place for prize in self.playoff)

    @property
    def has_changed_since_collected(self) -> bool:
        return bool(self.guest.collected and self.guest.collected[1:] != self.winnings)


class GroupRow(NamedTuple):
    group: str | None
    guests: int
    cents: int


class TableRow(NamedTuple):
    label: str
    left: Mapping[str, int]
    cents: int
    cents_left: int


class PrizeRow(NamedTuple):
    tier_or_place: str | int
    name: str | None
    cents: int | None
    bought: int
    won: int

    @property
    def left(self) -> int:
        return self.bought - self.won

    def worth(self, count: int) -> int:
        return count * (self.cents or 0)


class Sheet(NamedTuple):
    snapshot: PartySnapshot
    guests: list[GuestRow]
    groups: list[GroupRow]
    tables: list[TableRow]
    prizes: list[PrizeRow]
    not_in_playoff: list[Finalist]  # The tables would now send these.

    @property
    def cents_won(self) -> int:
        return sum(guest.cents for guest in self.guests)

    @property
    def cents_left(self) -> int:
        return sum(prize.worth(prize.left) for prize in self.prizes)


def build_sheet(snapshot: PartySnapshot) -> Sheet:
    guests = guest_rows(snapshot, snapshot.guests_in_order)
    left_out = [each for each in finalists(snapshot) if each.in_playoff is False]
    totals = _groups(guests), _tables(snapshot), _prizes(snapshot, guests)
    return Sheet(snapshot, guests, *totals, left_out)


def guest_rows(snapshot: PartySnapshot, guests: Iterable[Guest]) -> list[GuestRow]:
    party, wins = snapshot.party, defaultdict[str | None, list[PlayoffPrize]](list)
    for standing in snapshot.playoff.standings() if snapshot.playoff else ():
        if standing.prize is not None:
            wins[standing.player.ref].append(PlayoffPrize(standing.place, standing.prize))

    def row(guest: Guest) -> GuestRow:
        held = [snapshot.tables[label].game.prizes.held.get(n, {}) for label, n in guest.seats]
        prizes = {tier: sum(each.get(tier, 0) for each in held) for tier in TIERS}
        playoff = sorted(wins.get(guest.ref, ()))
        cents = _value_in_cents(prizes, party.settings.prizes)
        return GuestRow(guest, prizes, playoff, cents + sum(n.award.cents or 0 for n in playoff))

    return [row(guest) for guest in cooperative(guests)]


def _groups(guests: list[GuestRow]) -> list[GroupRow]:
    sizes, cents = Counter(row.guest.group for row in guests), Counter[str | None]()
    for row in guests:
        cents[row.guest.group] += row.cents
    in_order = sorted(sizes, key=lambda group: (group is None, natural_sort_key(group or "")))
    return [GroupRow(group, sizes[group], cents[group]) for group in in_order]


def _tables(snapshot: PartySnapshot) -> list[TableRow]:
    prices, rows = snapshot.party.settings.prizes, []
    for table in cooperative(snapshot.tables.values()):
        prizes = table.game.prizes
        won = sum(_value_in_cents(held, prices) for held in prizes.held.values())
        rows.append(TableRow(table.label, prizes.pool, won, _value_in_cents(prizes.pool, prices)))
    return rows


def _prizes(snapshot: PartySnapshot, guests: list[GuestRow]) -> list[PrizeRow]:
    """Sums each table's own counts, since format 2 let them differ."""
    rows = []
    for tier in cooperative(TIERS):
        prize = snapshot.party.settings.prizes[tier]
        bought = sum(table.game.prizes.tiers[tier].total for table in snapshot.tables.values())
        won = sum(guest.prizes[tier] for guest in guests)
        rows.append(PrizeRow(tier, prize.name, prize.cents, bought, won))
    given = {prize.place for guest in guests for prize in guest.playoff}
    for place, award in enumerate(snapshot.party.places, 1):
        rows.append(PrizeRow(place, award.name, award.cents, 1, int(place in given)))
    return rows


def _value_in_cents(counts: Mapping[str, int], prices: Mapping[str, Prize]) -> int:
    return sum(count * (prices[tier].cents or 0) for tier, count in counts.items())
