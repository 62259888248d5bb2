"""Seating a latecomer, and moving a guest."""

from msgspec.structs import replace

from service.engine.bobing.rules import SEAT_COUNTS
from service.engine.commands import ChangePlayer, Join
from service.engine.refusals import GameOver, InvalidInput
from service.party.errand import Errand, Outcome
from service.party.founder import opened
from service.party.party import MAX_GUESTS, MAX_TABLES, Party
from service.party.room import Guest, Room
from service.party.seating import Listed
from service.party.shelf import Progress


def seat_latecomer(errand: Errand, guest: Listed) -> Outcome:
    def plan(room: Room) -> tuple[Party, Progress]:
        _check_newcomer(room, guest)
        ref = guest.ref or room.party.ref_for_a_latecomer
        label = guest.table or _smallest_playing(room)
        party = _with_table(room, label, guest._replace(ref=ref))
        groups = {other: group for other, group in party.groups.items() if other != ref}
        if guest.group:
            groups[ref] = guest.group
        return replace(party, groups=groups), Progress(label, ref)

    return errand.run(plan, lambda room, chosen: _seat(errand, room, guest.name, chosen))


def move_guest(errand: Errand, ref: str, label: str) -> Outcome:
    def plan(room: Room) -> tuple[Party, Progress]:
        guest = Listed(guest_with(room, ref, "ref").name, ref)
        return _with_table(room, label, guest), Progress(label, ref)

    def act(room: Room, chosen: Progress) -> None:
        _seat(errand, room, guest_with(room, ref, "ref").name, chosen)

    return errand.run(plan, act)


def guest_with(room: Room, ref: str, *path: str | int) -> Guest:
    if not (guest := room.guests.get(ref)):
        raise InvalidInput(
            f"No guest of this party has the ref {ref}.",
            f"本场活动没有编号为 {ref} 的来宾。",
            *path,
        )
    return guest


def _seat(errand: Errand, room: Room, name: str, chosen: Progress) -> None:
    """There first, so that a guest is never without a seat."""
    party, label, ref = room.party, chosen.table or "", chosen.ref or ""
    if label in party.unsettled:
        errand.open(party, label, opened(party.terms, label, [Listed(name, ref)]), "sit")
        room = errand.look()
    guest = room.guests.get(ref)
    seats = [*guest.former, guest.latest] if guest else []
    own = next((seat for seat in seats if seat.table.label == label), None)
    if own is None:
        is_seated = errand.ask(party, label, Join, "sit", name=name, ref=ref)
    elif own.player.away or own is not seats[-1]:
        is_seated = errand.ask(party, label, ChangePlayer, "sit", seat=own.player.seat, away=False)
    else:
        is_seated = True
    # Read again: of two moves at once, both leave the guest at the table that was reached last.
    if is_seated and (guest := errand.look().guests.get(ref)):
        for seat in guest.former:
            if not seat.player.away:
                given = {"seat": seat.player.seat, "away": True}
                errand.ask(
                    party, seat.table.label, ChangePlayer, "leave", seat.is_unchanged, **given
                )


def _check_newcomer(room: Room, guest: Listed) -> None:
    if other := room.guests.get(guest.ref or ""):
        table = other.latest.table.label
        raise InvalidInput(
            f"{other.name}, at table {table}, has this ref. Move them, or give another.",
            f"{table} 桌的{other.name}已经用了这个编号。请换桌，或换一个编号。",
            "ref",
        )
    if len(room.guests) >= MAX_GUESTS:
        raise InvalidInput(
            f"There is no room for {guest.name}: a party has at most {MAX_GUESTS:,} guests.",
            f"{guest.name}无法入座：一场活动最多 {MAX_GUESTS:,} 位来宾。",
        )


def _smallest_playing(room: Room) -> str:
    playing = [
        table
        for table in room.tables.values()
        if not table.game.finished and len(table.game.players) < SEAT_COUNTS[-1]
    ]
    if not playing:
        raise GameOver(
            "No table that is still playing has a seat. Give a new label as table, to open one.",
            "仍在进行的桌都没有空位。请在 table 中填一个新的桌号，另开一桌。",
        )
    return min(playing, key=lambda table: len(table.game.present)).label


def _with_table(room: Room, label: str, first_guest: Listed) -> Party:
    party = room.party
    if label not in room.tables:
        opened(party.terms, label, [first_guest])  # for its refusals, while nothing is stored
    if label in party.tables:
        return party
    if len(party.tables) >= MAX_TABLES:
        raise InvalidInput(
            f"A party has at most {MAX_TABLES} tables. Seat {first_guest.name} at one of them.",
            f"一场活动最多 {MAX_TABLES} 桌。请把{first_guest.name}安排到现有的桌。",
            "table",
        )
    return replace(party, tables=(*party.tables, label), unsettled=(*party.unsettled, label))
