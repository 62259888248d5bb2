"""A campaign's days, which begin at midnight in its time zone and may have 23 or 25 hours."""

from datetime import date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo


@lru_cache(maxsize=1_024)
def day_of(moment: int, timezone: str) -> int:
    return datetime.fromtimestamp(moment, ZoneInfo(timezone)).toordinal()


@lru_cache(maxsize=1_024)
def start_of(day: int, timezone: str) -> int:
    """Where the clocks skip midnight, this is the moment at which they do."""
    return int(datetime.combine(date.fromordinal(day), time(), ZoneInfo(timezone)).timestamp())
