"""Who may do what in a game."""

import base64
import hmac
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import structs

from service.engine import moves, roster
from service.engine.commands import Command, Play
from service.engine.game import Game
from service.engine.refusals import MoveNotAllowed, Refusal
from service.referee.record import Record

Role = Literal["host"] | int | None  # the host, a seat, or anybody who knows the id


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


@dataclass(frozen=True, kw_only=True)
class ReplaceToken(Command):
    seat: int


def is_among(given: str, secrets: Iterable[str]) -> bool:
    """In a time that says nothing about how near the guess was, or to which secret."""
    return sum(hmac.compare_digest(given.encode(), secret.encode()) for secret in secrets) > 0


def seat_token(record: Record[Game], seat: int) -> str:
    """Derived from the host's token, so a latecomer has one at once. Never from the seed."""
    message = f"{seat}:{record.reissues.get(seat, 0)}"
    digest = hmac.digest(record.host_token.encode(), message.encode(), "sha256")
    return f"s{seat}_{base64.urlsafe_b64encode(digest[:18]).decode()}"


def role_of(record: Record[Game], token: str | None) -> Role:
    if token is None:
        return None
    if is_among(token, [record.host_token]):
        return "host"
    for player in record.state.players if record.protected else ():
        if token.startswith(f"s{player.seat}_"):
            return player.seat if is_among(token, [seat_token(record, player.seat)]) else None
    return None


def require_host(role: Role) -> None:
    if role is None:
        raise Unauthorized("This needs a valid token of this game, as Authorization: Bearer.")
    if role != "host":
        raise Forbidden("A seat's token only rolls drawn dice for that seat. Ask the host.")


def with_new_token(record: Record[Game], command: ReplaceToken) -> Record[Game]:
    roster.find(record.state, command.seat)
    moves.check_seq(record.state, command)
    if not record.protected:
        raise MoveNotAllowed('Only a game made with "protected": true has seat tokens.')
    reissues = {**record.reissues, command.seat: record.reissues.get(command.seat, 0) + 1}
    return structs.replace(record, reissues=reissues)


def authorise(record: Record[Game], token: str | None, command: Command) -> Command:
    """The command as this caller may give it: a seat's roll is for that seat alone."""
    if not record.protected and not isinstance(command, ReplaceToken):
        return command
    role = role_of(record, token)
    if (
        isinstance(role, int)
        and isinstance(command, Play)
        and command.seat in (None, role)
        and record.state.takes_turns
        and record.state.source != "table"
        and command.dice is None
    ):
        return replace(command, seat=role)
    require_host(role)
    return command
