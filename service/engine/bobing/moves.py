"""A turn with the dice: its commands and its events."""

from typing import Literal

from msgspec.structs import replace

from service.engine import seating
from service.engine.bobing.readings import Reading, check_reading, reading_of
from service.engine.bobing.rules import Rules
from service.engine.commands import Command, Correct, Play
from service.engine.events import Move, Player, Transfer
from service.engine.game import Game
from service.engine.refusals import NotYourTurn

Outcome = Literal["sweep", "leading", "won", "outranked", "exhausted", "nothing"]


class Roll(Play, kw_only=True):
    seat: int | None = None
    ref: str | None = None
    # A game with real dice is given them, or their pattern.
    dice: Reading | None = None
    pattern: str | None = None
    fours: int | None = None

    @property
    def reading(self) -> Reading | None:
        return reading_of(self.dice, self.pattern, self.fours)


class Skip(Command, kw_only=True):
    action = "skip"
    seat: int | None = None
    ref: str | None = None
    reason: str | None = None


class Rolled(Move):
    type = "roll"
    player: Player
    dice: Reading
    pattern: str | None
    outcome: Outcome
    transfers: tuple[Transfer, ...]
    salt: str | None
    # These are the other players in the transfers, with their names then.
    named: tuple[Player, ...] = ()

    def command(self) -> Roll:
        return Roll(seat=self.player.seat, salt=self.salt, dice=self.dice)

    def reversal(self) -> tuple[Transfer, ...]:
        return tuple(transfer.reversed() for transfer in self.transfers)

    def player_and_dice(self) -> tuple[Player, Reading]:
        return self.player, self.dice


class Skipped(Move):
    type = "skip"
    player: Player
    reason: str | None

    def command(self) -> Skip:
        return Skip(seat=self.player.seat, reason=self.reason)


def own_roll(game: Game, seat: int, command: Roll) -> Roll | None:
    """Permits a seat only to roll its own drawn dice."""
    if game.source == "table" or command.dice:
        return None
    return replace(command, seat=seat) if command.seat in (None, seat) else None


def check_move(game: Game, rules: Rules, command: Roll | Skip | Correct) -> None:
    if isinstance(command, Correct):
        check_reading(command.dice, rules)
        return
    seating.seat_named(game, command.seat, command.ref)
    if isinstance(command, Roll):
        game.check_typed_in("pattern" if command.pattern else "dice", command.reading)
        check_reading(command.reading, rules)


def check_turn(game: Game, on_turn: Player, command: Roll | Skip) -> None:
    seat = seating.seat_named(game, command.seat, command.ref)
    if seat not in (None, on_turn.seat):
        raise NotYourTurn(
            f"It is seat {on_turn.seat}'s turn. Seat {seat} must wait.",
            f"现在轮到{on_turn.seat}号，{seat}号请稍候。",
        )
