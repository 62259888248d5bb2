"""Decides when two names, or two tables' labels, are the same."""

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

from service.engine.notation import normalize

_DIGITS = "零一二三四五六七八九"
_UNITS = {"十": 10, "百": 100}
_NUMBER = re.compile(rf"(\d+|[{_DIGITS}十百]+)")
_AROUND_A_LABEL = re.compile(r"^(?:table|桌|第)\W*(?=\w)|(?<=.)[号號]?桌$|(?<=\d)[号號]$")
_HEAD_TABLE = re.compile(r"主[席宾賓人家]?[桌台枱檯席]|(head|top|main)table", re.IGNORECASE)
# Unicode does not split these into a letter and an accent.
_PLAIN_LETTERS = str.maketrans("øłđħıð", "oldhid") | str.maketrans({"æ": "ae", "œ": "oe"})
_TO_SIMPLIFIED = OpenCC("t2s")


@lru_cache(maxsize=2**15)
def name_key(name: str) -> str:
    """Drops letter case, accents, spaces, dots and the traditional script."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    return "".join(map(_folded, letters))


@cache
def _folded(character: str) -> str:
    """It goes by characters, since OpenCC would convert part of a name unlike the whole."""
    kind = unicodedata.category(character)
    is_accent = "\u0300" <= character <= "\u036f"  # Other scripts write their vowels as marks.
    is_dropped = is_accent or kind[0] in "PZC" or kind == "Lm"
    return "" if is_dropped else str(_TO_SIMPLIFIED.convert(character))


@lru_cache(maxsize=4_096)
def label_key(label: str) -> tuple[str | int, ...]:
    """Gives 3, 03, 3桌, 第三桌 and Table 3 the same key."""
    return _parts(_AROUND_A_LABEL.sub("", normalize(label).casefold().replace(" ", "")))


@lru_cache(maxsize=4_096)
def natural_sort_key(label: str) -> tuple[bool, tuple[str | int, ...], str]:
    """Sorts the head table first, 2 before 10, and 第二桌 before Table 3."""
    return not _HEAD_TABLE.match(normalize(label).replace(" ", "")), label_key(label), label


def _parts(text: str) -> tuple[str | int, ...]:
    parts = enumerate(_NUMBER.split(text))
    return tuple(_parse_number(part) if index % 2 else part for index, part in parts)


def _parse_number(number: str) -> int:
    if number.isdecimal():
        return int(number)
    total = digits = 0
    for character in number:
        if character in _UNITS:
            total, digits = total + (digits or 1) * _UNITS[character], 0
        else:
            digits = 10 * digits + _DIGITS.index(character)
    return total + digits
