"""What is stored of a campaign, and the secrets that follow from it."""

import hmac
import secrets
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

import msgspec

from service.cooperative import cooperative
from service.engine.campaign.events import Event, Prize
from service.engine.campaign.players import Player
from service.engine.campaign.terms import Terms
from service.engine.codes import code_from
from service.engine.frozen import Frozen
from service.referee.access import matches_any
from service.referee.record import unreadable_data
from service.store.campaigns import StoredEntry

T = TypeVar("T")
Holder = Literal["operator", "counter"]

_PREFIXES: dict[Holder, str] = {"operator": "op_", "counter": "ct_"}


class Campaign(Frozen, kw_only=True, dict=True):  # `dict` makes room for the cached properties.
    id: str
    created_at: int
    is_seeded: bool
    server_seed: str
    secret: str  # It is never revealed.
    tokens: dict[Holder, str]
    has_original_token: bool = True
    terms: Terms
    opening: Terms  # With these and the log, anybody can check the campaign.

    @cached_property
    def seed(self) -> bytes:
        return bytes.fromhex(self.server_seed)

    def player_id(self, player: str) -> str:
        """Only in a seeded campaign does it follow from the seed, so that the dice repeat."""
        key = self.seed if self.is_seeded else bytes.fromhex(self.secret)
        return hmac.digest(key, f"player {player}".encode(), "sha256")[:8].hex()

    def holder_of(self, token: str | None) -> Holder | None:
        holder = claimed_holder(token)
        return holder if holder and matches_any(token or "", [self.tokens[holder]]) else None

    def prize_for_rank(self, rank: int | None) -> Prize | None:
        """A rank's voucher follows from the secret, so the end has none of them to store."""
        if not (rank and self.terms.final and (prize := self.terms.prize_for_rank(rank))):
            return None
        digest = hmac.digest(bytes.fromhex(self.secret), b"rank %d" % rank, "sha256")
        return Prize(None, rank, prize.name, prize.cents, code_from(digest))

    @cached_property
    def prizes_by_voucher(self) -> dict[str | None, Prize]:
        ranks = cooperative(range(1, self.terms.last_paid_rank + 1) if self.terms.final else ())
        return {prize.voucher: prize for prize in map(self.prize_for_rank, ranks) if prize}


class Entry(NamedTuple):
    seq: int
    at: int
    commit: str
    event: Event


def new_token(holder: Holder) -> str:
    return _PREFIXES[holder] + secrets.token_urlsafe(24)


def claimed_holder(token: str | None) -> Holder | None:
    """Says whose token this would be, if it were valid."""
    return next((each for each, mark in _PREFIXES.items() if (token or "").startswith(mark)), None)


def new_voucher() -> str:
    return code_from(secrets.token_bytes(12))


def encode_entry(commit_id: str, event: Event | None) -> bytes:
    """The log's first entry has no event."""
    return msgspec.msgpack.encode((commit_id, event))


def decode_entry(stored: StoredEntry) -> Entry:
    return Entry(stored.seq, stored.at, *_decoded(_ENTRIES, stored.entry))


def commit_of(stored: StoredEntry) -> str:
    return msgspec.msgpack.decode(stored.entry, type=tuple[str, msgspec.Raw])[0]


def decode_player(record: bytes) -> Player:
    return _decoded(_PLAYERS, record)


def decode_campaign(snapshot: bytes) -> Campaign:
    return _decoded(_CAMPAIGNS, snapshot)


_ENTRIES = msgspec.msgpack.Decoder(tuple[str, Event])
_PLAYERS = msgspec.msgpack.Decoder(Player)
_CAMPAIGNS = msgspec.json.Decoder(Campaign)


def _decoded(decoder: "msgspec.msgpack.Decoder[T] | msgspec.json.Decoder[T]", stored: bytes) -> T:
    try:
        return decoder.decode(stored)
    except msgspec.DecodeError:
        raise unreadable_data() from None
