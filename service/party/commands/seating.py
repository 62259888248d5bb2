"""Seats latecomers, moves guests, and adds or removes the tables for them."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from service.cooperative import cooperative
from service.engine.bobing.rules import SEAT_COUNTS
from service.engine.commands import ChangePlayer, Join
from service.engine.events import Player
from service.engine.refusals import GameOver, InvalidInput, MoveNotAllowed, Refusal
from service.party.arrangement import ListedGuest, check_refs
from service.party.commands.guests import require_guest
from service.party.names import label_key
from service.party.party import MAX_GUESTS, MAX_TABLES
from service.party.receipt import Receipt
from service.party.register import Guest, Seat, new_ref
from service.party.transaction import Transaction


def seat_latecomer(transaction: Transaction, listed: ListedGuest) -> Receipt:
    if begun := transaction.half_done:
        seated = transaction.guests.get(begun.ref)
        # Otherwise the ref may have gone to somebody else since the first try.
        if seated and any(seat.table == begun.table for seat in seated.seats):
            transaction.put(replace(seated, group=seated.group or listed.group))
            return Receipt(begun.ref)
        listed = listed._replace(ref=begun.ref, table=begun.table)
    check_newcomer(transaction, listed.name, listed.ref, "ref")
    return Receipt(_seat_newcomers(transaction, [listed])[0])


def seat_latecomers(transaction: Transaction, listed: Sequence[ListedGuest]) -> Receipt:
    check_refs(listed)
    for index, each in enumerate(listed):
        check_newcomer(transaction, each.name, each.ref, "guests", index, "ref", ahead=index)
    return Receipt(refs=_seat_newcomers(transaction, listed))


def move_guest(transaction: Transaction, ref: str, label: str) -> Receipt:
    guest = require_guest(transaction, ref, "ref")
    seat_at(transaction, _known_label(transaction, label), [guest])
    return Receipt(guest.ref)


def remove_table(transaction: Transaction, label: str) -> None:
    if (label := _known_label(transaction, label)) not in transaction.party.tables:
        if transaction.half_done:
            return
        raise InvalidInput(f"There is no table {label}.", f"没有 {label} 桌。", "table")
    if (game := transaction.table(label)).rolls:
        raise MoveNotAllowed(
            f"Table {label} has rolled, so it stays on the sheet.",
            f"{label} 桌已经掷过骰子，不能撤掉。",
        )
    for player in game.players:
        guest = transaction.guests[player.ref or ""]
        if guest.table == label:
            name = guest.display_name
            raise MoveNotAllowed(
                f"{name} sits at table {label}. Move its guests to other tables first.",
                f"{name}还坐在 {label} 桌。请先把这一桌的来宾换到别的桌。",
            )
        transaction.put(replace(guest, seats=tuple(s for s in guest.seats if s.table != label)))
    transaction.delete_game(label)


def seat_at(transaction: Transaction, label: str, guests: Sequence[Guest]) -> None:
    """Seats the guests there, in any seat that they had, and opens the table if it is new."""
    if label in transaction.party.tables:
        for guest in cooperative(guests):
            with _naming(guest, label):
                number = _arrive(transaction, label, guest)
            transaction.save(with_seat(transaction, guest, Seat(label, number)))
        return
    with _naming(guests[0], label):
        if len(transaction.party.tables) >= MAX_TABLES:
            raise MoveNotAllowed(
                f"A party has at most {MAX_TABLES} tables.", f"一场活动最多 {MAX_TABLES} 桌。"
            )
        players = [Player(number, each.name, each.ref) for number, each in enumerate(guests, 1)]
        transaction.open_game(label, transaction.party.settings.new_game(players))
    for number, guest in enumerate(guests, 1):
        transaction.save(with_seat(transaction, guest, Seat(label, number)))


def with_seat(transaction: Transaction, guest: Guest, seat: Seat) -> Guest:
    former = tuple(each for each in guest.seats if each != seat)
    return replace(guest, seats=(*former, seat), seated_at=transaction.revision)


def check_newcomer(
    transaction: Transaction, name: str | None, ref: str | None, *path: str | int, ahead: int = 0
) -> None:
    """`ahead` counts the newcomers who come before this one in the same command."""
    if other := transaction.guests.get(ref or ""):
        table, other_name = other.table or "–", other.display_name
        raise InvalidInput(
            f"{other_name}, at table {table}, has this ref. Move them, or give another.",
            f"{table} 桌的{other_name}已经用了这个编号。请换桌，或换一个编号。",
            *path,
        )
    if len(transaction.guests) + ahead >= MAX_GUESTS:
        raise MoveNotAllowed(
            f"There is no room for {name or 'them'}: a party has at most {MAX_GUESTS:,} guests.",
            f"{name or '这位来宾'}无法入座：一场活动最多 {MAX_GUESTS:,} 位来宾。",
        )


def _seat_newcomers(transaction: Transaction, listed: Sequence[ListedGuest]) -> tuple[str, ...]:
    """Those who name a table go first, so that the others see how full each table has become."""
    guests = [Guest(each.ref or new_ref(), each.name, each.group, ()) for each in listed]
    by_table: dict[object, tuple[str, list[Guest]]] = {}
    for each, guest in zip(listed, guests, strict=True):
        if each.table:
            by_table.setdefault(label_key(each.table), (each.table, []))[1].append(guest)
    for label, together in cooperative(by_table.values()):
        seat_at(transaction, _known_label(transaction, label), together)
    if others := [guest for each, guest in zip(listed, guests, strict=True) if not each.table]:
        _fill_smallest_tables(transaction, others)
    return tuple(guest.ref for guest in guests)


def _fill_smallest_tables(transaction: Transaction, guests: Sequence[Guest]) -> None:
    labels = dict.fromkeys([*transaction.before.tables, *transaction.party.tables])
    games = {label: transaction.table(label) for label in labels}
    sizes = {
        label: len(game.present)
        for label, game in games.items()
        if not game.finished and len(game.players) < SEAT_COUNTS[-1]
    }
    for guest in cooperative(guests):
        if not sizes:
            raise GameOver(
                f"No table that is still playing has a seat for {guest.name}. "
                "Give a new label as table, to open one.",
                f"仍在进行的桌都没有{guest.name}的空位。请在 table 中填一个新的桌号，另开一桌。",
            )
        # A table that everybody has left comes last, or the guest would play there alone.
        label = min(sizes, key=lambda each: sizes[each] or math.inf)
        seat_at(transaction, label, [guest])
        sizes[label] += 1
        if (game := transaction.table(label)).finished or len(game.players) == SEAT_COUNTS[-1]:
            del sizes[label]


def _arrive(transaction: Transaction, label: str, guest: Guest) -> int:
    """Makes the guest present at the table, and returns their seat's number."""
    own = next((seat for seat in reversed(guest.seats) if seat.table == label), None)
    if own is None:
        transaction.draft(label).play(Join(name=guest.name, ref=guest.ref))
        return len(transaction.table(label).players)
    if transaction.before.player_at(own).away:
        transaction.draft(label).play(ChangePlayer(seat=own.number, away=False))
    return own.number


def _known_label(transaction: Transaction, label: str) -> str:
    """Returns the label as the party spells it, if it has that table."""
    tables, key = transaction.party.tables, label_key(label)
    return label if label in tables else next((t for t in tables if label_key(t) == key), label)


@contextmanager
def _naming(guest: Guest, label: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        name, (en, zh) = guest.display_name, refusal.phrase
        if isinstance(refusal, GameOver):
            raise GameOver(
                f"{name} cannot sit at table {label}, whose game is over. Choose another table.",
                f"{label} 桌已经结束，{name}不能入座。请换一桌。",
            ) from None
        raise MoveNotAllowed(
            f"{name} cannot sit at table {label}. {en}", f"{name}不能坐到 {label} 桌。{zh}"
        ) from None
