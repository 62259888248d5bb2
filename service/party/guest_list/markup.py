"""Reads the tables of an ods file or a web page. Both hold each cell's text as it is displayed."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from service.party.guest_list.grid import MAX_COLUMNS, MAX_ROWS, Worksheet, too_many_cells

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_WEB_PAGE = re.compile(
    rb"\W*+(?<=<)(html|head|meta|table)|\W*+(?<=<).*<table|\W*<[!?]", re.I | re.S
)


def read_ods(content: bytes) -> Iterator[tuple[str, Worksheet]]:
    """python-calamine would read 17 where the cell shows 00017."""
    root = fromstring(content)
    hidden = root.iterfind(f".//*[@{_TABLE}display='false']/..")
    hidden_styles = {style.get(f"{_STYLE}name") for style in hidden}
    for table in root.iterfind(".//{*}spreadsheet/{*}table"):
        if table.get(f"{_TABLE}style-name", "") not in hidden_styles:
            yield table.attrib[f"{_TABLE}name"], _ods_sheet(table)


def _ods_sheet(table: Element) -> Worksheet:
    def span(start: int, element: Element, attribute: str) -> range:
        return range(start, start + int(element.get(f"{_TABLE}number-{attribute}", 1)))

    sheet, rows = Worksheet({}, [], set()), range(0)
    for row in table.iter(f"{_TABLE}table-row"):
        rows, columns = span(rows.stop, row, "rows-repeated"), range(0)
        for cell in row:
            columns = span(columns.stop, cell, "columns-repeated")
            text = "\n".join(map(_ods_text, cell.iterfind("{*}p"))).strip()
            if not text or cell.tag != f"{_TABLE}table-cell":  # A merged cell covers the others.
                continue
            if len(rows) > MAX_ROWS or len(columns) > MAX_COLUMNS:
                raise too_many_cells()
            sheet.cells.update(dict.fromkeys(product(rows, columns), text))
            if (merged := span(rows.start, cell, "rows-spanned"))[1:]:
                sheet.merged.append((merged, columns))
            if row.get(f"{_TABLE}visibility", "visible") != "visible":
                sheet.hidden_rows.update(rows)
    return sheet


def _ods_text(element: Element) -> str:
    gap = " " if element.tag.endswith(("}s", "}tab", "}line-break")) else ""
    return (element.text or gap) + "".join(_ods_text(e) + (e.tail or "") for e in element)


def is_web_page(raw: bytes) -> bool:
    return bool(_WEB_PAGE.match(raw[:1_000].replace(b"\0", b"")))


class WebPage(HTMLParser):
    """Puts the rows of all the page's tables in one sheet."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.sheet = Worksheet({}, [], set())
        self._row, self._column = -1, 0
        self._cell: tuple[int, int] | None = None
        self._next_free_row: dict[int, int] = {}  # The key is a column.
        self.feed(text)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("tr", "table"):
            self._row, self._column, self._cell = self._row + 1, 0, None
        elif tag in ("td", "th"):
            spans = {name: int(n) for name, n in attrs if n and re.fullmatch(r"[1-9]\d{0,4}", n)}
            while self._next_free_row.get(self._column, 0) > self._row:
                self._column += 1
            rows = range(self._row, self._row + spans.get("rowspan", 1))
            columns = range(self._column, self._column + spans.get("colspan", 1))
            self._next_free_row |= dict.fromkeys(columns[:MAX_COLUMNS], rows.stop)
            self.sheet.merged.extend([(rows, columns)] if rows[1:] else [])
            self._cell, self._column = (rows.start, columns.start), columns.stop
        elif tag in ("br", "p", "div"):
            self._write("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "table"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:  # It is not in a script or a style.
            self._write(data.replace("\n", " "))

    def _write(self, text: str) -> None:
        if self._cell and (text.strip() or self._cell in self.sheet.cells):
            self.sheet.cells[self._cell] = self.sheet.cells.get(self._cell, "") + text
