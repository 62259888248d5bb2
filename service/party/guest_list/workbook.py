"""A sheet of an xlsx or xls file into a grid, with each cell as a spreadsheet would show it."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from service.engine.refusals import InvalidInput, Refusal
from service.party.guest_list.grid import MAX_COLUMNS, MAX_ROWS, Grid, Hints, not_a_list, tidy_rows
from service.party.guest_list.words import heading_kind
from service.phrase import Phrase

_XLSX, _XLS = b"PK", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED = 48 * 2**20
_MOST_CHARACTERS = 4_000_000
_VAST_MERGE = re.compile(rb'<mergeCell ref="\w+:[A-Z]+\d{6}')
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[.*?\]|[_*].|([0#])|([^.,%?@A-Za-z])|(.)')


class Sheet(NamedTuple):
    cells: dict[tuple[int, int], str]  # by row and column, from 0; none is empty
    merged: list[tuple[range, range]]
    hidden_rows: set[int]


def is_one(raw: bytes) -> bool:
    return raw.startswith((_XLSX + b"\x03\x04", _XLS))


def read(raw: bytes, hints: Hints) -> Grid:
    try:
        sheets = dict(_of_xls(raw) if raw.startswith(_XLS) else _of_xlsx(raw))
    except (Refusal, MemoryError):
        raise
    except Exception:  # a damaged file can fail anywhere in either library
        raise not_a_list() from None
    if not sheets:
        raise not_a_list()
    if hints.sheet is not None and hints.sheet not in sheets:
        names = ", ".join(sheets)
        raise InvalidInput(f"The sheets are: {names}.", f"工作表只有：{names}。", "sheet")
    filled = [name for name, sheet in sheets.items() if sheet.cells]
    name = hints.sheet or max(filled or sheets, key=lambda name: _has_names(sheets[name]))
    doubts = []
    if hints.sheet is None and len(filled) > 1:
        en = f'Only the sheet "{name}" was read. Check that it is the right one.'
        doubts.append(Phrase(en, f"只读取了工作表“{name}”。请确认是不是这一张。"))
    if hidden := sheets[name].hidden_rows & {row for row, _ in sheets[name].cells}:
        en = f"Hidden or filtered-out rows were read too: {len(hidden)}. Drop any that must go."
        doubts.append(Phrase(en, f"隐藏或被筛掉的 {len(hidden)} 行也读了进来。不需要的请去掉。"))
    return Grid(tidy_rows(_rows(sheets[name])), doubts, sheet=name, sheets=list(sheets))


def too_much() -> InvalidInput:
    return InvalidInput(
        "This file unpacks to far more than a guest list. Copy the list to a new file.",
        "这个文件解开后远大于一份名单。请把名单复制到新文件中。",
    )


def _has_names(sheet: Sheet) -> bool:
    return any(row < 10 and heading_kind(text) == "name" for (row, _), text in sheet.cells.items())


def _rows(sheet: Sheet) -> Iterator[list[str]]:
    from openpyxl.utils import get_column_letter

    for row, column in sheet.cells:
        if row >= MAX_ROWS or column >= MAX_COLUMNS:
            cell = f"{get_column_letter(column + 1)}{row + 1}"
            raise InvalidInput(
                f"Cell {cell} is beyond {MAX_ROWS:,} rows or {MAX_COLUMNS} columns. "
                "Clear it, or copy the list to a new file.",
                f"单元格 {cell} 超出了 {MAX_ROWS:,} 行或 {MAX_COLUMNS} 列。"
                "请清除它，或把名单复制到新文件中。",
            )
    cells = dict(sheet.cells)
    height, width = (max((place[axis] + 1 for place in cells), default=0) for axis in (0, 1))
    for rows, columns in sheet.merged:
        if text := sheet.cells.get((rows[0], columns[0])):
            cells |= {(row, columns[0]): text for row in rows[: height - rows[0]]}
    if sum(map(len, cells.values())) > _MOST_CHARACTERS:
        raise too_much()
    return ([cells.get((row, column), "") for column in range(width)] for row in range(height))


def _of_xlsx(raw: bytes) -> Iterator[tuple[str, Sheet]]:
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise too_much()
        # openpyxl would make each cell of it, until the memory ran out.
        if any(_VAST_MERGE.search(archive.read(part)) for part in archive.infolist()):
            raise too_much()
    for sheet in openpyxl.load_workbook(
        io.BytesIO(raw), data_only=True, keep_links=False
    ).worksheets:
        # Its public ways to go through a sheet make every cell up to the farthest.
        cells = {
            (cell.row - 1, cell.column - 1): text
            for cell in sheet._cells.values()
            if cell.value is not None and (text := _shown(cell.value, cell.number_format).strip())
        }
        merged = [
            (range(each.min_row - 1, each.max_row), range(each.min_col - 1, each.max_col))
            for each in sheet.merged_cells.ranges
        ]
        hidden = {row - 1 for row, look in sheet.row_dimensions.items() if look.hidden}
        if sheet.sheet_state == "visible":
            yield sheet.title, Sheet(cells, merged, hidden)


def _of_xls(raw: bytes) -> Iterator[tuple[str, Sheet]]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=raw, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def shown(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _shown(xlrd.xldate_as_datetime(cell.value, book.datemode), "")
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return _shown(cell.value, (number_format and number_format.format_str) or "").strip()

    for sheet in book.sheets():
        cells = {
            (row, column): text
            for row in range(sheet.nrows)
            for column, cell in enumerate(sheet.row(row))
            if (text := shown(cell))
        }
        merged = [(range(*each[:2]), range(*each[2:])) for each in sheet.merged_cells]
        hidden = {row for row, look in sheet.rowinfo_map.items() if look.hidden}
        if not sheet.visibility:
            yield sheet.name, Sheet(cells, merged, hidden)


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return _formatted(value, number_format) if type(value) is int and value >= 0 else str(value)


def _formatted(number: int, number_format: str) -> str:
    """Under a format of digits and fixed text, such as 00000, "E"000 or 0"桌", and no other."""
    parts = _FORMAT_PART.findall(number_format.partition(";")[0])
    places = [index for index, part in enumerate(parts) if part[2]]
    if not places or any(part[4] for part in parts):
        return str(number)
    shown, digits = (
        [quoted + escaped + plain for quoted, escaped, _, plain, _ in parts],
        str(number),
    )
    for index in reversed(places):
        taken = digits if index == places[0] else digits[-1:]
        shown[index] = taken or parts[index][2].strip("#")
        digits = digits[:-1]
    return "".join(shown)
