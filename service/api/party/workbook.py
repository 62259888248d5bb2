"""The sheet as a workbook, laid out to be printed. It holds no formula."""

import io
import math
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from xlsxwriter import Workbook

from service.api.party import worksheets
from service.api.party.wording import NOT_FINAL, RUN, SIGNATURE
from service.api.party.worksheets import Cell, Column, Worksheet
from service.cooperative import cooperative
from service.party.sheet import Sheet
from service.phrase import Lang

_A4 = 9
_LINE_POINTS = 15
_CELL = {"border": 1, "border_color": "#999999", "valign": "vcenter", "text_wrap": True}
_AMOUNT = {"num_format": "#,##0.00", "text_wrap": False, "shrink": True}
_KINDS: dict[str, dict[str, Any]] = {
    "text": {"num_format": "@"},
    "number": {"align": "center"},
    "count": {"num_format": '0;-0;"–"', "align": "center"},
    "price": _AMOUNT,
    "amount": _AMOUNT,
}
_HEADING = {"bold": True, "bg_color": "#F3E6C8", "align": "center", "num_format": "@"}
_TOTAL = {"bold": True, "top": 2}


def workbook(sheet: Sheet, lang: Lang) -> bytes:
    title, content = sheet.snapshot.party.title or "", io.BytesIO()
    warning = "" if sheet.snapshot.is_final else NOT_FINAL(lang)
    if (run := sheet.snapshot.party.run) > 1:
        warning = f"{RUN(lang, run=run)} {warning}".strip()
    # With this option, rows are written one by one, and other requests are served between them.
    with Workbook(content, {"constant_memory": True}) as book:
        book.set_properties({"title": title, "status": warning})
        for page in worksheets.all_worksheets(sheet, lang):
            if page.is_signed:
                signature = Column(SIGNATURE(lang), "text", 18)
                rows = ([*row, ""] for row in page.rows)
                page = page._replace(columns=[*page.columns, signature], rows=rows)
            worksheet = book.add_worksheet(page.name)
            _lay_out(worksheet, page, title, warning)
            _fill(book, worksheet, page)
    return content.getvalue()


def _lay_out(worksheet: Any, page: Worksheet, title: str, warning: str) -> None:
    for index, column in enumerate(page.columns):
        worksheet.set_column(index, index, column.width)
    worksheet.freeze_panes(1, 0)
    worksheet.repeat_rows(0)
    worksheet.set_paper(_A4)
    worksheet.set_landscape()
    worksheet.fit_to_pages(1, 0)
    worksheet.set_margins(left=0.4, right=0.4)
    # A header has 255 characters at most. & begins its codes, and XlsxWriter sees one even in &&G.
    worksheet.set_header(f"&L{title[:80].replace('&', '＆')}&C&A&R&B{warning}")
    worksheet.set_footer("&C&P / &N")


def _fill(book: Any, worksheet: Any, page: Worksheet) -> None:
    def styles(**extra: Any) -> list[Any]:
        return [book.add_format(_CELL | _KINDS[column.kind] | extra) for column in page.columns]

    def write(row: int, cells: Sequence[Cell], formats: list[Any]) -> None:
        lines = max(_lines(cell, column) for cell, column in zip(cells, page.columns, strict=True))
        worksheet.set_row(row, max(lines * _LINE_POINTS + 4, 26 if page.is_signed else 0))
        for index, (cell, style) in enumerate(zip(cells, formats, strict=True)):
            if cell == "":
                worksheet.write_blank(row, index, None, style)
            elif isinstance(cell, str):
                worksheet.write_string(row, index, cell, style)
            else:
                worksheet.write_number(row, index, cell, style)

    write(0, [column.heading for column in page.columns], styles(**_HEADING))
    plain, rows = styles(), list(page.rows)
    for number, cells in enumerate(cooperative(rows), 1):
        write(number, cells, plain)
    if page.total:
        write(len(rows) + 1, [page.total, *_totals(page.columns, rows)[1:]], styles(**_TOTAL))
    else:
        worksheet.autofilter(0, 0, len(rows), len(page.columns) - 1)


def _totals(columns: list[Column], rows: list[list[Cell]]) -> list[Cell]:
    return [
        sum(Decimal(row[index]) for row in rows) if column.kind in ("count", "amount") else ""
        for index, column in enumerate(columns)
    ]


def _lines(cell: Cell, column: Column) -> int:
    """Estimates a cell's lines, since a row with a set height does not grow by itself."""
    if not isinstance(cell, str) or 2 * len(cell) < column.width:
        return 1
    width = sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in cell)
    return 1 if width < column.width else math.ceil(width / (0.75 * column.width))
