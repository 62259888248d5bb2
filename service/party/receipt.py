"""What a party keeps of a command that has a retry key, so that it can answer the repeat."""

import msgspec

from service.engine.frozen import Frozen
from service.phrase import Phrase
from service.referee.retries import Retry


class Refused(Frozen):
    table: str
    code: str
    said: Phrase


class Receipt(Frozen, omit_defaults=True):
    ref: str = ""  # This is the guest whom the command was about.
    refs: tuple[str, ...] = ()  # These are the latecomers, if several were listed.
    token: str | None = None
    refused: tuple[Refused, ...] = ()
    collected_before: int | None = None  # This is the time of the tick that `collect` found.
    # Format 2 made a command in several commits, and first recorded its ref and table.
    table: str = ""
    is_done: bool = False


def earlier_receipt(retry: Retry | None, stored: bytes | None) -> Receipt | None:
    record = retry.earlier([stored, None]) if retry else None
    if record is None or not isinstance(record.reply, bytes):
        return None
    return msgspec.json.decode(record.reply, type=Receipt)
