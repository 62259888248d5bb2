"""Codes of 12 characters, which people read aloud and type. Each holds 60 bits."""

import re

from service.engine.notation import normalize
from service.engine.refusals import InvalidInput

_LENGTH = 12
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32 has no I, L, O or U.
_LOOK_ALIKES = str.maketrans("ILO", "110")
_SEPARATORS = re.compile(r"[\s\-‐-―−]")


def code_from(secret: bytes) -> str:
    return _grouped("".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secret[:_LENGTH]))


def read_code(typed: str) -> str:
    """Returns the code as it is printed. An error never quotes it, since it is nearly a secret."""
    code = _SEPARATORS.sub("", normalize(typed)).upper().translate(_LOOK_ALIKES)
    if len(code) != _LENGTH:
        raise InvalidInput(
            f"It must have {_LENGTH} letters and digits, and has {len(code)}.",
            f"应由 {_LENGTH} 个字母和数字组成，而这里有 {len(code)} 个。",
        )
    for place, character in enumerate(code, 1):
        if character not in _ALPHABET:
            raise InvalidInput(
                f"Character {place} is not one that is ever used. Check it.",
                f"第 {place} 个字符不可能出现。请核对。",
            )
    return _grouped(code)


def _grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, _LENGTH, 4))
