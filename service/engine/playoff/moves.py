"""The events of a turn. Its commands are Bo Bing's."""

from service.engine.bobing.moves import Roll, Skip
from service.engine.bobing.readings import Reading
from service.engine.events import Move, Player


class PlayoffMove(Move):
    player: Player
    for_place: int | None  # It is set only in a roll-off.

    def is_same_move(self, original: Move) -> bool:
        return isinstance(original, PlayoffMove) and bool(self.for_place) == bool(
            original.for_place
        )


class Rolled(PlayoffMove):
    type = "roll"
    dice: Reading
    pattern: str | None
    salt: str | None
    place: int  # This is the seat's place after the roll.
    is_shared: bool

    def command(self) -> Roll:
        return Roll(seat=self.player.seat, salt=self.salt, dice=self.dice)

    def player_and_dice(self) -> tuple[Player, Reading]:
        return self.player, self.dice


class Skipped(PlayoffMove):
    type = "skip"
    reason: str | None

    def command(self) -> Skip:
        return Skip(seat=self.player.seat, reason=self.reason)
