"""Splits text into a grid. It may be an export, a numbered sign-up, or names in one line."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from service.party.guest_list import doubts, encodings, markup, words, workbook
from service.party.guest_list.grid import MAX_COLUMNS, Grid, Hints, Row, clean_rows, unreadable
from service.party.guest_list.words import HAN, heading_kind, is_title, table_label
from service.phrase import Phrase

_SEPARATORS = "\t,;|，；、"
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x1a\x85\u2028\u2029]")
_SEP_LINE = re.compile(r'"?sep=(.)"?\n')
_OTHER_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|MIME-Version:)", re.IGNORECASE)
_META_CHARSET = re.compile(rb"""<meta[^<>]*charset=["']?([\w-]+)""", re.IGNORECASE)
_NUMBERED = re.compile(r"^\s*[(（]?(\d{1,5})(?:[.)、．）:：]\s*|[ \u3000]+)(?=[^\d\s,;|])")
_BULLET = re.compile(r"(?m)^ *(?:[-*] +|[•·●▪] *)")
_BEFORE_NAMES = re.compile(r"(?m)^([^\n:：]{2,24}?)(?:[:：](?= *\w)| [-–—] |(?<=桌) (?=.*、))")
_SPACE = "[ \u3000\u00a0]"
_PADDED = re.compile(rf"(?<![{HAN}])[{words.SURNAMES}]{_SPACE}+[{HAN}](?![{HAN}])")
# A space stays inside "Ann Lee", "林小禾 Ann", and a heading that is padded, such as "姓 名".
_GAP_IN_CHINESE = re.compile(
    rf"(?<=[{HAN}]{{2}}){_SPACE}+(?=[{HAN}]{{2}}|[{HAN}]{_SPACE}|[A-Za-z]*\d)|"
    rf"(?<={_SPACE}[{HAN}]){_SPACE}+(?=[{HAN}]{{2}}|\d)|(?<=\d){_SPACE}+(?=[{HAN}])"
)
_GAP_BESIDE_CHINESE = re.compile(rf"(?<=[{HAN}]){_SPACE}+(?=\w)|(?<=\w){_SPACE}+(?=[{HAN}])")
_WIDE_GAP = re.compile(r"(?<=[!-~]) {2,}(?=[!-~])")
_SURNAME_FIRST = re.compile(r"(?<![^,])([^,]+)(?:, |(?<=[A-Za-z]),)([^,]+)")
_SAMPLE_ROWS = 200


def read(raw: bytes, hints: Hints) -> Grid:
    is_web_page = markup.is_web_page(raw)
    meta = _META_CHARSET.search(raw[:4_096]) if is_web_page else None
    charset = meta[1].decode().lower() if meta else ""
    declared = encodings.ALIASES.get(charset, charset) or hints.declared
    text, encoding, is_sure = encodings.decode(raw, hints.encoding, declared)
    doubt = Phrase(
        f"The text was read as {encoding}. If the names look wrong, choose another encoding.",
        f"文字按 {encoding} 编码读取。如果名字显示不对，请换一种编码。",
    )
    try:
        if is_web_page:
            grid = Grid(workbook.rows_of(markup.WebPage(text).sheet), [])
        else:
            grid = _split(_BULLET.sub("", _LINE_END.sub("\n", text)))
    except (csv.Error, AssertionError):  # HTMLParser raises the second at a bad declaration.
        raise unreadable() from None
    if _OTHER_DOCUMENT.match(text) or (is_web_page and not grid.rows):
        raise unreadable()
    return grid._replace(doubts=grid.doubts + [doubt] * (not is_sure), encoding=encoding)


def _split(text: str) -> Grid:
    if declared := _SEP_LINE.match(text):
        return _columns(text[declared.end() :], declared[1])
    by_table = _BEFORE_NAMES.sub(lambda m: f"{m[1]}\n" if table_label(m[1]) else m[0], text)
    lines = [line for line in by_table.split("\n") if line.strip()]
    if by_table != text or (len(lines) == 1 and not ("\t" in text or '"' in text)):
        return _enumeration(lines)
    numbered = sum(bool(_NUMBERED.match(line)) and not table_label(line) for line in lines)
    titles, labels = sum(map(is_title, lines[:10])), sum(map(bool, map(table_label, lines)))
    if "\t" not in text and 2 * numbered >= len(lines) - titles - labels > 1:
        number = "" if labels else r"\1\t"  # Under each table, the numbers may start again.
        lines = [line if table_label(line) else _NUMBERED.sub(number, line) for line in lines]
        return _columns(_tabs_for_gaps("\n".join(lines)), "\t")
    scores = {separator: _separator_score(text, separator) for separator in _SEPARATORS}
    separator = max(scores, key=scores.__getitem__)
    if scores[separator] >= 0.5:
        return _comma_columns(text) if separator == "," else _columns(text, separator)
    if "\t" not in text:
        text = _tabs_for_gaps(text)
        if _separator_score(spaced := _WIDE_GAP.sub("\t", text), "\t") > 0.8:
            text = spaced
    return _columns(text, "\t")


