"""Every prize that has been won, as CSV."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from service.api.bobing.wording import TIER_NAMES
from service.api.campaign.wording import HEADINGS
from service.api.csv_export import as_csv, csv_lines
from service.api.party.wording import YES, exactly
from service.campaign.winnings import Win
from service.phrase import Lang


def sheet(pieces: Iterable[list[Win]], timezone: str, lang: Lang) -> Iterator[bytes]:
    """Its times are those of the campaign's zone, with their offset."""
    zone = ZoneInfo(timezone)

    @lru_cache(maxsize=1_024)
    def local(at: int | None) -> str:
        return datetime.fromtimestamp(at, zone).isoformat() if at else ""

    def row(win: Win) -> list[object]:
        player, (tier, rank, name, cents, voucher) = win.player, win.prize
        return [
            *(win.seq, local(win.at), player.player, win.player_id, player.name),
            *(tier and TIER_NAMES[tier].zh, rank, name, None if cents is None else exactly(cents)),
            *(voucher, local(win.redeemed_at), YES(lang) if player.banned else ""),
        ]

    yield as_csv([[heading(lang) for heading in HEADINGS]])
    yield from filter(None, (csv_lines(map(row, piece)) for piece in pieces))
