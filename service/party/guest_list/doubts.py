"""Finds what a person should look at before trusting a parsed list."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from service.party.guest_list import words
from service.party.guest_list.grid import ParsedGuest, Row
from service.phrase import Phrase

_NOT_A_NAME = re.compile(
    r"[\d\W]+|#[A-Z/0!?]+|.*([、;|&\ufffd]| and ).*|.*\?\?.*|.*,|.{65,}|"
    r"[\u3400-\u9fff]{2,} [\u3400-\u9fff]{2,}"
)
_ROUNDED = re.compile(r"\d(\.\d+)?E\+\d+", re.IGNORECASE)


def about_names(
    guests: list[ParsedGuest], body: dict[int, Row], columns: tuple[int, ...], is_labelled: bool
) -> Iterator[Phrase]:
    """`is_labelled` says that a heading or the caller has named the `columns` of names."""
    odd = _odd_under_heading(guests, body) if is_labelled else _odd_without_heading(guests)
    yield from _warn(odd, "These may not be names", "这些可能不是名字")
    multiline = [row[at] for row in body.values() for at in columns if "\n" in row[at]]
    yield from _warn(multiline, "A cell may hold several guests", "一个单元格里可能有几位宾客")
    used = {guest.row for guest in guests}
    unused = [list(filter(None, row)) for index, row in body.items() if index not in used]
    left_out = [" ".join(row) for row in unused if row[1:] or not row[0].isdecimal()]
    yield from _warn(left_out, "Rows with no name were left out", "没有姓名的行已略去")
    declined = [guest.name for guest in guests if any(map(words.has_declined, body[guest.row]))]
    yield from _warn(declined, "These may have declined", "这些人可能不参加")


def about_tables_and_refs(guests: list[ParsedGuest]) -> Iterator[Phrase]:
    has_tables = any(guest.table for guest in guests)
    # Merged cells leave such gaps when a sheet is saved as text.
    gaps = [guest.name for guest in guests if has_tables and not guest.table]
    yield from _warn(gaps, "These have no table, though others do", "别人有桌号，这些人没有")
    refs = [guest.ref for guest in guests if guest.ref]
    yield from _warn(_repeated(refs), "A ref is given twice", "有编号重复")
    rounded = [ref for ref in refs if _ROUNDED.fullmatch(ref)]
    yield from _warn(rounded, "A spreadsheet has rounded these refs", "这些编号被表格软件舍入了")


def about_merged_rows(guests: list[ParsedGuest]) -> list[Phrase]:
    doubled = [one.name for one, other in pairwise(guests) if one[:4] == other[:4]]
    return _warn(doubled, "One guest may fill two rows", "同一位宾客可能占了两行")


def about_skipped_rows(rows: list[Row], columns: tuple[int, ...]) -> list[Phrase]:
    cells = [row[at] for row in rows for at in {0, *columns} if not any(map(words.is_title, row))]
    names = [cell for cell in cells if words.is_person(cell) and len(cell.split()) < 3]
    return _warn(names, "These were taken for a title, not guests", "这些被当作标题而不是宾客")


def about_namesakes(guests: list[ParsedGuest]) -> list[Phrase]:
    names = _quoted(_repeated(guest.name for guest in guests))
    remark = Phrase(f"More than one guest is called {names}.", f"有不止一位宾客叫 {names}。")
    return [remark] if names else []


def _odd_under_heading(guests: list[ParsedGuest], body: dict[int, Row]) -> list[str]:
    tests = (_NOT_A_NAME.fullmatch, words.is_table, words.is_title, words.heading_kind)
    return [
        guest.name
        for guest in guests
        if any(test(guest.name) for test in tests)
        or (words.is_group(guest.name) and sum(map(bool, body[guest.row])) == 1)
    ]


def _odd_without_heading(guests: list[ParsedGuest]) -> list[str]:
    names = [guest.name for guest in guests]
    odd = [name for name in names if not words.is_person(name)]
    # A first row of another kind than the rest is likely a heading or a title.
    if names[1:] and not words.has_surname(names[0]) and all(map(words.has_surname, names[1:6])):
        return list(dict.fromkeys([names[0], *odd]))
    return odd


def _repeated(values: Iterable[str]) -> list[str]:
    return [value for value, count in Counter(values).items() if count > 1]


def _warn(values: list[str], en: str, zh: str) -> list[Phrase]:
    """Returns one warning that quotes the values, or none if there are no values."""
    return [Phrase(f"{en}: {_quoted(values)}.", f"{zh}：{_quoted(values)}。")] if values else []


def _quoted(values: list[str]) -> str:
    first = ", ".join(f'"{value[:40]}"' for value in values[:5]).replace("\n", " ")
    return first + ", …" * (len(values) > 5)
