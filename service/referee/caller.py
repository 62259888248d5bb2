"""What the referee is told about a caller, and what it answers."""

from collections.abc import Callable
from typing import NamedTuple

from service.phrase import Lang
from service.referee.player_view import PlayerView
from service.referee.retries import Retry

Render = Callable[[PlayerView], object]


class Caller(NamedTuple):
    credential: str | None  # This is a token or, for a new game, an API key.
    retry: Retry | None = None
    lang: Lang = "en"
    # Counts the bytes to be stored against the rate limit, and may raise. A repeat is not counted.
    charge: Callable[[int], None] = lambda size: None


class EventReply(NamedTuple):
    """A reply that is one event. A retry record needs only its seq to make it again."""

    view: PlayerView
    lang: Lang


class MoveResult(NamedTuple):
    reply: bytes | EventReply
    replayed: bool
