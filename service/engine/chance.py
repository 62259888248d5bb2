"""Random numbers that anyone can draw again once the seed is revealed (docs/fairness.md)."""

import hashlib
import hmac
from itertools import count


def seed_from(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Chance:
    """The random numbers of one move, which is named by its `seq` or, in a campaign, by a text."""

    def __init__(self, seed: bytes, move: int | str, salt: str | None) -> None:
        self._bytes = (
            byte
            for block in count()
            for byte in hmac.digest(seed, f"{move}:{block}:{salt or ''}".encode(), "sha256")
        )

    def below(self, bound: int) -> int:
        if not 1 <= bound <= 256:
            raise ValueError(f"One byte cannot choose among {bound}")
        # The last 256 % bound values of a byte would favour the low results.
        fair = 256 - 256 % bound
        while (byte := next(self._bytes)) >= fair:
            pass
        return byte % bound
