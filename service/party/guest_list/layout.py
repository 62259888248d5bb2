"""Guesses which row of a grid is the heading, and what each column holds."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from service.party.guest_list import words
from service.party.guest_list.grid import Row
from service.phrase import Phrase

OPTIONAL_FIELDS = ("ref", "group", "table")

_TOP_ROWS = 30
_SAMPLE_ROWS = 300
_NAME_KINDS = {"name", "who", "other_name", "first", "last"}
_CODE = re.compile(r"(?=.*\d)[\w#./-]{3,}", re.ASCII)
_SHORT_LABEL = re.compile(r"[A-Za-z]?-?\d{1,2}号?|[A-Z]")
# These are an e-mail address, a phone number, a date and the number of an identity card.
_PERSONAL_DETAIL = re.compile(
    r".+@.+|\+[\d ()-]+|1[3-9]\d([ -]?\d{4}){2}|\(?\d{3}\)?[ -]\d{3}-\d{4}|"
    r"((19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})( .*)?|\d{17}[\dXx]"
)


class Columns(NamedTuple):
    names: tuple[int, ...]
    others: dict[str, int]  # It maps each of the OPTIONAL_FIELDS that was found to its column.
    each: bool  # Each cell in the `names` columns is a guest, not a part of a name.
    doubts: dict[str, Phrase]  # The key is the hint with which a caller can settle the doubt.


def find_heading(rows: list[Row]) -> int | None:
    def score(index: int) -> tuple[int, int]:
        kinds = {words.heading_kind(cell) for cell in rows[index]} - {None}
        has_names = bool(kinds & _NAME_KINDS)
        points = len(kinds) + has_names if has_names or len(kinds) > 1 else 0
        # Of two equal rows, the upper is a title such as "Guests", unless the lower repeats it.
        return points, rows.index(rows[index])

    best = max(range(min(len(rows), _TOP_ROWS)), key=score, default=None)
    return best if best is not None and score(best)[0] else None


def columns_by_heading(heading: Row, body: list[Row]) -> Columns:
    found: dict[str | None, list[int]] = defaultdict(list)
    for index, cell in enumerate(heading):
        found[_kind_under(cell, _column(body, index))].append(index)
    found["group"] = found["group"] or found["firm"]
    others = {kind: found[kind][0] for kind in OPTIONAL_FIELDS if found[kind]}
    doubts = {kind: _ambiguous_doubt(heading, found[kind]) for kind in others if found[kind][1:]}
    if found["codes"] and "ref" not in others:
        others["ref"] = found["codes"][0]
        doubts["ref"] = _codes_doubt(others["ref"])
    # "Member" or "Guest" may head anything, so it gives way to a heading that says "name".
    found["name"] += [] if found["first"] and found["last"] else found["who"]
    full, first, last = found["name"] or found["other_name"], found["first"], found["last"]
    if last and (first or full) and not (first and full):
        names = (*(first or full)[:1], *found["middle"][:1], last[0])
        if _fraction(words.is_chinese, _column(body, last[0])) > 0.5:
            names = (last[0], *names[:-1])
        doubts |= {} if first else {"name": _name_parts_doubt(heading, names)}
        return Columns(names, others, False, doubts)
    # The lists are side by side.
    if len(full) > 1 and len({heading[index] for index in full}) == 1:
        return Columns(tuple(full), {}, True, {"each": _SIDE_BY_SIDE_DOUBT})
    # One heading, perhaps in a merged cell, stands over several columns of names.
    after = takewhile(lambda i: not heading[i], range(full[0] + 1, len(heading))) if full else ()
    unheaded = [index for index in after if _are_people(_column(body, index))]
    if unheaded and "ref" not in others:
        return Columns((full[0], *unheaded), others, True, {"each": _SIDE_BY_SIDE_DOUBT})
    if names := tuple(full or first or last):
        doubts |= {"name": _ambiguous_doubt(heading, list(names))} if names[1:] else {}
        return Columns(names[:1], others, False, doubts)
    unnamed = found[None] or list(range(len(heading)))
    best = max(unnamed, key=lambda index: _name_score(_column(body, index)))
    return Columns((best,), others, False, doubts | {"name": _unlabelled_doubt(best)})


def columns_by_contents(body: list[Row], is_enumeration: bool) -> Columns:
    columns = {index: cells for index in range(len(body[0])) if (cells := _column(body, index))}
    columns = {i: cells for i, cells in columns.items() if not _is_serial(cells)} or columns
    best = max(columns, key=lambda index: _name_score(columns[index]))
    if len(columns) == 1:
        return Columns((best,), {}, False, {})
    people = tuple(index for index, cells in columns.items() if _are_people(cells))
    if (len(body) == 1 or is_enumeration) and people and not any(map(_kind_of, columns.values())):
        return Columns(tuple(columns), {}, True, {})
    if len(people) > 1:
        cells = [cell for index in people for cell in columns[index]]
        are_single_words = all(" " not in cell and not words.is_chinese(cell) for cell in cells)
        if len(cells) == 2 * len(body) and are_single_words:
            return Columns(people, {}, False, {"name": _name_parts_doubt(body[0], people)})
    others: dict[str, int] = {}
    for index, cells in columns.items():
        if index != best and (kind := _kind_of(cells)):
            others.setdefault(kind, index)
    if len(people) > 1 and len(people) + ("table" in others) == len(columns):
        return Columns(people, others, True, {"each": _SIDE_BY_SIDE_DOUBT})
    return Columns((best,), others, False, {"name": _unlabelled_doubt(best)})


def unused_columns(heading: Row, body: list[Row], columns: Columns) -> dict[int, set[str]]:
    """Maps each column that is left out to the fields that it could hold, or to `serial`."""
    unused: dict[int, set[str]] = {}
    for index, title in enumerate(heading):
        if index in (*columns.names, *columns.others.values()):
            continue
        cells, fields = _column(body, index), unused.setdefault(index, set())
        kind = _kind_under(title, cells)
        if kind == "serial" or (not title and index == 0 and _is_serial(cells)):
            fields.add("serial")
        elif kind == "codes" or kind == "ref":
            fields.add("ref")
        elif kind == "table" or (
            kind == "other" and (_kind_of(cells) == "table" or "桌" in "".join(cells))
        ):
            fields |= {"table"} - columns.others.keys()
        elif kind is None and _fraction(_is_full_name, cells) > 0.9:
            fields.add("name")
        elif kind is None and _fraction(_is_detail, cells) < 1 and cells:
            # Under an unknown heading, tables and ids may be any words: Rose, or imoss.
            fields |= {"table"} - columns.others.keys()
            fields |= {"ref"} - columns.others.keys() if len(set(cells)) == len(cells) else set()
            fields |= {"name"} if words.may_label_names(title) or _are_people(cells) else set()
    return {index: fields for index, fields in unused.items() if any(row[index] for row in body)}


def _kind_under(heading: str, cells: list[str]) -> str | None:
    """Judges a column by its heading, unless its cells say otherwise."""
    kind, contents = words.heading_kind(heading), _kind_of(cells)
    if kind == "number":
        return "serial" if _is_serial(cells) else "ref"
    if kind in _NAME_KINDS and _fraction(_is_no_name, cells) > 0.5:
        kind = None
    if kind == "serial" and (_is_serial(cells) or cells[:1] == ["1"]):
        return kind
    if kind is None and contents == "table" and re.search("桌|table", heading, re.IGNORECASE):
        return "table"
    if kind in (None, "serial", "other") and contents == "ref":
        return "codes"
    if kind in (None, "other") and _fraction(words.table_label, cells) > 0.5:
        return "table"
    return None if kind == "serial" else kind


def _column(rows: list[Row], index: int) -> list[str]:
    cells = (row[index] for row in rows if row[index])
    return [cell for cell in islice(cells, _SAMPLE_ROWS) if not words.is_placeholder(cell)]


def _is_detail(cell: str) -> bool:
    is_answer = not cell.isdecimal() and (words.is_yes(cell) or words.may_have_declined(cell))
    return is_answer or bool(_PERSONAL_DETAIL.fullmatch(cell))


def _is_no_name(cell: str) -> bool:
    return _is_detail(cell) or cell.isdecimal() or bool(_CODE.fullmatch(cell))


def _are_people(cells: list[str]) -> bool:
    return _name_score(cells) > 0.6


def _is_full_name(cell: str) -> bool:
    return words.is_person(cell) and (" " in cell or words.has_surname(cell))


def _fraction(test: Callable[[str], object], cells: list[str]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def _name_score(cells: list[str]) -> float:
    variety = len(set(cells)) / max(len(cells), 1)
    return _fraction(words.is_person, cells) * variety + _fraction(words.has_surname, cells) / 4


def _is_serial(cells: list[str]) -> bool:
    numbers = [int(cell) for cell in cells if re.fullmatch(r"[1-9]\d{0,4}", words.folded(cell))]
    steps = Counter(after - before for before, after in pairwise(numbers))
    is_numeric = 2 * len(numbers) > len(cells)
    return is_numeric and numbers[0] < 1_000 and steps[1] >= 0.6 * (len(numbers) - 1)


def _kind_of(cells: list[str]) -> str | None:
    if not cells:
        return None
    is_unique = len(set(cells)) == len(cells)
    are_codes = all(map(_CODE.fullmatch, cells)) and not any(map(_PERSONAL_DETAIL.fullmatch, cells))
    if are_codes and is_unique and not any(map(words.table_label, cells)):
        return "ref"
    if all(words.table_label(cell) or _SHORT_LABEL.fullmatch(cell) for cell in cells):
        return "table"
    return "group" if _fraction(words.is_group, cells) >= 0.5 else None


_SIDE_BY_SIDE_DOUBT = Phrase(
    "Names stand side by side, and each was read as a guest. Check that they are not one guest's.",
    "有几列名字并排，每个都当作一位宾客。请确认它们不是同一个人的。",
)


def _unlabelled_doubt(index: int) -> Phrase:
    return Phrase(
        f"No heading says which column has the names. Check that it is column {index + 1}.",
        f"没有标题说明哪一列是姓名。请确认是不是第 {index + 1} 列。",
    )


def _codes_doubt(index: int) -> Phrase:
    return Phrase(
        f"Column {index + 1} has a different code for each guest. Check that these are their ids.",
        f"第 {index + 1} 列每人一个不同的代码。请确认是不是宾客的编号。",
    )


def _ambiguous_doubt(heading: Row, indexes: list[int]) -> Phrase:
    taken, other = (heading[index] for index in indexes[:2])
    return Phrase(
        f'"{taken}" was taken, but "{other}" might be meant.',
        f"采用了“{taken}”，但也可能应是“{other}”。",
    )


def _name_parts_doubt(row: Row, indexes: tuple[int, ...]) -> Phrase:
    one, other = row[indexes[0]], row[indexes[-1]]
    return Phrase(
        f'"{one}" and "{other}" were read as parts of one name. Check that they are.',
        f"“{one}”和“{other}”被当作同一个名字的两部分。请确认。",
    )
