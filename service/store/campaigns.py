"""A campaign's keys. No call reads or writes all its players, or all its log.

The log is a stream, since a long list is slow to index. An entry's id is its seq and its time. Each
entry names the previous one of the same player or, if it has no player, of the campaign's terms.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from service.store import scripts
from service.store.connection import Connection
from service.store.errors import StoreUnavailable
from service.store.games import FORMAT, announce_changes, check_format, damaged
from service.store.keys import CampaignKeys, channel

_SEQ_DIGITS = 12  # The scripts write a seq in hex, at this width.
_HISTORY_PIECE = 200


class Figures(msgspec.Struct):
    """Holds what the write script keeps up to date."""

    seq: int
    last: int  # This is the seq of the latest event that has no player.
    clock: int  # This is the time of the latest write. The campaign's time never goes back.
    day: int
    # Counts whose names start with "today:" are of that day. "issued" counts the vouchers.
    counts: dict[str, int] | list[int]  # Lua may write an empty table as a list.

    def count(self, name: str) -> int:
        return self.counts.get(name, 0) if isinstance(self.counts, dict) else 0


class StoredPlayer(NamedTuple):
    last: int  # This is the seq of their latest event.
    record: bytes


class StoredVoucher(NamedTuple):
    won_at: int  # This is the seq of the roll, or 0 for a rank's prize.
    redeemed_at: int | None


class StoredRetry(NamedTuple):
    seq: int
    record: bytes


class StoredEntry(NamedTuple):
    seq: int
    at: int
    previous: int
    entry: bytes


class Reading(NamedTuple):
    """Holds what one read found. `figures` is None if there is no such campaign."""

    now: int
    commit: bytes  # It changes with the snapshot, and not with a player's event.
    figures: Figures | None
    snapshot: bytes | None  # It is None if the caller has it.
    expires_at: int | None
    ranked: int
    player: StoredPlayer | None
    rank: int | None
    voucher: StoredVoucher | None
    retry: StoredRetry | None


class StoredRanks(NamedTuple):
    figures: Figures
    ranked: int
    players: list[tuple[str, StoredPlayer]]


class Plan(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Tells the write script what must still hold, and what to change."""

    parent: str  # The latest commit must be this one.
    at: int
    day: int
    before: int | None = None  # The campaign's time must be before this.
    seq: int | None = None  # The entry must get this seq.
    at_most: Mapping[str, int] | None = None  # These counts must not be higher.
    counts: Sequence[str] | None = None  # These go up by one.
    player: str | None = None
    previous: int | None = None  # The player's latest event must be this one, or 0 for none.
    points: int | None = None  # With 0 the player is not ranked. None leaves the ranking as it is.
    scores: bool = False  # The player reaches a new total.
    issues: str | None = None  # This voucher must be new.
    redeems: str | None = None
    commit: str | None = None  # It goes with a new snapshot, as does `format`.
    format: str | None = None
    expires_at: int | None = None
    channel: str | None = None


class CampaignWrite(NamedTuple):
    plan: Plan
    entry: bytes = b""  # A change of tokens has none.
    player: bytes = b""
    snapshot: bytes = b""
    retry_field: bytes = b""
    retry_record: bytes = b""

    def arguments(self) -> tuple[bytes, ...]:
        if self.snapshot:
            self.plan.format = FORMAT.decode()
        return msgspec.json.encode(self.plan), *self[1:]


_decode_figures = msgspec.json.Decoder(Figures).decode


