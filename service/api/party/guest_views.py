"""The replies about a party's guests: the register, the finalists and the sheet."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET

from service.api.bobing.prizes import as_number
from service.api.party import replies
from service.api.party.wording import as_sum
from service.api.timestamps import timestamp
from service.cooperative import cooperative
from service.engine.bobing.rules import TIERS
from service.party.finalists import Finalist
from service.party.register import Guest
from service.party.sheet import GuestRow, Sheet, guest_rows
from service.party.snapshot import PartySnapshot


def public_guest(snapshot: PartySnapshot, guest: Guest) -> replies.Guest:
    label = guest.seats[-1].table
    group = guest.group if snapshot.namesakes_of(guest) else None
    return replies.Guest(guest.display_name, group, label, snapshot.party.tables[label])


def guests_in_full(snapshot: PartySnapshot, guests: Iterable[Guest]) -> list[replies.Guest]:
    def entry(row: GuestRow) -> replies.Guest:
        fields = _fields(snapshot, row)
        if not row.guest.seat:
            fields |= {"table": "", "game": "", "seat": UNSET}
        namesakes = snapshot.namesakes_of(row.guest) if row.guest.walk_in else ()
        return replies.Guest(**fields, matches=[each.ref for each in namesakes if not each.walk_in])

    return [entry(row) for row in cooperative(guest_rows(snapshot, guests))]


def finalists(snapshot: PartySnapshot, chosen: Iterable[Finalist]) -> list[replies.Finalist]:
    return [
        replies.Finalist(
            guest.display_name, guest.ref, seat.table, by, snapshot.is_away(guest), in_playoff
        )
        for guest, seat, by, in_playoff in chosen
    ]


def results(sheet: Sheet) -> replies.PartyResults:
    snapshot = sheet.snapshot
    return replies.PartyResults(
        all_final=snapshot.is_final,
        guests=[replies.SheetGuest(**_fields(snapshot, row)) for row in cooperative(sheet.guests)],
        groups=[
            replies.SheetGroup(row.group, row.guests, as_sum(row.cents)) for row in sheet.groups
        ],
        tables=[
            replies.SheetTable(row.label, as_sum(row.cents), {**row.left}) for row in sheet.tables
        ],
        value_won=as_sum(sheet.cents_won),
        value_left=as_sum(sheet.cents_left),
        run=snapshot.party.run,
        not_in_playoff=finalists(snapshot, sheet.not_in_playoff),
    )


def _fields(snapshot: PartySnapshot, row: GuestRow) -> dict[str, Any]:
    """Returns what the register and the sheet both say of a guest."""
    guest, seat, collected = row.guest, row.guest.seat, row.guest.collected
    wins = [
        replies.PlayoffWin(place, award.name, as_number(award.cents))
        for place, award in row.playoff
    ]
    return {
        "ref": guest.ref,
        "name": guest.display_name,
        "group": guest.group,
        "table": guest.table,
        "game": snapshot.party.tables[seat.table] if seat else None,
        "seat": seat.number if seat else None,
        "away": snapshot.is_away(guest),
        "walk_in": guest.walk_in,
        "prizes": row.prizes,
        "playoff": wins[0] if wins else None,
        "more_playoff": wins[1:],
        "value": as_sum(row.cents),
        "collected_at": timestamp(collected.at) if collected else None,
        "collected_prizes": dict(zip(TIERS, collected.prizes, strict=True)) if collected else None,
        "changed_since_collected": row.has_changed_since_collected,
    }
