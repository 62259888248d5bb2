"""The text of a JSON body, in the charset that its Content-Type declares."""

import codecs
import json
import re
from contextlib import suppress

# People name the older standard, and their programs write its successor.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "iso8859-1": "cp1252"}
_EAST_ASIAN = re.compile(r"gb18030|big5hkscs|cp9(32|49|50)|shift_jis|euc_(jp|kr)")
_SINGLE_BYTE = re.compile(r"cp125\d|iso8859-\d+")


def decode(raw: bytes, declared: str | None) -> str:
    """Raises UnicodeDecodeError. Only a legacy charset is believed: Unicode shows itself."""
    detected: str = json.detect_encoding(raw)
    codec = _codec(declared) if declared and detected == "utf-8" else ""
    if _EAST_ASIAN.fullmatch(codec):
        likeliest, otherwise = codec, detected
    elif _SINGLE_BYTE.fullmatch(codec):
        # Any bytes would pass, and HTTP libraries declare Latin-1 unasked, over UTF-8.
        likeliest, otherwise = detected, codec
    else:
        return raw.decode(detected)
    with suppress(UnicodeDecodeError):
        return raw.decode(likeliest)
    return raw.decode(otherwise)


def _codec(label: str) -> str:
    with suppress(LookupError, ValueError):
        name = codecs.lookup(label.lower().removeprefix("x-")).name
        return _SUPERSETS.get(name, name)
    return ""
