"""A list's encoding. Lists are short, so a reading is judged by how like names it is."""

import codecs
import re
import unicodedata
from contextlib import suppress
from functools import cache
from statistics import fmean

from service.engine.refusals import InvalidInput
from service.party.guest_list.grid import not_a_list
from service.party.guest_list.words import HAN, has_surname, heading_kind

CODECS = {
    "utf-8": ("utf-8",),
    "utf-16": ("utf-16-le", "utf-16-be"),
    "gb18030": ("gb18030",),
    "big5": ("cp950", "big5hkscs"),
    "windows-1252": ("cp1252",),
}
ALIASES = {
    "gbk": "gb18030",
    "gb2312": "gb18030",
    "cp1252": "windows-1252",
    "latin1": "windows-1252",
}

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_BINARY = re.compile("[\x01-\x08\x0e-\x19]")
_FOREIGN_WORD = re.compile(r"[A-Za-z]*[^\x00-\x7f][^\x00-\x40\x5b-\x60\x7b-\x7f]*")
_PUNCTUATION = "\u3000\u00a0\ufeff、，。：；（）！？·“”‘’–—…•●▪"
_SAMPLE = 4_000
_CLEAR_LEAD = 0.2


def decode(raw: bytes, wanted: str | None, declared: str | None) -> tuple[str, str, bool]:
    """The text, its encoding, and whether that is beyond doubt."""
    marked = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    if raw.isascii() and b"\0" not in raw:
        marked = "utf-8"
    if wanted and not _readings(raw, wanted):
        raise InvalidInput(
            f"The list is not in {wanted}.", f"名单的编码不是 {wanted}。", "encoding"
        )
    for known in (wanted, marked, declared):
        if known and (readings := _readings(raw, known)):
            return max(readings)[1], known, True
    ranked = sorted((*max(found), name) for name in CODECS if (found := _readings(raw, name)))
    if not ranked or marked:
        raise not_a_list()
    score, text, name = ranked.pop()
    runner_up = max((other for other, read, _ in ranked if read != text), default=0)
    return text, name, score > 0.5 and score - runner_up >= _CLEAR_LEAD


def _readings(raw: bytes, encoding: str) -> list[tuple[float, str]]:
    found = []
    for codec in CODECS[encoding]:
        with suppress(UnicodeDecodeError):
            text = raw.decode(codec).replace("\0", "")  # as fixed-width exports pad
            if not _BINARY.search(text) and not text.startswith("\ufffe"):
                found.append((_likeness(text[:_SAMPLE], encoding), text.removeprefix("\ufeff")))
    return found


def _likeness(text: str, encoding: str) -> float:
    words = [
        word for run in _FOREIGN_WORD.findall(text) for word in re.split(f"[{_PUNCTUATION}]", run)
    ]
    score = fmean([_of_word(word) for word in words if not word.isascii()] or [1])
    if encoding == "utf-8":  # bytes are seldom valid UTF-8 by chance, and long runs of them never
        return score + 0.3 + (len(text.encode()) - len(text)) / 10
    return score


def _of_word(word: str) -> float:
    if re.search(f"[{HAN}]", word):
        mixed_with_latin = bool(re.search("[a-z]", word))
        known = has_surname(word) or bool(heading_kind(word))
        return fmean(map(_of_character, word)) / (1 + mixed_with_latin) + known / 2
    scripts = {unicodedata.name(char, "?").split()[0] for char in word}
    if not word.isalpha() or len(scripts) > 1:
        return 0
    return 1 if re.search("[A-Za-z]", word) else 0.3


@cache
def _of_character(char: str) -> float:
    """Both standards list their common characters first."""
    simplified, traditional = (char.encode(codec, "ignore") for codec in ("gb2312", "big5"))
    if b"\xb0" <= simplified < b"\xd8" or b"\xa4" <= traditional < b"\xc6\x80":
        return 1
    return 0.5 if simplified >= b"\xd8" else 0.2 if traditional else 0
