"""The commands of every game. Each game adds its own."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from service.engine.frozen import Frozen
from service.engine.refusals import Refusal

MAX_AUTOPLAY = 1_000

# These are a roll's dice, or a text by which its game knows what they showed.
Faces = tuple[int, ...] | str
Role = Literal["viewer", "invite", "host"] | int  # A number is that seat.


class CommandRequest(NamedTuple):
    """Names a command and its fields, before it is known which game it is for."""

    action: str
    fields: Mapping[str, Any]


class Command(Frozen, kw_only=True):
    action: ClassVar[str]
    before_the_start: ClassVar[bool] = False  # It may be given in a lobby.
    # It may be given to a finished game that is not yet final.
    after_the_end: ClassVar[bool] = False
    is_for_all_tables: ClassVar[bool] = False  # In a party, it must go to all tables together.

    if_seq: int | None = None
    run: int | None = None  # The referee checks it, since the rules know nothing of runs.
    # If the request does not fit the game, this is raised once the caller has been authorised.
    deferred_error: Refusal | None = None

    @property
    def is_allowed_when_final(self) -> bool:
        return False


class Play(Command, kw_only=True):
    """Asks for the next roll or deal."""

    action = "play"
    salt: str | None = None


class Autoplay(Command, kw_only=True):
    action = "autoplay"
    max_moves: int = MAX_AUTOPLAY
    salt: str | None = None


class Undo(Command, kw_only=True):
    action = "undo"
    after_the_end = True
    reason: str | None = None


class Correct(Command, kw_only=True):
    action = "correct"
    after_the_end = True
    seq: int
    dice: Faces
    reason: str | None = None
    drop: bool = False
    preview: bool = False


class Start(Command):
    action = "start"
    before_the_start = True


class End(Command, kw_only=True):
    action = "end"
    before_the_start = after_the_end = True
    reason: str | None = None


class Reopen(Command, kw_only=True):
    action = "reopen"
    reason: str | None = None


class SetTimer(Command, kw_only=True):
    """Pauses or resumes the turn timer. The referee keeps the time, and the rules only log this."""

    action = "timer"
    paused: bool


class Join(Command, kw_only=True):
    action = "join"
    before_the_start = True
    name: str | None = None
    ref: str | None = None
    after: int | None = None
    by_guest: bool = False


class ChangePlayer(Command, kw_only=True):
    action = "change_player"
    before_the_start = True
    seat: int
    name: str | None = None
    away: bool | None = None
    ref: str | None = None  # An empty one takes the ref away.
    # A party makes its seats agree with its register. It may do so after the end, may leave a table
    # empty, and may give two seats one ref when it merges their guests.
    by_party: bool = False

    @property
    def is_allowed_when_final(self) -> bool:
        return self.by_party


class Reorder(Command, kw_only=True):
    action = "reorder"
    before_the_start = True
    seats: tuple[int, ...]


class Claim(Command, kw_only=True):
    action = "claim"
    before_the_start = after_the_end = True
    seat: int


class Reveal(Command, kw_only=True):
    """A seat agrees to publish the seed. It makes no event, since a final game's log is closed."""

    action = "reveal"
    seat: int = 0  # It is set from the token.


class TokenCommand(Command):
    """Replaces a token, at any time. The rules know only that this releases a claimed seat."""


class ReplaceToken(TokenCommand, kw_only=True):
    action = "replace_token"
    seat: int


class ReplaceInvite(TokenCommand):
    action = "replace_invite"


class ReplaceHostToken(TokenCommand):
    action = "replace_host_token"


COMMON_COMMANDS: tuple[type[Command], ...] = (
    *(Start, End, Reopen, SetTimer, Join, ChangePlayer, Reorder, Claim),
    *(ReplaceToken, ReplaceInvite, ReplaceHostToken),
)
