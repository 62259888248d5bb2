"""The reasons to refuse a command. Each message names the cause and the way out."""

from typing import ClassVar

from service.phrase import UserFacingError


class Refusal(UserFacingError):
    code: ClassVar[str]


class InvalidInput(Refusal):
    """`path` leads to the value at fault: `("hands", 1, 2)`."""

    code = "invalid_request"

    def __init__(self, en: str, zh: str, *path: str | int) -> None:
        super().__init__(en, zh)
        self.path = path


class InvalidNotation(InvalidInput):
    """The text is not dice or cards at all."""


class NotFound(Refusal):
    code = "not_found"


class StaleSeq(Refusal):
    code = "stale_seq"


class GameOver(Refusal):
    code = "game_over"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class NothingToUndo(Refusal):
    code = "nothing_to_undo"


class MoveNotAllowed(Refusal):
    code = "move_not_allowed"


class SeatTaken(Refusal):
    code = "seat_taken"


class StaleRun(Refusal):
    code = "stale_run"


class PlayerBanned(Refusal):
    code = "player_banned"


class NoRollsLeft(Refusal):
    code = "no_rolls_left"


class AlreadyRedeemed(Refusal):
    code = "already_redeemed"
