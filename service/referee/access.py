"""Who a token's bearer is. What each role may do and see is the game's to say."""

import base64
import hmac
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from service.engine import moves, roster
from service.engine.commands import Ask, Command, ReplaceToken, Role
from service.engine.game import Game
from service.engine.refusals import MoveNotAllowed, Refusal
from service.referee.record import Entry, Record

_SEAT_TOKEN = re.compile("s([1-9][0-9]{0,3})_")


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class Sight(NamedTuple):
    """A game and some of its events as one role may see them. Replies are made from this."""

    record: Record[Game]
    role: Role
    entries: Sequence[Entry]

    @staticmethod
    def of(record: Record[Game], role: Role, entries: Sequence[Entry] = ()) -> "Sight":
        game = record.state
        if game.hides:
            record = replace(record, state=game.seen(game, role))
            entries = [replace(entry, event=game.seen(entry.event, role)) for entry in entries]
        return Sight(record, role, entries)


def is_among(given: str, secrets: Iterable[str]) -> bool:
    """In a time that says nothing about how near the guess was, or to which secret."""
    return sum(hmac.compare_digest(given.encode(), secret.encode()) for secret in secrets) > 0


def seat_token(record: Record[Game], seat: int) -> str:
    """Derived from the host's token, so a latecomer has one at once. Never from the seed."""
    message = f"{seat}:{record.reissues.get(seat, 0)}"
    digest = hmac.digest(record.host_token.encode(), message.encode(), "sha256")
    return f"s{seat}_{base64.urlsafe_b64encode(digest[:18]).decode()}"


def role_of(record: Record[Game], token: str | None) -> Role:
    """A token that is not valid is refused."""
    if token is None:
        return "viewer"
    if found := _SEAT_TOKEN.match(token):
        seat = int(found[1])
        seated = record.protected and seat <= len(record.state.players)
        if seated and is_among(token, [seat_token(record, seat)]):
            return seat
    elif is_among(token, [record.host_token]):
        return "host"
    raise _refusal("viewer")


def reader_of(record: Record[Game], token: str | None) -> Role:
    """Where nothing is hidden, a read needs no token, and a bad one is ignored."""
    return role_of(record, token) if record.state.hides else "viewer"


def require_host(record: Record[Game], token: str | None) -> None:
    if (role := role_of(record, token)) != "host":
        raise _refusal(role)


def authorise(record: Record[Game], token: str | None, ask: Ask) -> tuple[Role, Command]:
    """The caller's role, and the command as that role may give it."""
    command = moves.command_for(record.state, ask)
    if not record.protected and not isinstance(command, ReplaceToken):
        return "viewer", command
    role = role_of(record, token)
    if not (permitted := record.state.permit(role, command)):
        raise _refusal(role)
    return role, permitted


def with_new_token(record: Record[Game], command: ReplaceToken) -> Record[Game]:
    roster.find(record.state, command.seat)
    moves.check_seq(record.state, command)
    if not record.protected:
        raise MoveNotAllowed(
            'Only a game made with "protected": true has seat tokens.',
            '只有用 "protected": true 创建的对局才有座位令牌。',
        )
    reissues = {**record.reissues, command.seat: record.reissues.get(command.seat, 0) + 1}
    return replace(record, reissues=reissues)


def _refusal(role: Role) -> Refusal:
    if role == "viewer":
        return Unauthorized(
            "This needs a valid token of this game, as Authorization: Bearer.",
            "此操作需要本局的有效令牌，请放在 Authorization: Bearer 中。",
        )
    if role == "host":
        return Forbidden(
            "Only a seat may do this, with its own token.", "此操作只能由玩家用自己的令牌进行。"
        )
    return Forbidden(
        "This token does not allow that. Ask the host.", "这个令牌无权进行此操作，请找主持人。"
    )
