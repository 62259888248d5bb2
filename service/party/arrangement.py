"""Assigns the guests of a list to tables."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from service.engine.bobing.rules import SEAT_COUNTS
from service.engine.refusals import InvalidInput
from service.party.names import label_key, natural_sort_key
from service.party.party import MAX_TABLES


class ListedGuest(NamedTuple):
    name: str
    ref: str | None = None
    group: str | None = None
    table: str | None = None


def assign_tables(guests: Sequence[ListedGuest], table_size: int) -> dict[str, list[ListedGuest]]:
    """Returns each table's guests by its label, with the labels in natural order."""
    check_refs(guests)
    by_table: dict[str, list[int]] = {}
    spellings: dict[object, str] = {}  # A table takes the first spelling of its label.
    for index, guest in enumerate(guests):
        if guest.table is not None:
            label = spellings.setdefault(label_key(guest.table), guest.table)
            by_table.setdefault(label, []).append(index)
    others = [index for index, guest in enumerate(guests) if guest.table is None]
    free_labels = (label for label in map(str, count(1)) if label_key(label) not in spellings)
    for tables_left in range(ceil(len(others) / table_size), 0, -1):
        size = ceil(len(others) / tables_left)
        by_table[next(free_labels)], others = others[:size], others[size:]
    _check_capacity(guests, by_table)
    labels = sorted(by_table, key=natural_sort_key)
    return {label: [guests[index] for index in by_table[label]] for label in labels}


def check_refs(guests: Sequence[ListedGuest]) -> None:
    first_with: dict[str, int] = {}
    for index, (name, ref, *_) in enumerate(guests):
        if ref is not None and (first := first_with.setdefault(ref, index)) != index:
            other = guests[first].name
            raise InvalidInput(
                f"{name} has the ref {ref}, as does {other}, guest {first + 1} of the list. "
                "Give each guest their own.",
                f"{name}的编号 {ref} 与名单第 {first + 1} 位的{other}重复。请各用各的编号。",
                *("guests", index, "ref"),
            )


def _check_capacity(guests: Sequence[ListedGuest], by_table: dict[str, list[int]]) -> None:
    seats = SEAT_COUNTS[-1]
    for number, (label, seated) in enumerate(by_table.items(), 1):
        if number > MAX_TABLES:
            name = guests[seated[0]].name
            raise InvalidInput(
                f"{name} has no table: the list needs {len(by_table):,}, and a party has at most "
                f"{MAX_TABLES}. Seat more at each.",
                f"{name}没有桌可坐：名单需要 {len(by_table):,} 桌，而一场活动最多 {MAX_TABLES} 桌。"
                "请增加每桌的人数。",
                *("guests", seated[0]),
            )
        if len(seated) > seats:
            name = guests[seated[seats]].name
            raise InvalidInput(
                f"{name} has no seat: table {label} has {len(seated):,} guests, and a table takes "
                f"{seats}. Split it.",
                f"{name}没有座位：{label} 桌有 {len(seated):,} 人，而每桌最多 {seats} 人。请分桌。",
                *("guests", seated[seats], "table"),
            )
