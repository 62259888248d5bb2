"""Helpers for reading typed dice, cards and names."""

import json
import re

from service.engine.refusals import InvalidInput

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_EMOJI_SELECTORS = {0xFE0E: None, 0xFE0F: None}
_PLAIN = _FULL_WIDTH | _EMOJI_SELECTORS | {ord("、"): ord(","), ord("､"): ord(",")}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def normalize(text: str) -> str:
    """Replaces full-width characters by ASCII ones, and runs of spaces by one."""
    return " ".join(text.translate(_PLAIN).split())


def check_one_line(text: str, *path: str) -> None:
    if _CONTROL.search(text):
        raise InvalidInput(
            "Must be one line, with no control characters.", "只能写一行，且不能有控制字符。", *path
        )


def quoted(piece: object) -> str:
    text = json.dumps(piece, ensure_ascii=False)
    return text if len(text) <= 40 else f"{text[:39]}…"
