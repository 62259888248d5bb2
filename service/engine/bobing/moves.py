"""A turn with the dice: its commands and its events."""

from typing import Literal

from service.engine.bobing.dice import Dice
from service.engine.commands import Command, Play
from service.engine.events import Move, Player, Transfer

Outcome = Literal["sweep", "leading", "won", "outranked", "exhausted", "nothing"]


class Roll(Play, kw_only=True):
    seat: int | None = None
    ref: str | None = None
    dice: Dice | None = None  # real ones, read from the bowl


class Skip(Command, kw_only=True):
    action = "skip"
    seat: int | None = None
    ref: str | None = None
    reason: str | None = None


class Rolled(Move):
    type = "roll"
    player: Player
    dice: Dice
    pattern: str | None
    outcome: Outcome
    transfers: tuple[Transfer, ...]
    salt: str | None
    named: tuple[Player, ...] = ()  # the other seats in the transfers, as they were called then

    def command(self, typed_in: bool) -> Roll:
        return Roll(seat=self.player.seat, salt=self.salt, dice=self.dice if typed_in else None)

    def reversal(self) -> tuple[Transfer, ...]:
        return tuple(transfer.reversed() for transfer in self.transfers)

    def fell(self) -> tuple[Player, Dice]:
        return self.player, self.dice


class Skipped(Move):
    type = "skip"
    player: Player
    reason: str | None

    def command(self, typed_in: bool) -> Skip:
        return Skip(seat=self.player.seat, reason=self.reason)
