"""Puts guests right, merges them, and ticks off their prizes."""

import time
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from service.engine.refusals import InvalidInput, MoveNotAllowed
from service.party.receipt import Receipt
from service.party.register import Collection, Guest
from service.party.sheet import guest_rows
from service.party.transaction import Transaction


def edit_guest(transaction: Transaction, ref: str, changes: Mapping[str, Any]) -> Receipt:
    guest = require_guest(transaction, ref, "ref")
    after = edited(transaction, guest, **changes)
    transaction.save(after, replacing=guest.ref)
    return Receipt(after.ref)


def edited(
    transaction: Transaction, guest: Guest, new_ref: str | None = None, **changes: Any
) -> Guest:
    if new_ref in (None, guest.ref):
        return replace(guest, **changes)
    if other := transaction.guests.get(new_ref or ""):
        name, other_name = guest.display_name, other.display_name
        raise MoveNotAllowed(
            f"{other_name} has the ref {new_ref}. If {name} is the same person, merge the two. "
            "Otherwise give another ref.",
            f"编号 {new_ref} 属于{other_name}。如果{name}就是同一个人，请合并两条记录；"
            "否则请换一个编号。",
        )
    # A captain must not be able to put another name on a ref that the organiser gave.
    return replace(guest, ref=new_ref, walk_in=False, **changes)


def merge(transaction: Transaction, ref: str, into: str) -> Receipt:
    gone, kept = require_guest(transaction, ref, "ref"), require_guest(transaction, into, "into")
    if gone is kept:
        raise InvalidInput(
            f"Both refs are {kept.display_name}'s. Name two entries.",
            f"两个编号都是{kept.display_name}的。请给出两条不同的记录。",
            "into",
        )
    earlier, later = sorted((gone, kept), key=lambda guest: guest.seated_at)
    seats, is_away = earlier.seats + later.seats, transaction.before.is_away
    # A captain who has seated somebody twice marks one seat away, and the guest plays at the other.
    if earlier.table == later.table and is_away(later) and not is_away(earlier):
        seats = later.seats + earlier.seats
    merged = replace(
        kept,
        name=kept.name or gone.name,
        group=kept.group or gone.group,
        seats=seats,
        seated_at=later.seated_at,
        walk_in=kept.walk_in and gone.walk_in,
        collected=_both(kept.collected, gone.collected),
    )
    transaction.save(merged, replacing=gone.ref)
    return Receipt(kept.ref)


def collect(transaction: Transaction, ref: str, collected: bool) -> Receipt:
    guest = require_guest(transaction, ref, "ref")
    (row,) = guest_rows(transaction.before, [guest])
    if not collected:
        transaction.put(replace(guest, collected=None))
    elif not guest.collected or row.has_changed_since_collected:
        transaction.put(replace(guest, collected=Collection(int(time.time()), *row.winnings)))
    return Receipt(guest.ref, collected_before=guest.collected.at if guest.collected else None)


def require_guest(transaction: Transaction, ref: str, *path: str | int) -> Guest:
    if not (guest := transaction.guests.get(ref) or transaction.guests.get(ref.strip())):
        raise InvalidInput(
            f"No guest of this party has the ref {ref}.",
            f"本场活动没有编号为 {ref} 的来宾。",
            *path,
        )
    return guest


def _both(one: Collection | None, other: Collection | None) -> Collection | None:
    if not (one and other):
        return one or other
    prizes = tuple(a + b for a, b in zip(one.prizes, other.prizes, strict=True))
    return Collection(max(one.at, other.at), prizes, tuple(sorted(one.places + other.places)))
