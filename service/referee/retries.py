"""Retry records: for each Idempotency-Key, the request that first used it, and its reply."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from service.engine.frozen import Frozen
from service.engine.refusals import Refusal
from service.phrase import Lang
from service.referee.record import encode, unreadable_data

_PRIVATE = {"ref", "former_ref", "value"}


class IdempotencyMismatch(Refusal):
    code = "idempotency_mismatch"

    def __init__(self) -> None:
        super().__init__(
            "This Idempotency-Key was first used for another route or body. "
            "Give each new request a new key.",
            "这个 Idempotency-Key 已用于别的路径或请求体。每个新请求请用新的键。",
        )


class RetryRecord(Frozen, array_like=True, omit_defaults=True):
    request: bytes  # This is the start of the request's digest.
    reply: bytes | int  # This is the whole reply, or the seq of the event to show again.
    lang: Lang
    run: int = 1  # The seq is one of this run's log.


class Retry(NamedTuple):
    """Identifies a request: `key` is a digest of the retry key and the credential, and `request` of
    the route and the body.
    """

    key: bytes
    request: bytes

    @staticmethod
    def of(credential: str | None, key: str, operation: str, given: object) -> "Retry":
        request = encode([operation, given], order="sorted")
        return Retry(_digest(encode([credential, key])), _digest(request))

    @property
    def field_names(self) -> tuple[bytes, bytes]:
        """Names the hash field of its record, and the longer one that format 1 used."""
        return b"r" + self.key[:11], b"retry:" + self.key.hex().encode()

    def to_fields(self, reply: bytes | int, lang: Lang, run: int = 1) -> dict[bytes, bytes]:
        record = RetryRecord(self.request[:5], reply, lang, run)
        return {self.field_names[0]: msgspec.msgpack.encode(record)}

    def earlier(self, fields: Sequence[bytes | None]) -> RetryRecord | None:
        try:
            record = _decode(*fields)
        except msgspec.DecodeError:
            raise unreadable_data() from None
        if record and not self.request.startswith(record.request):
            raise IdempotencyMismatch
        return record


def public_reply(reply: bytes) -> bytes:
    """Clears the refs and prices in a stored reply, which formats 1 and 2 left in."""

    def cleared(value: object) -> object:
        if isinstance(value, dict):
            return {key: None if key in _PRIVATE else cleared(each) for key, each in value.items()}
        return [*map(cleared, value)] if isinstance(value, list) else value

    return encode(cleared(msgspec.json.decode(reply)))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def _decode(record: bytes | None, of_format_1: bytes | None) -> RetryRecord | None:
    if of_format_1:
        request, reply = msgspec.json.decode(of_format_1, type=tuple[str, msgspec.Raw])
        return RetryRecord(bytes.fromhex(request), bytes(reply), "en")
    return msgspec.msgpack.decode(record, type=RetryRecord) if record else None