def _enumeration(lines: list[str]) -> Grid:
    """Reads lines of names. In Chinese, any space divides two names if nothing else does."""
    rows: list[Row] = []
    unclear: list[str] = []
    for line in lines:
        cells = [line] if table_label(line) else re.split(f"[{_SEPARATORS}]", _tabs_for_gaps(line))
        spaced = _GAP_BESIDE_CHINESE.split(_unpadded(line).strip())
        if len(spaced) > max(2, len(cells)) and not re.search(f"[{_SEPARATORS}]|桌", line):
            cells, unclear = spaced, [*unclear, line]
        rows += [cells] if len(cells) <= MAX_COLUMNS else [[cell] for cell in cells]
    found = doubts.warn(unclear, "Each space was taken to end a name", "每个空格都被当作名字的分隔")
    return Grid(clean_rows(rows), found, is_enumeration=True)


def _unpadded(text: str) -> str:
    return _PADDED.sub(lambda name: name[0][0] + name[0][-1], text)


def _tabs_for_gaps(text: str) -> str:
    lines = _unpadded(text).split("\n")
    return "\n".join(
        each if table_label(each) else _GAP_IN_CHINESE.sub("\t", each) for each in lines
    )


def _comma_columns(text: str) -> Grid:
    """In a row with more commas than the headings have, `Moss, Ida` is one cell."""
    lines, joined = text.split("\n"), []
    heading = next((line for line in lines[:10] if any(map(heading_kind, line.split(",")))), None)
    for index, line in enumerate(lines):
        if heading and line.count(",") == heading.count(",") + 1 and '"' not in line:
            pair = _SURNAME_FIRST.search(line)
            if (
                pair
                and (", " in pair[0] or "," not in heading)
                and all(map(words.is_person, pair.groups()))
            ):
                lines[index] = line.replace(pair[0], f'"{pair[0]}"', 1)
                joined.append(pair[0])
    grid = _columns("\n".join(lines), ",")
    grid.doubts.extend(doubts.warn(joined, "These were read as one cell", "这些被当作一个单元格"))
    return grid


def _columns(text: str, separator: str) -> Grid:
    rows = clean_rows(_csv_rows(text, separator))
    # Two stray quotes can look like a pair, and then a cell holds the rows between them.
    width = sum(map(bool, rows[0])) if rows else 0
    later_lines = (line for row in rows for cell in row for line in cell.split("\n")[1:])
    inside = [line for line in later_lines if 0 < width - 1 <= line.count(separator)]
    found = doubts.warn(inside, "Quotes may have joined these rows", "引号可能把这些行并进了一格")
    return Grid(rows, found, is_enumeration=separator == "、")


def _separator_score(text: str, separator: str) -> float:
    """Returns the fraction of rows that the separator splits, or more if it reveals headings."""
    filled = (row for row in _csv_rows(text, separator) if any(map(str.strip, row)))
    rows = list(islice(filled, _SAMPLE_ROWS))
    if any(len(row) > 1 and any(map(heading_kind, row[:MAX_COLUMNS])) for row in rows[:10]):
        return 2 + max(sum(map(bool, map(heading_kind, row[:MAX_COLUMNS]))) for row in rows[:10])
    rows = [
        row for row in rows if not (is_title(row[0]) or (table_label(row[0]) and not row[1:]))
    ] or rows
    return sum(len(row) > 1 for row in rows) / max(len(rows), 1)


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    """Drops a quote that opens a cell and is never closed, since it would swallow the next rows."""
    edge = re.escape(separator) + r"\n"
    # Ditto marks in two rows are no pair: the first ends a cell, and the second starts one.
    closed = rf'"(?:[^"\t]|"")*+(?<![{re.escape(separator)}])"(?= *(?![^{edge}]))|"[^"\n]*+"'
    text = re.sub(rf'(?<![^{edge}]) *+(?:({closed})|")', r"\1", text)
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
