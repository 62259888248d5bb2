"""Finds what a person should look at before trusting a parsed list."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from service.party.guest_list import words
from service.party.guest_list.grid import Hints, ParsedGuest, Row
from service.party.guest_list.set_aside import SetAside
from service.phrase import Phrase

_NOT_A_NAME = re.compile(
    r"[\d\W]+|#[A-Z/0!?]+|.*([、，;；+|&\ufffd]|[\w ]/| and ).*|.*\?\?.*|.*,|.{65,}|"
    r"[\u3400-\u9fff]{2,} [\u3400-\u9fff]{2,}"
)
_FIELDS = {
    "name": Phrase("further guests", "其他宾客"),
    "ref": Phrase("ids", "编号"),
    "table": Phrase("tables", "桌号"),
}
_ROUNDED = re.compile(r"\d(\.\d+)?E\+\d+", re.IGNORECASE)


def about_names(
    guests: list[ParsedGuest], body: dict[int, Row], columns: tuple[int, ...], is_labelled: bool
) -> Iterator[Phrase]:
    """`is_labelled` says that a heading or the caller has named the `columns` of names."""
    odd = _odd_under_heading(guests, body) if is_labelled else _odd_without_heading(guests)
    yield from warn(odd, "These may not be names", "这些可能不是名字")
    names = {guest.name for guest in guests}
    cells = (row[at] for row in body.values() for at in columns if "\n" in row[at])
    multiline = [cell for cell in cells if cell.split("\n")[-1] not in names]
    yield from warn(multiline, "A cell may hold several guests", "一个单元格里可能有几位宾客")


def about_answers(guests: list[ParsedGuest], body: dict[int, Row], titles: Row) -> list[Phrase]:
    def is_unclear(title: str, cell: str) -> bool:
        if words.heading_kind(title) == "coming":
            return bool(cell) and not words.is_yes(cell)
        return not cell.isdecimal() and len(cell) > cell.isascii() and words.may_have_declined(cell)

    rows = {index for index, row in body.items() if any(map(is_unclear, titles, row))}
    names = [guest.name for guest in guests if guest.row in rows]
    return warn(names, "These may have declined", "这些人可能不参加")


def about_unused_columns(
    unused: dict[int, set[str]], titles: Row, settled: set[str]
) -> Iterator[Phrase]:
    for field, what in _FIELDS.items():
        columns = [at for at in unused if field in unused[at] - settled]
        yield from warn(
            [titles[at] or str(at + 1) for at in columns],
            f"These columns were left out, but may hold {what.en}",
            f"这些列没有读入，但可能是{what.zh}",
        )


def about_skipped_cells(
    set_aside: list[SetAside], rows: list[Row], names: tuple[int, ...], hints: Hints
) -> Iterator[Phrase]:
    lines: dict[str, list[Row]] = defaultdict(list)
    for reason, indexes, at in set_aside:
        lines[reason] += [rows[i] if at is None else [rows[i][at]] for i in indexes or ()]
    titles = [cell for row in lines["title"] for cell in row if hints.heading is None]
    totals = [row[at] for row in lines["total"] for at in names if not words.is_total(row[at])]
    yield from warn(
        list(filter(words.may_be_person, titles + totals)),
        "These were taken for a title or a total, not guests",
        "这些被当作标题或合计，而不是宾客",
    )
    texts = {
        key: [" ".join(filter(None, row)) for row in lines[key]]
        for key in ("no_name", "not_coming")
    }
    nameless = [text for text in texts["no_name"] if not text.isdecimal()]
    yield from warn(nameless, "Rows with no name were left out", "没有姓名的行已略去")
    yield from warn(
        texts["not_coming"], "These were left out as not coming", "这些人注明不参加，已略去"
    )


def about_tables_and_refs(guests: list[ParsedGuest]) -> Iterator[Phrase]:
    has_tables = any(guest.table for guest in guests)
    # Merged cells leave such gaps when a sheet is saved as text.
    gaps = [guest.name for guest in guests if has_tables and not guest.table]
    yield from warn(gaps, "These have no table, though others do", "别人有桌号，这些人没有")
    tables = dict.fromkeys(guest.table for guest in guests if guest.table)
    worded = [
        table for table in tables if not (re.search(r"\d", table) or words.table_label(table))
    ]
    odd = worded if 2 * len(worded) <= len(tables) else []
    yield from warn(odd, "These may not be tables", "这些可能不是桌号")
    refs = [guest.ref for guest in guests if guest.ref]
    yield from warn(_repeated(refs), "A ref is given twice", "有编号重复")
    rounded = [ref for ref in refs if _ROUNDED.fullmatch(ref)]
    yield from warn(rounded, "A spreadsheet has rounded these refs", "这些编号被表格软件舍入了")


def about_merged_rows(guests: list[ParsedGuest]) -> list[Phrase]:
    doubled = [one.name for one, other in pairwise(guests) if one[:4] == other[:4]]
    return warn(doubled, "One guest may fill two rows", "同一位宾客可能占了两行")


def about_namesakes(guests: list[ParsedGuest]) -> list[Phrase]:
    names = _quoted(_repeated(guest.name for guest in guests))
    remark = Phrase(f"More than one guest is called {names}.", f"有不止一位宾客叫 {names}。")
    return [remark] if names else []


def _odd_under_heading(guests: list[ParsedGuest], body: dict[int, Row]) -> list[str]:
    tests = (
        _NOT_A_NAME.fullmatch,
        words.table_label,
        words.is_title,
        words.is_total,
        words.heading_kind,
    )
    return [
        guest.name
        for guest in guests
        if any(test(guest.name) for test in tests)
        or (
            words.is_chinese(re.sub(r"[\d()（）]", "", guest.name))
            and not words.is_person(guest.name)
        )
        or (words.is_group(guest.name) and sum(map(bool, body[guest.row])) == 1)
    ]


def _odd_without_heading(guests: list[ParsedGuest]) -> list[str]:
    names = [guest.name for guest in guests]
    odd = [name for name in names if not words.is_person(name)]
    # A first row of another kind than the rest is likely a heading or a title.
    if names[1:] and (
        words.may_be_title(names[0])
        or (not words.has_surname(names[0]) and all(map(words.has_surname, names[1:6])))
    ):
        return list(dict.fromkeys([names[0], *odd]))
    return odd


def _repeated(values: Iterable[str]) -> list[str]:
    return [value for value, count in Counter(values).items() if count > 1]


def warn(values: list[str], en: str, zh: str) -> list[Phrase]:
    """Returns one warning that quotes the values, or none if there are no values."""
    return [Phrase(f"{en}: {_quoted(values)}.", f"{zh}：{_quoted(values)}。")] if values else []


def _quoted(values: list[str]) -> str:
    first = ", ".join(f'"{value[:40]}"' for value in values[:5]).replace("\n", " ")
    return first + ", …" * (len(values) > 5)
