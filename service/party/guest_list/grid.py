"""A list as rows of text, and what a caller may say about how to read it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from service.engine.refusals import InvalidInput
from service.phrase import Phrase

MAX_ROWS, MAX_COLUMNS = 10_000, 100
LONGEST_CELL = 500

Row = list[str]
Place = int | Literal["none"] | None  # None leaves it to be guessed

_GAPS = re.compile(r"(?:\x1b\[[\d;]*m|[\s\x00-\x1f\x7f-\x9f])+")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# How exports keep a spreadsheet from changing digits, and how one writes a whole number.
_WRAPPED_NUMBER = re.compile(r"""="(.*)"|'(\d.*)|(\d+)\.0+""")
_RULE = re.compile(r"[-=:+_ ]*|```\w*")


class Hints(Struct, kw_only=True):
    heading: Place = None
    name: tuple[int, ...] | None = None
    ref: Place = None
    group: Place = None
    table: Place = None
    each: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
    declared: str | None = None  # the charset that came with the file


class Grid(NamedTuple):
    rows: list[Row]  # of one width, and none of them empty
    doubts: list[Phrase]
    is_enumeration: bool = False  # its cells were separated by 、
    encoding: str | None = None
    sheet: str | None = None
    sheets: Sequence[str] = ()


def tidy_rows(rows: Iterable[Sequence[str]]) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        cells = [cell and tidy(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if not _RULE.fullmatch("".join(cells)):
            kept.append(cells)
        if len(kept) > MAX_ROWS or len(cells) > MAX_COLUMNS:
            raise past_the_limits()
    width = max(map(len, kept), default=0)
    return [row + [""] * (width - len(row)) for row in kept]


def tidy(cell: str) -> str:
    seen = _UNSEEN.sub("", cell[:LONGEST_CELL])
    text = _GAPS.sub(lambda gap: "\n" if "\n" in gap[0] else " ", seen).strip()
    if wrapped := _WRAPPED_NUMBER.fullmatch(text):
        return wrapped[wrapped.lastindex or 0]
    return unicodedata.normalize("NFKC" if text.isdecimal() else "NFC", text)


def past_the_limits() -> InvalidInput:
    return InvalidInput(
        f"The list has over {MAX_ROWS:,} rows or {MAX_COLUMNS} columns. Send a part at a time.",
        f"名单超过 {MAX_ROWS:,} 行或 {MAX_COLUMNS} 列。请分批提交。",
    )


def not_a_list() -> InvalidInput:
    return InvalidInput(
        "This is not a list that can be read: it is damaged, locked with a password, or of "
        "another kind. Save it as xlsx or CSV, or paste its names.",
        "无法读取这个文件：它可能已损坏、设有密码，或不是名单。"
        "请另存为 xlsx 或 CSV，或直接粘贴名字。",
    )
