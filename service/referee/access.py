"""Works out who a token's bearer is. Each game then says what that role may do."""

import hmac
import re
from collections.abc import Iterable
from typing import NamedTuple

from service.engine import moves
from service.engine.commands import Claim, Command, CommandRequest, Role, TokenCommand
from service.engine.game import Game, GameWithSecrets
from service.engine.refusals import Refusal
from service.referee.record import Record
from service.referee.tokens import INVITE, ORGANISER_FIELD, ORGANISER_PREFIX, token_of
from service.store.games import Store
from service.store.keys import party_keys

_SEAT_TOKEN = re.compile("(?:i|s([1-9][0-9]{0,3}))_")


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class Principal(NamedTuple):
    """Says who is calling. At a party's table, both the captain and the organiser are hosts."""

    role: Role
    is_organiser: bool = False

    def sees_private(self, record: Record[Game]) -> bool:
        """Tells whether they may see refs and prices. An open game's id gives control anyway."""
        if record.member:
            return self.is_organiser
        return self.role == "host" or not record.protected


ANYBODY = Principal("viewer")


class Authenticator:
    def __init__(self, store: Store) -> None:
        self._store = store

    def identify(self, record: Record[Game], token: str | None) -> Principal:
        """Raises Unauthorized for a token that is not valid in this game."""
        if token is None:
            return ANYBODY
        if found := _SEAT_TOKEN.match(token):
            seat = int(found[1] or INVITE)
            exists = record.protected and seat <= len(record.state.players)
            if exists and matches_any(token, [token_of(record, seat)]):
                return Principal("invite" if seat == INVITE else seat)
        elif record.member and token.startswith(ORGANISER_PREFIX):
            known = self._store.field(party_keys(record.member.party), ORGANISER_FIELD)
            if known and matches_any(token, [known.decode()]):
                return Principal("host", is_organiser=True)
        elif matches_any(token, [record.host_token]):
            return Principal("host")
        raise _refusal("viewer")

    def identify_reader(self, record: Record[Game], token: str | None) -> Principal:
        """Treats a bad token as no token, unless the game has hidden cards."""
        try:
            return self.identify(record, token)
        except Unauthorized:
            if isinstance(record.state, GameWithSecrets):
                raise
            return ANYBODY

    def require_host(self, record: Record[Game], token: str | None) -> Principal:
        if (principal := self.identify(record, token)).role != "host":
            raise _refusal(principal.role)
        return principal

    def authorise(
        self, record: Record[Game], token: str | None, request: CommandRequest
    ) -> tuple[Principal, Command]:
        """Returns the caller, and the command in the form in which they may give it."""
        command = moves.command_for(record.state, request)
        if not record.protected and not isinstance(command, TokenCommand | Claim):
            return ANYBODY, command
        principal = self.identify(record, token)
        if not (permitted := record.state.permit(principal.role, command)):
            raise _refusal(principal.role)
        # A right ref and a wrong one get the same answer, or refs could be found by trying them.
        if request.fields.get("ref") and not principal.sees_private(record):
            raise Forbidden(
                "Refs are for the host alone, or at a party the organiser. Leave ref out.",
                "编号只有主持人（在活动中是组织者）可以使用。请去掉 ref。",
            )
        return principal, permitted


def matches_any(given: str, secrets: Iterable[str]) -> bool:
    """Compares in constant time, so that the delay says nothing about any of the secrets."""
    return sum(hmac.compare_digest(given.encode(), secret.encode()) for secret in secrets) > 0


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
