"""Who asks, and what they are told."""

from collections.abc import Callable
from typing import NamedTuple

from service.phrase import Lang
from service.referee.access import Sight
from service.referee.retries import Retry

Render = Callable[[Sight], object]


class Caller(NamedTuple):
    credential: str | None  # a token; for a new game, an API key
    retry: Retry | None = None
    lang: Lang = "en"
    # Given the bytes to be stored, as far as they are known, it may refuse work, but no repeat.
    admit: Callable[[int], None] = lambda size: None


class Told(NamedTuple):
    """A reply that is one event."""

    sight: Sight
    lang: Lang


class Reply(NamedTuple):
    content: bytes | Told
    replayed: bool
