"""The limits that apply only to a game that belongs to a party."""

from service.engine.commands import ChangePlayer, Command, End, Reopen
from service.engine.refusals import MoveNotAllowed, Refusal, StaleRun
from service.referee.access import Forbidden, Principal


def check_rights(command: Command, principal: Principal) -> None:
    """Applies the party's limits to a command that the game has permitted."""
    if command.is_for_all_tables:
        raise only_via_party(principal)
    match command:
        case End() | Reopen() | ChangePlayer(ref=str()) if not principal.is_organiser:
            raise organiser_only()


def check_run(named: int | None, present: int) -> None:
    if named not in (None, present):
        raise StaleRun(
            f"This was meant for run {named}, and run {present} is under way. It does not count.",
            f"此操作属于第 {named} 场，而现在是第 {present} 场，所以不计入。",
        )


def only_via_party(principal: Principal) -> Refusal:
    if not principal.is_organiser:
        return organiser_only()
    return MoveNotAllowed(
        "This is a party's table. Change its prizes, or delete it, through the party.",
        "本桌属于一场活动。修改奖品或删除，请对整场活动操作。",
    )


def organiser_only() -> Forbidden:
    return Forbidden(
        "At a party only the organiser may do this. Ask the organiser.",
        "在活动中，只有组织者可以进行此操作。请找组织者。",
    )
