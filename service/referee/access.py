"""Who a token's bearer is. What each role may do and see is the game's to say."""

import hmac
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from service.engine import moves
from service.engine.commands import Ask, Claim, Command, Rekey, Role
from service.engine.game import Game, Seen
from service.engine.refusals import Refusal
from service.referee.record import Entry, Record
from service.referee.tokens import INVITE, Organiser, token_of

_SEAT_TOKEN = re.compile("(?:i|s([1-9][0-9]{0,3}))_")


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
            issued_at = record.issued_at.get(role, -1) if isinstance(role, int) else -1

            def seen(thing: Seen, seq: int) -> Seen:
                """A seat's new token sees what came before it as anybody does."""
                return game.seen(thing, role if seq > issued_at else "viewer")

            record = replace(record, state=seen(game, game.hidden_since))
            entries = [replace(entry, event=seen(entry.event, entry.seq)) for entry in entries]
        return Sight(record, role, entries)


def is_among(given: str, secrets: Iterable[str]) -> bool:
    """In a time that says nothing about how near the guess was, or to which secret."""
    return sum(hmac.compare_digest(given.encode(), secret.encode()) for secret in secrets) > 0


def role_of(record: Record[Game], token: str | None) -> Role:
    """A token that is not valid is refused. An organiser's must have been `vouched` for."""
    if token is None:
        return "viewer"
    if found := _SEAT_TOKEN.match(token):
        seat = int(found[1] or INVITE)
        seated = record.protected and seat <= len(record.state.players)
        if seated and is_among(token, [token_of(record, seat)]):
            return "invite" if seat == INVITE else seat
    elif isinstance(token, Organiser) or is_among(token, [record.host_token]):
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
    if not record.protected and not isinstance(command, Rekey | Claim):
        return "viewer", command
    role = role_of(record, token)
    if not (permitted := record.state.permit(role, command)):
        raise _refusal(role)
    return role, permitted


def _refusal(role: Role) -> Refusal:
    if role == "viewer":
        return Unauthorized(
            "This needs a valid token of this game, as Authorization: Bearer.",
            "此操作需要本局的有效令牌，请放在 Authorization: Bearer 中。",
        )
    if role == "host":
        return Forbidden(
            "This is for the players to do, not the host.", "此操作由玩家自己进行，不由主持人代办。"
        )
    return Forbidden(
        "This token does not allow that. Ask the host.", "这个令牌无权进行此操作，请找主持人。"
    )