class CampaignStore:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection

    def read(
        self,
        keys: CampaignKeys,
        known_commit: bytes = b"",
        *,
        player_id: str = "",
        voucher: str = "",
        retry_field: bytes = b"",
        with_rank: bool = False,
    ) -> Reading:
        args = known_commit, player_id, voucher, retry_field, int(with_rank)
        found = self._redis.run(scripts.CAMPAIGN_READ, keys, *args)
        time, number, commit, figures, snapshot, ms_left, ranked, player, rank, won, retry = found
        if number:
            check_format(number)
        figures = _decode_figures(figures) if figures else None
        return Reading(
            now=max(int(time), figures.clock if figures else 0),
            commit=commit or b"",
            figures=figures,
            snapshot=snapshot,
            expires_at=int(time) + -(-ms_left // 1_000) if ms_left >= 0 else None,
            ranked=ranked,
            player=_player(player) if player else None,
            rank=None if rank is None else rank + 1,
            voucher=_voucher(won) if won else None,
            retry=stored_retry(retry) if retry else None,
        )

    def write(self, keys: CampaignKeys, write: CampaignWrite) -> tuple[int, int] | None:
        """Returns the seq and time of the latest entry, or None if it must be decided again.

        A write that is resent is a conflict too, so its caller must then look for it in the log.
        """
        arguments = write.arguments()
        return _outcome(self._redis.run(scripts.CAMPAIGN_WRITE, keys, *arguments, replicated=True))

    def write_each(self, keys: CampaignKeys, writes: Sequence[CampaignWrite]) -> None:
        """Stores writes that each name their seq, in one step. A repeat adds nothing.

        Redis does nothing else meanwhile, and a hundred writes take it a few milliseconds.
        """
        arguments = (argument for each in writes for argument in each.arguments())
        seq = self._redis.run(scripts.CAMPAIGN_WRITE_EACH, keys, *arguments)
        if seq < (writes[-1].plan.seq or 0):
            raise StoreUnavailable("Redis did not store all of a campaign's log.")

    def entries(self, keys: CampaignKeys, first: int, last: int) -> list[StoredEntry]:
        return [*map(_entry, self._redis.call("XRANGE", keys.log, first, last))]

    def history(self, keys: CampaignKeys, last: int, after: int = 0) -> list[StoredEntry]:
        """Returns, oldest first, the entries after a seq in the chain that ends with `last`."""
        chain: list[StoredEntry] = []
        while last > after:
            piece = self._redis.run(
                scripts.CAMPAIGN_HISTORY, [keys.log], last, after, _HISTORY_PIECE
            )
            if not piece:
                raise damaged()
            chain += map(_entry, piece)
            last = chain[-1].previous
        return chain[::-1]

    def latest_wins(self, keys: CampaignKeys, count: int) -> list[StoredEntry]:
        seqs = self._redis.call("LRANGE", keys.wins, 0, count - 1)
        found = self._redis.pipeline([("XRANGE", keys.log, seq, seq) for seq in seqs])
        return [_entry(entry) for each in found for entry in each]

    def ranks(self, keys: CampaignKeys, offset: int, limit: int) -> StoredRanks | None:
        found = self._redis.run(scripts.CAMPAIGN_RANKING, keys, offset, offset + limit - 1)
        figures, ranked, ids, records = found
        if not figures:
            return None
        if None in records:
            raise damaged()
        players = [
            (each.decode(), _player(record)) for each, record in zip(ids, records, strict=True)
        ]
        return StoredRanks(_decode_figures(figures), ranked, players)

    def players(self, keys: CampaignKeys, player_ids: Sequence[str]) -> dict[str, StoredPlayer]:
        return {each: _player(found) for each, found in self._fields(keys.players, player_ids)}

    def vouchers(self, keys: CampaignKeys, codes: Sequence[str]) -> dict[str, StoredVoucher]:
        return {each: _voucher(found) for each, found in self._fields(keys.vouchers, codes)}

    def await_replicas(self, keys: CampaignKeys, retry_field: bytes) -> None:
        """Waits until the replicas have what a repeated request found, since it writes nothing."""
        if not self._redis.write("HEXISTS", keys.retries, retry_field):
            raise StoreUnavailable("A failover has taken back what was read.")

    def delete(
        self, campaign_id: str, keys: CampaignKeys, if_commit: bytes, most_issued: int | None
    ) -> bool:
        """Redis frees the keys in the background, so even a large campaign holds nobody up."""
        args = if_commit, "" if most_issued is None else most_issued
        if not self._redis.run(scripts.CAMPAIGN_DELETE, keys, *args, replicated=True):
            return False
        announce_changes(self._redis, [channel(campaign_id)])
        return True

    def _fields(self, key: str, names: Sequence[str]) -> list[tuple[str, bytes]]:
        values = self._redis.call("HMGET", key, *names) if names else []
        return [(name, value) for name, value in zip(names, values, strict=True) if value]


def stored_retry(value: bytes) -> StoredRetry:
    return StoredRetry(int(value[:_SEQ_DIGITS], 16), value[_SEQ_DIGITS:])


def _player(value: bytes) -> StoredPlayer:
    return StoredPlayer(int(value[:_SEQ_DIGITS], 16), value[2 * _SEQ_DIGITS :])


def _voucher(value: bytes) -> StoredVoucher:
    won_at, _, redeemed_at = value.partition(b" ")
    return StoredVoucher(int(won_at), int(redeemed_at) if redeemed_at else None)


def _entry(found: Any) -> StoredEntry:
    """redis-py makes a dict of an entry's fields, unless a script has read them."""
    entry_id, fields = found
    previous, entry = fields.values() if isinstance(fields, dict) else fields[1::2]
    seq, _, at = entry_id.partition(b"-")
    return StoredEntry(int(seq), int(at), int(previous), entry)


def _outcome(reply: Any) -> tuple[int, int] | None:
    if reply == b"damaged":
        raise damaged()
    return None if reply == b"conflict" else (reply[0], reply[1])
