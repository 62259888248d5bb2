"""Seating a latecomer, moving a guest, and the tables that come and go with them."""

from msgspec.structs import replace

from service.engine.bobing.rules import SEAT_COUNTS
from service.engine.commands import ChangePlayer, Join
from service.engine.refusals import GameOver, InvalidInput, MoveNotAllowed
from service.party.errand import Errand, Finish, Outcome
from service.party.founder import opened
from service.party.party import MAX_GUESTS, MAX_TABLES, Party, ref_prefix
from service.party.room import Guest, Room, Table
from service.party.seating import Listed
from service.party.shelf import Progress


def seat_latecomer(errand: Errand, guest: Listed) -> Outcome:
    def plan(room: Room) -> tuple[Party, Progress]:
        _check_newcomer(room, guest)
        ref = guest.ref or f"{ref_prefix(room.party.id, room.party.next_number)}1"
        label = guest.table or _smallest_playing(room)
        return _with_table(room, label, guest), Progress(label, ref)

    def act(room: Room, chosen: Progress) -> Finish:
        seated = room.guests.get(chosen.ref)
        if seated and not seated.seat_at(chosen.table):  # another's, since the first try
            _check_newcomer(room, guest)
        return _seat(errand, room, guest, chosen)

    return errand.run(plan, act)


def move_guest(errand: Errand, ref: str, label: str) -> Outcome:
    def listed(room: Room) -> Listed:
        guest = guest_with(room, ref, "ref")
        return Listed(guest.name, guest.ref, guest.group)

    def plan(room: Room) -> tuple[Party, Progress]:
        guest = listed(room)
        return _with_table(room, label, guest), Progress(label, guest.ref or ref)

    return errand.run(plan, lambda room, chosen: _seat(errand, room, listed(room), chosen))


def remove_table(errand: Errand, label: str) -> Outcome:
    def plan(room: Room) -> tuple[Party, Progress]:
        if label not in room.party.tables:
            raise InvalidInput(f"There is no table {label}.", f"没有 {label} 桌。", "table")
        if label in room.tables:
            _check_unused(room, label)
        return replace(room.party, unsettled=(*room.party.unsettled, label)), Progress()

    def without_it(party: Party) -> Party:
        tables = {other: number for other, number in party.tables.items() if other != label}
        groups = {other: seats for other, seats in party.groups.items() if other != label}
        return replace(party.settled(label), tables=tables, groups=groups)

    def act(room: Room, _: Progress) -> Finish:
        while label in room.tables and not errand.remove(_check_unused(room, label)):
            room = errand.look()
        return without_it

    return errand.run(plan, act)


def guest_with(room: Room, ref: str, *path: str | int) -> Guest:
    if not (guest := room.guests.get(ref) or room.guests.get(ref.strip())):
        raise InvalidInput(
            f"No guest of this party has the ref {ref}.",
            f"本场活动没有编号为 {ref} 的来宾。",
            *path,
        )
    return guest


def _seat(errand: Errand, room: Room, listed: Listed, chosen: Progress) -> Finish:
    """There first, so that a guest is never without a seat."""
    party, name, label, ref = room.party, listed.name, chosen.table, chosen.ref
    if label in party.unsettled:
        errand.open(party, label, opened(party.terms, label, [Listed(name, ref)]), "sit")
        room = errand.look()
    guest = room.guests.get(ref)
    if not (guest and (own := guest.seat_at(label))):
        is_seated = errand.ask(party, label, Join, "sit", name=name, ref=ref)
    elif own.player.away or own is not guest.latest:
        back = {"seat": own.player.seat, "name": name, "away": False}
        is_seated = errand.ask(party, label, ChangePlayer, "sit", None, **back)
    else:
        is_seated = True
    # Read again: of two moves at once, both leave the guest at the table that was reached last.
    guest = errand.look().guests.get(ref) if is_seated else None
    for seat in guest.former if guest else ():
        if not seat.player.away:
            away = {"seat": seat.player.seat, "away": True}
            errand.ask(party, seat.table.label, ChangePlayer, "leave", seat.is_unchanged, **away)

    def finish(party: Party) -> Party:
        if listed.group and guest and (own := guest.seat_at(label)):
            seats = {**party.groups.get(label, {}), own.player.seat: listed.group}
            party = replace(party, groups={**party.groups, label: seats})
        return party.settled(label)

    return finish


def _check_unused(room: Room, label: str) -> Table:
    table = room.tables[label]
    if table.game.rolls:
        raise MoveNotAllowed(
            f"Table {label} has rolled, so it stays on the sheet.",
            f"{label} 桌已经掷过骰子，不能撤掉。",
        )
    for guest in room.guests.values():
        if guest.latest.table is table:
            raise MoveNotAllowed(
                f"{guest.name} sits at table {label}. Move its guests to other tables first.",
                f"{guest.name}还坐在 {label} 桌。请先把这一桌的来宾换到别的桌。",
            )
    return table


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
    tables = {**party.tables, label: party.next_number}
    return replace(party, tables=tables, unsettled=(*party.unsettled, label))
