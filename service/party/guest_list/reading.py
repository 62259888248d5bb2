"""Takes the guests from a grid, and notes the reason for each row or cell that it skips."""

import re
from collections import defaultdict
from itertools import pairwise

from msgspec import structs

from service.party.guest_list import layout, words
from service.party.guest_list.grid import Grid, Hints, ParsedGuest, Row
from service.party.guest_list.layout import OPTIONAL_FIELDS, Columns
from service.party.guest_list.set_aside import Reason

_NUMBERING = re.compile(r"\d+[.)、．）] ?(?=[^\d\s])")


class Reading:
    def __init__(self, grid: Grid, heading: int | None, hints: Hints) -> None:
        self.hints = hints
        self.titles = (
            [""] * len(grid.rows and grid.rows[0]) if heading is None else grid.rows[heading]
        )
        self.guests: list[ParsedGuest] = []
        self.shared: list[str] = []  # These cells held several guests.
        self.skipped: dict[tuple[Reason, int | None], list[int]] = defaultdict(list)
        self.body: dict[int, Row] = {}
        labels = self._sort_rows(grid.rows, heading)
        are_side_by_side = any(sum(map(bool, row)) > 1 for row in labels.values())
        body = list(self.body.values())
        if not body:
            guess = Columns((), {}, False, {})
        elif heading is None:
            guess = layout.columns_by_contents(body, grid.is_enumeration or are_side_by_side)
        else:
            guess = layout.columns_by_heading(self.titles, body)
        self.columns = _apply_hints(guess, hints, grid.rows)
        tables: list[str | None] = [None] * len(self.titles)
        for index, row in enumerate(grid.rows):
            if index in self.body:
                self._read_row(index, row, tables)
            elif index in labels and ("table" in self.columns.others or hints.table == "none"):
                self.skipped["title", None].append(index)
            elif index in labels:  # A label holds for the rows below, and the columns to its right.
                label = next(filter(None, row))
                tables = [words.table_label(label := cell or label) for cell in row]

    def _sort_rows(self, rows: list[Row], heading: int | None) -> dict[int, Row]:
        """Fills `body`, and returns the rows that hold nothing but the labels of tables."""
        may_have_titles = heading is None and self.hints.heading is None and not self.hints.everyone
        start = _first_row_after_titles(rows) if may_have_titles else heading or 0
        labels = {}
        for index, row in enumerate(rows):
            if index == heading:
                continue
            cells = list(filter(None, row))
            first = next((cell for cell in cells if not cell.isdecimal()), "")
            if all(map(words.table_label, cells)):
                labels[index] = row
            elif index < start:
                self.skipped["title", None].append(index)
            elif row == self.titles:
                self.skipped["heading", None].append(index)
            elif words.is_total(first) and not self.hints.everyone:
                self.skipped["total", None].append(index)
            else:
                self.body[index] = row
        return labels

    def _read_row(self, index: int, row: Row, tables: list[str | None]) -> None:
        names, each = self.columns.names, self.columns.each
        filled = [at for at in names if row[at] and not words.is_placeholder(row[at])]
        if not filled:
            return self.skipped["no_name", None].append(index)
        if not each and any(map(self._is_not_coming, self.titles, row)):
            return self.skipped["not_coming", None].append(index)
        blanks = [
            at for at in (*names, *self.columns.others.values()) if words.is_placeholder(row[at])
        ]
        for at in blanks:
            self.skipped["placeholder", at].append(index)
        others = {field: row[at] for field, at in self.columns.others.items() if at not in blanks}
        ref, group, table = (others.get(f, "").replace("\n", " ") or None for f in OPTIONAL_FIELDS)
        for parts in [[at] for at in filled] if each else [filled]:
            cells = [row[at] for at in parts]
            cell = ("" if all(map(words.is_chinese, cells)) else " ").join(cells)
            if self._is_not_coming("", cell):
                self.skipped["not_coming", parts[0]].append(index)
                continue
            people = [cell] if self.hints.each is False or parts[1:] else words.people_in(cell)
            self.shared += [cell] if people[1:] else []
            for place, name in enumerate(map(_clean_name, people)):
                own_ref = None if place else ref  # The id of a shared cell is its first guest's.
                self.guests.append(
                    ParsedGuest(name, own_ref, group, table or tables[parts[0]], index)
                )
        return None

    def _is_not_coming(self, title: str, cell: str) -> bool:
        if self.hints.everyone or not cell:
            return False
        if words.heading_kind(title) == "coming":
            return words.may_have_declined(cell)
        return words.has_declined(cell) and not words.may_label_names(title)


def _first_row_after_titles(rows: list[Row]) -> int:
    """With no heading, the list starts at the number 1, or at the first row that is no title."""
    top = [[cell for cell in row if cell] for row in rows[:30]]
    for index, (row, following) in enumerate(pairwise(top)):
        follows_titles = all(len(above) == 1 for above in top[:index])
        if (row[0], following[0]) == ("1", "2") and row[1:] and follows_titles:
            return index
    is_title = [words.is_title(row[0]) and not any(map(words.has_surname, row)) for row in top]
    return is_title.index(False) if False in is_title else 0


def settled_fields(hints: Hints) -> set[str]:
    """Returns the fields about which the caller has left no doubt."""
    given = {field for field, hint in structs.asdict(hints).items() if hint is not None}
    return given | ({"name", "each"} if given & {"name", "each"} else set())


def _apply_hints(columns: Columns, hints: Hints, rows: list[Row]) -> Columns:
    given = settled_fields(hints)
    others = columns.others | {f: getattr(hints, f) for f in OPTIONAL_FIELDS if f in given}
    names, each = columns.names, columns.each if hints.each is None else hints.each
    if hints.name is not None:
        names, each = hints.name, bool(hints.each)
    elif each != columns.each:
        names = tuple(range(len(rows[0]))) if each and rows else names[:1]
    # A guessed column gives way if the caller has taken it for the names.
    others = {f: at for f, at in others.items() if at != "none" and (f in given or at not in names)}
    unresolved = {field: doubt for field, doubt in columns.doubts.items() if field not in given}
    return Columns(names, others, each, unresolved)


def _clean_name(cell: str) -> str:
    name = (cell[found.end() :] if (found := _NUMBERING.match(cell)) else cell).replace("\n", " ")
    # Lists pad 王可 to the width of 林小禾.
    return (
        name.replace(" ", "")
        if re.fullmatch(f"[{words.HAN}]( [{words.HAN}]){{1,2}}", name)
        else name
    )
