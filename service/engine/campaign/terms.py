"""What the operator has set. Times are in whole seconds since 1970."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Literal

from service.engine.bobing.rules import TIERS, Rules
from service.engine.frozen import Frozen
from service.engine.privacy import Private

MAX_ROLLS_PER_DAY = 1_000
MAX_STOCK = 10_000_000
MAX_POINTS = 1_000
MAX_RANK = 10_000
USUAL_POINTS = dict(zip(TIERS, (32, 16, 8, 4, 2, 1), strict=True))

Status = Literal["waiting", "playing", "finished"]


class Stock(Frozen, omit_defaults=True):
    count: int = 0
    name: str | None = None
    cents: Private[int] = None
    per_day: int | None = None
    per_player: int | None = None


class RankPrize(Frozen, omit_defaults=True):
    to: int  # It goes to the ranks after the previous prize's, up to this one.
    name: str | None = None
    cents: Private[int] = None


class Terms(Frozen, kw_only=True):
    title: str | None
    rules: Rules
    starts_at: int
    ends_at: int | None
    timezone: str
    rolls_per_day: int
    prizes: Mapping[str, Stock]  # It has all six tiers.
    points: Mapping[str, int]
    ranks: tuple[RankPrize, ...]
    final: bool = False

    def status(self, now: int) -> Status:
        if self.final or (self.ends_at is not None and now >= self.ends_at):
            return "finished"
        return "waiting" if now < self.starts_at else "playing"

    @property
    def last_paid_rank(self) -> int:
        return self.ranks[-1].to if self.ranks else 0

    def prize_for_rank(self, rank: int) -> RankPrize | None:
        index = bisect_left(self.ranks, rank, key=lambda prize: prize.to)
        return self.ranks[index] if index < len(self.ranks) else None
