"""Reads a sheet of a workbook into a grid, with each cell as a spreadsheet shows it."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from service.engine.refusals import InvalidInput, Refusal
from service.party.guest_list import markup
from service.party.guest_list.grid import (
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    Hints,
    Worksheet,
    clean_rows,
    unreadable,
)
from service.party.guest_list.words import heading_kind
from service.phrase import Phrase

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_UNPACKED_BYTES = 48 * 2**20
_LAST_COLUMN = 16_384
_MAX_CHARACTERS = 4_000_000
_HUGE_MERGE = re.compile(rb'<mergeCell ref="\w+:[A-Z]+\d{6}')
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[.*?\]|[_*].|([0#])|([^.,%?@A-Za-z])|(.)')
# openpyxl knows neither the namespaces of strict OOXML nor an empty fill.
_XLSX_REPAIRS = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
    b"<fill/>": b"<fill><patternFill/></fill>",
}


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _XLS))


def read(raw: bytes, hints: Hints) -> Grid:
    try:
        sheets = dict(_read_xls(raw) if raw.startswith(_XLS) else _read_zip(raw))
    except (Refusal, MemoryError):
        raise
    except Exception:  # A damaged file can fail anywhere in a library.
        raise unreadable() from None
    if not sheets:
        raise unreadable()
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
    return Grid(rows_of(sheets[name]), doubts, sheet=name, sheets=list(sheets))


def too_large() -> InvalidInput:
    return InvalidInput(
        "This file unpacks to far more than a guest list. Copy the list to a new file.",
        "这个文件解开后远大于一份名单。请把名单复制到新文件中。",
    )


def _has_names(sheet: Worksheet) -> bool:
    top = (text for (row, _), text in sheet.cells.items() if row < 10)
    return any(heading_kind(text) in ("name", "who") for text in top)


def rows_of(sheet: Worksheet) -> list[list[str]]:
    from openpyxl.utils import get_column_letter

    for row, column in sheet.cells:
        if row >= MAX_ROWS or column >= MAX_COLUMNS:
            cell = f"{get_column_letter(min(column + 1, _LAST_COLUMN))}{row + 1}"
            raise InvalidInput(
                f"Cell {cell} is beyond {MAX_ROWS:,} rows or {MAX_COLUMNS} columns. "
                "Clear it, or copy the list to a new file.",
                f"单元格 {cell} 超出了 {MAX_ROWS:,} 行或 {MAX_COLUMNS} 列。"
                "请清除它，或把名单复制到新文件中。",
            )
    cells = dict(sheet.cells)
    height, width = (max((position[axis] + 1 for position in cells), default=0) for axis in (0, 1))
    for rows, columns in sheet.merged:
        if text := sheet.cells.get((rows[0], columns[0])):
            cells |= {(row, columns[0]): text for row in rows[: height - rows[0]]}
    if sum(map(len, cells.values())) > _MAX_CHARACTERS:
        raise too_large()
    return clean_rows([cells.get((row, at), "") for at in range(width)] for row in range(height))


def _read_zip(raw: bytes) -> Iterator[tuple[str, Worksheet]]:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise too_large()
        is_ods = "content.xml" in archive.namelist()
        yield from markup.read_ods(archive.read("content.xml")) if is_ods else _read_xlsx(archive)


def _read_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, Worksheet]]:
    import openpyxl

    with zipfile.ZipFile(file := io.BytesIO(), "w") as repaired:
        for name in dict.fromkeys(archive.namelist()):
            # openpyxl would create every cell of such a range, until the memory ran out.
            if _HUGE_MERGE.search(part := archive.read(name)):
                raise too_large()
            for old, new in _XLSX_REPAIRS.items():
                part = part.replace(old, new)
            repaired.writestr(name, part)
    book = openpyxl.load_workbook(file, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        # openpyxl's public iterators would create every cell up to the farthest one.
        cells = {
            (cell.row - 1, cell.column - 1): text
            for cell in sheet._cells.values()
            if cell.value is not None
            and (text := _display_text(cell.value, cell.number_format).strip())
        }
        merged = [
            (range(each.min_row - 1, each.max_row), range(each.min_col - 1, each.max_col))
            for each in sheet.merged_cells.ranges
        ]
        hidden = {row - 1 for row, style in sheet.row_dimensions.items() if style.hidden}
        if sheet.sheet_state == "visible":
            yield sheet.title, Worksheet(cells, merged, hidden)


def _read_xls(raw: bytes) -> Iterator[tuple[str, Worksheet]]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=raw, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def displayed(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _display_text(xlrd.xldate_as_datetime(cell.value, book.datemode), "")
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return _display_text(cell.value, (number_format and number_format.format_str) or "").strip()

    for sheet in book.sheets():
        cells = {
            (row, column): text
            for row in range(sheet.nrows)
            for column, cell in enumerate(sheet.row(row))
            if (text := displayed(cell))
        }
        merged = [(range(*each[:2]), range(*each[2:])) for each in sheet.merged_cells]
        hidden = {row for row, style in sheet.rowinfo_map.items() if style.hidden}
        if not sheet.visibility:
            yield sheet.name, Worksheet(cells, merged, hidden)


def _display_text(value: object, number_format: str) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    is_natural = type(value) is int and value >= 0
    return _format_digits(str(value), number_format) if is_natural else str(value)


def _format_digits(digits: str, number_format: str) -> str:
    """Applies a format of digits and fixed text, such as 00000 or 0"桌", and ignores any other."""
    parts = _FORMAT_PART.findall(number_format.partition(";")[0])
    digit_slots = [index for index, part in enumerate(parts) if part[2]]
    if not digit_slots or any(part[4] for part in parts):
        return digits
    displayed = [quoted + escaped + plain for quoted, escaped, _, plain, _ in parts]
    for index in reversed(digit_slots):
        taken = digits if index == digit_slots[0] else digits[-1:]
        displayed[index] = taken or parts[index][2].strip("#")
        digits = digits[:-1]
    return "".join(displayed)
