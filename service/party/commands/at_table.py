"""A join or a change of a seat that is sent to one of a party's games, and not to the party."""

from collections.abc import Sequence

from msgspec.structs import replace

from service.engine import moves, seating
from service.engine.commands import ChangePlayer, Join
from service.engine.notation import check_one_line
from service.engine.refusals import InvalidInput, MoveNotAllowed
from service.party.commands.guests import edited, require_guest
from service.party.commands.seating import check_newcomer, with_seat
from service.party.reader import PartyReader
from service.party.register import Guest, Seat, new_ref
from service.party.transaction import Transaction
from service.referee.access import Forbidden, Principal
from service.referee.committer import Conflict
from service.referee.draft import Draft
from service.referee.reader import Reader
from service.store.games import Write


class TableSeating:
    """Implements the referee's `PartySeating`."""

    def __init__(self, games: Reader, reader: PartyReader) -> None:
        self._games = games
        self._reader = reader

    def play(
        self, draft: Draft, principal: Principal, command: Join | ChangePlayer
    ) -> Sequence[Write]:
        member = draft.record.member
        assert member
        snapshot = self._reader.read(member.party)
        if not (loaded := snapshot.loaded.get(draft.record.id)) or loaded.commit != draft.parent:
            raise Conflict
        transaction = Transaction(snapshot, self._games, draft.commit_id)
        transaction.drafts[member.table] = draft
        if isinstance(command, ChangePlayer):
            _change(transaction, member.table, command, principal)
        elif member.table is None:
            _join_playoff(transaction, command)
        else:
            _join_table(transaction, member.table, command)
        del transaction.drafts[member.table]  # The referee writes it, with its retry record.
        return transaction.writes()


def _join_table(transaction: Transaction, label: str, command: Join) -> None:
    ref = _checked_ref(command.ref) if command.ref else None
    check_newcomer(transaction, command.name, ref, "ref")
    guest = Guest(ref or new_ref(), command.name, None, (), walk_in=not ref)
    transaction.draft(label).play(replace(command, ref=guest.ref))
    seat = Seat(label, len(transaction.table(label).players))
    transaction.save(with_seat(transaction, guest, seat))


def _join_playoff(transaction: Transaction, command: Join) -> None:
    if not command.ref:
        raise InvalidInput(
            "A party's playoff seats only its guests. The organiser must give the guest's ref.",
            "王中王只能加入本场活动的来宾。请由组织者给出这位来宾的编号。",
            "ref",
        )
    guest = require_guest(transaction, command.ref, "ref")
    transaction.draft(None).play(replace(command, name=guest.display_name, ref=guest.ref))


def _change(
    transaction: Transaction, label: str | None, command: ChangePlayer, principal: Principal
) -> None:
    draft, number = transaction.draft(label), command.seat
    player = seating.find(draft.record.state, number)
    guest = after = transaction.guests[player.ref or ""]
    moves.check_seq(draft.record.state, command)
    if command.away is not None or not principal.is_organiser:
        draft.check(ChangePlayer(seat=number, away=command.away))
    if command.name not in (None, player.name):
        _check_rename(draft, number, guest, principal)
        after = replace(after, name=command.name)
    if command.ref is not None:
        after = edited(transaction, after, new_ref=_checked_ref(command.ref))
    if label is not None and command.away is False and guest.seat != (label, number):
        _check_return(guest, principal)
        after = with_seat(transaction, after, Seat(label, number))
    if after != guest:
        transaction.save(after, replacing=guest.ref, but=(label, number))
    # The reply is the last event, so this seat's comes last.
    own = ChangePlayer(
        seat=number, name=after.name, ref=after.ref, away=command.away, by_party=True
    )
    draft.play(own)


def _checked_ref(ref: str) -> str:
    """A game takes any text as a ref, but the register takes only what a guest list can hold."""
    if not (ref := ref.strip()):
        raise InvalidInput(
            "Every guest of a party has a ref. Give another.",
            "活动的每位来宾都要有编号。请换一个。",
            "ref",
        )
    check_one_line(ref, "ref")
    return ref


def _check_rename(draft: Draft, number: int, guest: Guest, principal: Principal) -> None:
    member, name = draft.record.member, guest.display_name
    if not (principal.is_organiser or (member and number in member.walk_ins)):
        raise Forbidden(
            f"Only the organiser can rename {name}. If somebody has come in their place, seat that "
            f"person as a new guest, and mark {name} away.",
            f"只有组织者可以修改{name}的姓名。如果有人代为出席，请为来人另加一个座位，"
            f"并把{name}标为离席。",
        )


def _check_return(guest: Guest, principal: Principal) -> None:
    if guest.seat and not principal.is_organiser:
        name, (table, number) = guest.display_name, guest.seat
        raise MoveNotAllowed(
            f"{name} now has seat {number} at table {table}. Ask the organiser to move them back.",
            f"{name}现在坐在 {table} 桌的{number}号座位。请让组织者把这位来宾换回来。",
        )
