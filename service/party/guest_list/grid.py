"""Holds a list as rows of clean text, and the caller's hints about how to read it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from service.engine.refusals import InvalidInput
from service.phrase import Phrase

MAX_ROWS, MAX_COLUMNS = 10_000, 100
MAX_CELL_LENGTH = 500

Row = list[str]
Index = int | Literal["none"] | None  # None leaves it to be guessed.

# Besides spaces, it matches a terminal's colours, and control characters as Excel escapes them.
_WHITESPACE = re.compile(r"(?:\x1b\[[\d;]*m|_x00[01][\dA-F]_|[\s\x00-\x1f\x7f-\x9f])+")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Exports write ="007" or '007 to protect digits from a spreadsheet, which itself writes 7.0.
_WRAPPED_NUMBER = re.compile(r"""="(.*)"|'(\d.*)|(\d+)\.0+""")
_DIVIDER_LINE = re.compile(r"[-=:+_ ]*|```\w*")


class Hints(Struct, kw_only=True):
    heading: Index = None
    name: tuple[int, ...] | None = None
    ref: Index = None
    group: Index = None
    table: Index = None
    each: bool | None = None
    everyone: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
    declared: str | None = None  # This charset came with the file.


class ParsedGuest(NamedTuple):
    name: str
    ref: str | None
    group: str | None
    table: str | None
    row: int


class Worksheet(NamedTuple):
    cells: dict[tuple[int, int], str]  # The key is the row and column, from 0. No cell is empty.
    merged: list[tuple[range, range]]
    hidden_rows: set[int]


class Grid(NamedTuple):
    rows: list[Row]  # All have one width, and none is empty.
    doubts: list[Phrase]
    is_enumeration: bool = False  # Its lines run on, as in 林小禾、陈大川, and are not in columns.
    encoding: str | None = None
    sheet: str | None = None
    sheets: Sequence[str] = ()


def clean_rows(rows: Iterable[Sequence[str]]) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        cells = [cell and clean_cell(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if not _DIVIDER_LINE.fullmatch("".join(cells)):
            kept.append(cells)
        if len(kept) > MAX_ROWS or len(cells) > MAX_COLUMNS:
            raise too_many_cells()
    width = max(map(len, kept), default=0)
    return [row + [""] * (width - len(row)) for row in kept]


def clean_cell(cell: str) -> str:
    visible = _INVISIBLE.sub("", cell[:MAX_CELL_LENGTH])
    text = _WHITESPACE.sub(lambda gap: "\n" if "\n" in gap[0] else " ", visible).strip()
    if wrapped := _WRAPPED_NUMBER.fullmatch(text):
        return wrapped[wrapped.lastindex or 0]
    return unicodedata.normalize("NFKC" if text.isdecimal() else "NFC", text)


def too_many_cells() -> InvalidInput:
    return InvalidInput(
        f"The list has over {MAX_ROWS:,} rows or {MAX_COLUMNS} columns. Send a part at a time.",
        f"名单超过 {MAX_ROWS:,} 行或 {MAX_COLUMNS} 列。请分批提交。",
    )


def unreadable() -> InvalidInput:
    return InvalidInput(
        "This is not a list that can be read: it is damaged, locked with a password, or of "
        "another kind. Save it as xlsx or CSV, or paste its names.",
        "无法读取这个文件：它可能已损坏、设有密码，或不是名单。"
        "请另存为 xlsx 或 CSV，或直接粘贴名字。",
    )
