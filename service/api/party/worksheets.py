"""The sheet as pages of rows, for the CSV and the workbook."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, NamedTuple

from service.api.bobing.wording import TIER_NAMES, TOTAL, VALUE, pattern_name, tier_heading
from service.api.party import wording as words
from service.api.party.wording import exactly
from service.api.wording import NAME, REF
from service.cooperative import cooperative
from service.engine import seating
from service.engine.bobing.readings import entered_dice
from service.engine.bobing.rules import TIERS
from service.engine.game import Game
from service.party.register import Guest
from service.party.sheet import GuestRow, PrizeRow, Sheet
from service.phrase import Lang

Cell = str | int | Decimal
Kind = Literal["text", "number", "count", "price", "amount"]  # Counts and amounts are added up.


class Column(NamedTuple):
    heading: str
    kind: Kind
    width: int


class Worksheet(NamedTuple):
    name: str
    columns: list[Column]
    rows: Iterable[list[Cell]]
    total: str | None = None  # This is the label of its row of totals.
    is_signed: bool = False


def all_worksheets(sheet: Sheet, lang: Lang) -> list[Worksheet]:
    return [page(sheet, lang) for page in (guests, _tables, _groups, _prizes, _playoff)]


def guests(sheet: Sheet, lang: Lang) -> Worksheet:
    prizes = sheet.snapshot.party.settings.prizes
    columns = [
        *_guest_columns(lang),
        *(Column(tier_heading(tier, prizes[tier].name, lang), "count", 10) for tier in TIERS),
        Column(words.PLAYOFF(lang), "text", 16),
        Column(VALUE(lang), "amount", 12),
        Column(words.COLLECTED(lang), "text", 12),
        Column(words.NOTE(lang), "text", 18),
    ]
    left_out = {each.guest.ref: each.seat.table for each in sheet.not_in_playoff}

    def row(guest: GuestRow) -> list[Cell]:
        entry, cents = guest.guest, exactly(guest.cents)
        won = " / ".join(
            award.name or words.NTH_PLACE(lang, place=place) for place, award in guest.playoff
        )
        tick = words.CHANGED_SINCE if guest.has_changed_since_collected else words.YES
        note = (
            words.NOT_IN_PLAYOFF(lang, table=left_out[entry.ref]) if entry.ref in left_out else ""
        )
        collected = tick(lang) if entry.collected else ""
        return [*_guest_cells(entry), *guest.prizes.values(), won, cents, collected, note]

    return Worksheet(
        words.GUESTS(lang), columns, map(row, cooperative(sheet.guests)), is_signed=True
    )


def _tables(sheet: Sheet, lang: Lang) -> Worksheet:
    columns = [
        Column(words.TABLE(lang), "text", 10),
        Column(words.HEADCOUNT(lang), "count", 8),
        Column(words.CHAMPION(lang), "text", 24),
        Column(words.FINAL(lang), "text", 8),
        *(Column(words.LEFT_OF(lang, tier=TIER_NAMES[tier].zh), "count", 10) for tier in TIERS),
        Column(words.VALUE_WON(lang), "amount", 15),
        Column(words.VALUE_LEFT(lang), "amount", 15),
    ]
    sizes = Counter(row.guest.seat.table for row in sheet.guests if row.guest.seat)
    rows: list[list[Cell]] = []
    for label, left, cents, cents_left in cooperative(sheet.tables):
        game = sheet.snapshot.tables[label].game
        holders = dict.fromkeys(seating.find(game, roll.seat).ref for roll in game.champions)
        champions = " / ".join(sheet.snapshot.guests[ref or ""].display_name for ref in holders)
        values = exactly(cents), exactly(cents_left)
        rows.append([label, sizes[label], champions, _final(game, lang), *left.values(), *values])
    # With this row, the totals equal those of the other worksheets.
    if sheet.snapshot.party.places:
        playoff = sheet.snapshot.playoff
        won = sheet.cents_won - sum(table.cents for table in sheet.tables)
        unwon = sheet.cents_left - sum(table.cents_left for table in sheet.tables)
        counts, values = [0] * len(TIERS), (exactly(won), exactly(unwon))
        rows.append([words.PLAYOFF(lang), 0, "", _final(playoff, lang), *counts, *values])
    return Worksheet(words.TABLES(lang), columns, rows, TOTAL(lang))


def _groups(sheet: Sheet, lang: Lang) -> Worksheet:
    columns = [
        Column(words.GROUP(lang), "text", 36),
        Column(words.HEADCOUNT(lang), "count", 10),
        Column(words.VALUE_WON(lang), "amount", 16),
    ]
    rows: list[list[Cell]] = [
        [group or words.NO_GROUP(lang), size, exactly(cents)] for group, size, cents in sheet.groups
    ]
    return Worksheet(words.GROUPS(lang), columns, rows, TOTAL(lang))


def _prizes(sheet: Sheet, lang: Lang) -> Worksheet:
    values = words.VALUE_BOUGHT, words.VALUE_WON, words.VALUE_LEFT
    columns = [
        Column(words.TIER(lang), "text", 20),
        Column(words.PRIZE(lang), "text", 26),
        Column(words.PRICE(lang), "price", 13),
        *(Column(each(lang), "count", 9) for each in (words.BOUGHT, words.WON, words.LEFT)),
        *(Column(each(lang), "amount", 15) for each in values),
    ]

    def row(prize: PrizeRow) -> list[Cell]:
        key, counts = prize.tier_or_place, (prize.bought, prize.won, prize.left)
        return [
            words.NTH_PLACE(lang, place=key)
            if isinstance(key, int)
            else tier_heading(key, None, lang),
            prize.name or "",
            _price(prize.cents),
            *counts,
            *(exactly(prize.worth(count)) for count in counts),
        ]

    return Worksheet(words.PRIZES(lang), columns, map(row, sheet.prizes), TOTAL(lang))


def _playoff(sheet: Sheet, lang: Lang) -> Worksheet:
    columns = [
        Column(words.PLACE(lang), "number", 7),
        *_guest_columns(lang),
        Column(words.BEST_ROLL(lang), "text", 26),
        Column(words.PRIZE(lang), "text", 22),
        Column(VALUE(lang), "amount", 12),
    ]
    by_ref = sheet.snapshot.guests
    standings = sheet.snapshot.playoff.standings() if sheet.snapshot.playoff else ()
    rows: list[list[Cell]] = []
    for each in sorted(standings, key=lambda each: each.place):
        best, prize = each.best, each.prize
        roll = pattern_name(best.pattern)(lang) if best else ""
        if best and (dice := entered_dice(best.dice)):
            roll += f" ({' '.join(map(str, dice))})"
        won: list[Cell] = ["", ""]
        if prize is not None:
            won = [prize.name or words.NTH_PLACE(lang, place=each.place), _price(prize.cents)]
        rows.append([each.place, *_guest_cells(by_ref[each.player.ref or ""]), roll, *won])
    for guest, seat, *_ in sheet.not_in_playoff:
        rows.append(
            ["", *_guest_cells(guest), words.NOT_IN_PLAYOFF(lang, table=seat.table), "", ""]
        )
    return Worksheet(words.PLAYOFF(lang), columns, rows)


def _guest_columns(lang: Lang) -> list[Column]:
    widths = (words.TABLE, 8), (NAME, 18), (REF, 14), (words.GROUP, 19)
    return [Column(heading(lang), "text", width) for heading, width in widths]


def _guest_cells(guest: Guest) -> list[Cell]:
    return [
        guest.seat.table if guest.seat else "",
        guest.display_name,
        guest.ref,
        guest.group or "",
    ]


def _final(game: Game | None, lang: Lang) -> str:
    return (words.YES if game and game.final else words.NO)(lang)


def _price(cents: int | None) -> Cell:
    return "" if cents is None else exactly(cents)
