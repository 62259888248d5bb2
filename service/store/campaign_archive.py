"""Copies a campaign out of Redis while it runs, and puts a rebuilt one in its place.

A copy has the snapshot, the retry records and the log, from which the other keys follow. The log
only grows and a retry record names its seq, so one seq fixes the moment of the whole copy.
"""

import time
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

import msgspec

from service.store import scripts
from service.store.archive import STAGED_SECONDS, ConcurrentChange
from service.store.campaigns import CampaignStore, Figures, stored_retry
from service.store.connection import Connection
from service.store.games import announce_changes, check_format, damaged, new_commit_id
from service.store.keys import CampaignKeys, campaign_keys, channel

_PIECE = 500


class CampaignOutline(msgspec.Struct, tag=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[\w-]+$")]
    format: bytes
    snapshot: bytes
    seq: int
    clock: int
    players: int
    retries: int
    expires_at: int  # It is in milliseconds, and 0 means never.

    @property
    def record_count(self) -> int:
        return self.retries + self.seq + 1

    @property
    def has_expired(self) -> bool:
        return 0 < self.expires_at <= time.time() * 1_000


class RetryPiece(msgspec.Struct, tag=True):
    records: list[tuple[bytes, bytes]]  # Each is a field and its value.


class LogPiece(msgspec.Struct, tag=True):
    first: int
    records: list[tuple[int, bytes]]  # Each is a time and an entry.


CampaignPiece = RetryPiece | LogPiece


class CampaignCopy(NamedTuple):
    outline: CampaignOutline
    pieces: Iterable[CampaignPiece]


def is_campaign(parts: Iterable[str]) -> bool:
    """Takes the suffixes of one id's keys."""
    return any(part.partition(":")[0] == "campaign" for part in parts)


def staged_keys(campaign_id: str, source: str) -> CampaignKeys:
    return campaign_keys(campaign_id, f"jinhua:restoring:{source}")


class CampaignArchive:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection
        self.store = CampaignStore(connection)

    def exists(self, campaign_id: str) -> bool:
        return bool(self._redis.call("EXISTS", campaign_keys(campaign_id).hash))

    def outline(self, campaign_id: str) -> CampaignOutline | None:
        found = self._redis.run(scripts.CAMPAIGN_OUTLINE, campaign_keys(campaign_id))
        now, ms_left, players, retries, number, stored_figures, snapshot = found
        if not number:
            return None
        check_format(number)
        figures = msgspec.json.decode(stored_figures, type=Figures)
        expires_at = now + ms_left if ms_left >= 0 else 0
        return CampaignOutline(
            campaign_id, number, snapshot, figures.seq, figures.clock, players, retries, expires_at
        )

    def read(self, campaign_id: str) -> CampaignCopy | None:
        """Returns the campaign as it is now. Its pieces are read as they are asked for."""
        outline = self.outline(campaign_id)
        return CampaignCopy(outline, self._pieces(outline)) if outline else None

    def stage_retries(self, keys: CampaignKeys, piece: RetryPiece) -> None:
        items = (each for record in piece.records for each in record)
        self._redis.run(scripts.STAGE, [keys.retries], "hash", 0, STAGED_SECONDS, *items)

    def install(self, outline: CampaignOutline, staged: CampaignKeys, *, overwrite: bool) -> bool:
        """Returns False if it kept the campaign that is there.

        With a new commit id, whatever a server decided before the restore is decided again.
        """
        keys = [*staged, *campaign_keys(outline.id)]
        sizes = outline.seq + 1, outline.players, outline.retries
        args = int(overwrite), new_commit_id(), outline.expires_at, *sizes
        outcome = self._redis.run(scripts.CAMPAIGN_INSTALL, keys, *args, replicated=True)
        if outcome == b"incomplete":
            raise ConcurrentChange("Redis lost part of a campaign before it was in place.")
        announce_changes(self._redis, [channel(outline.id)])
        return bool(outcome == b"restored")

    def _pieces(self, outline: CampaignOutline) -> Iterator[CampaignPiece]:
        keys, seq = campaign_keys(outline.id), outline.seq
        last = self.store.entries(keys, seq, seq)
        if not last and (now := self.outline(outline.id)) and now.seq >= seq:
            raise damaged()
        yield from self._retry_pieces(keys, outline)
        for first in range(0, seq + 1, _PIECE):
            entries = self.store.entries(keys, first, min(first + _PIECE - 1, seq))
            # Each entry has a random commit id, which shows whether the log has been replaced.
            if not last or self.store.entries(keys, seq, seq) != last:
                raise ConcurrentChange("A campaign keeps being replaced as it is read.")
            if len(entries) != min(_PIECE, seq + 1 - first):
                raise damaged()
            yield LogPiece(first, [(each.at, each.entry) for each in entries])

    def _retry_pieces(self, keys: CampaignKeys, outline: CampaignOutline) -> Iterator[RetryPiece]:
        cursor, count = 0, 0
        while True:
            cursor, found = self._redis.call("HSCAN", keys.retries, cursor, "COUNT", _PIECE)
            if records := [e for e in found.items() if stored_retry(e[1]).seq <= outline.seq]:
                count += len(records)
                yield RetryPiece(records)
            if not cursor:
                break
        # A later change of tokens has the same seq, and a failover makes a scan lose its place.
        if count != outline.retries:
            raise ConcurrentChange("A campaign's retry records keep changing as they are read.")
