"""Undo and correction, which replay the log without some moves, or with other dice.

They change only moves. Seating and settings stay as they were set.
"""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, cast

from msgspec.structs import replace

from service.engine import seating
from service.engine.chance import Chance
from service.engine.commands import Correct, Faces
from service.engine.events import Corrected, Event, Move, Undone
from service.engine.game import Game, UndoableGame
from service.engine.refusals import InvalidInput, MoveNotAllowed, NothingToUndo, Refusal
from service.engine.steps import Step, apply, ended_if_full

# A log keeps a state after this many events, so that a replay need not start at the opening.
SNAPSHOT_INTERVAL = 100

_NO_CHANCE = Chance(b"", 0, None)  # Only real dice and cards are ever decided again.


class Log(Protocol):
    def event(self, seq: int) -> Event: ...

    def state(self, seq: int) -> Game | None:
        """Returns the state after that event, if it was kept. The opening, at 0, always is."""


class MemoryLog:
    def __init__(self, opening: Game) -> None:
        self.game = opening
        self.events: list[Event] = []
        self._states = {0: opening}

    def add(self, step: Step) -> None:
        self.game = step.game
        self.events.append(step.event)
        if step.game.seq % SNAPSHOT_INTERVAL == 0:
            self._states[step.game.seq] = step.game

    def event(self, seq: int) -> Event:
        return self.events[seq - 1]

    def state(self, seq: int) -> Game | None:
        return self._states.get(seq)


class ReplayedMove(NamedTuple):
    before: Game
    move: Move
    after: Game


class Replay:
    """Replays the log from a kept state before move `reach`, up to event `last`."""

    def __init__(self, log: Log, reach: int, last: int) -> None:
        self.dice: dict[int, Faces] = {}  # By seq, these are the corrected dice.
        self.undone: set[int] = set()
        self._log, self._last = log, last
        # Go back until no later undo or correction reaches further back.
        seq = last
        while seq >= reach or (opening := log.state(seq)) is None:
            match log.event(seq):
                case Undone(undoes):
                    self.undone.add(undoes)
                    reach = min(reach, undoes)
                case Corrected(corrects=corrects, dice=dice, dropped=dropped):
                    self.dice.setdefault(corrects, dice)
                    self.undone.update(dropped)
                    reach = min(reach, corrects)
            seq -= 1
        self.game = opening  # `moves` advances this.

    def moves(self) -> Iterator[ReplayedMove]:
        """Yields each move that stands, and stops at one that no longer fits."""
        changed_from = min(self.dice, default=self._last + 1)
        before: dict[int, Game] = {}
        for seq in range(self.game.seq + 1, self._last + 1):
            game, event = self.game, self._log.event(seq)
            if seq in self.undone:
                before[seq], self.game = game, replace(game, seq=seq)
            elif isinstance(event, Undone | Corrected):
                back_to = (
                    event.undoes if isinstance(event, Undone) else min(event.dropped, default=0)
                )
                self.game = (
                    _restored(before[back_to], game, self._log) if back_to else _with_next_seq(game)
                )
            elif not isinstance(event, Move):
                self.game = apply(game, event)
            elif move := self._decided_again(game, event) if seq >= changed_from else event:
                self.game = apply(game, move)
                yield ReplayedMove(game, move, self.game)
            else:
                return

    def remaining_moves(self) -> tuple[int, ...]:
        """Returns the moves that stand in the log, but that `moves` has not reached."""
        rest = range(self.game.seq + 1, self._last + 1)
        return tuple(
            s for s in rest if s not in self.undone and isinstance(self._log.event(s), Move)
        )

    def _decided_again(self, game: Game, move: Move) -> Move | None:
        command = move.command()
        if dice := self.dice.get(game.seq + 1):
            command = replace(command, dice=dice)
        try:
            again = None if game.finished else game.decide(command, _NO_CHANCE)
        except Refusal:
            return None
        return again if isinstance(again, Move) and again.is_same_move(move) else None


def undo(game: Game, reason: str | None, log: Log) -> Step:
    if not (seq := latest_move(log, game.seq)):
        raise NothingToUndo("No move is left to take back.", "没有可以撤销的了。")
    before, move, _ = next(
        each for each in Replay(log, seq, game.seq).moves() if each.after.seq == seq
    )
    transfers = move.reversal()
    event = Undone(seq, reason, transfers, seating.players_in(game, transfers))
    return Step(event, _restored(before, game, log))


class Correction:
    """The constructor checks the command's input, and `step` replays the game."""

    def __init__(self, game: Game, command: Correct, log: Log) -> None:
        seq, self._game, self._command, self._log = command.seq, game, command, log
        if (
            1 <= seq <= game.seq
            and isinstance(move := log.event(seq), Move)
            and (player_and_dice := move.player_and_dice())
        ):
            self._replay = Replay(log, seq, game.seq)
            if seq not in self._replay.undone:
                self._player, self._former = (
                    player_and_dice[0],
                    self._replay.dice.get(seq, player_and_dice[1]),
                )
                return
        raise InvalidInput(
            f"Move {seq} is not a roll that still stands.",
            f"第 {seq} 步不是一次仍然有效的掷骰。",
            "seq",
        )

    def step(self) -> Step:
        command, replay = self._command, self._replay
        replay.dice[command.seq] = command.dice
        for _ in replay.moves():
            pass
        dropped = replay.remaining_moves()
        if dropped and not (command.drop or command.preview):
            raise MoveNotAllowed(
                f"With those dice, move {dropped[0]} would not have been made. "
                f'Send "drop": true to take back it and all later ones, {len(dropped)} in all.',
                f"如果是这个点数，就不会有第 {dropped[0]} 步。"
                f'加上 "drop": true 可撤销它和之后的各步，共 {len(dropped)} 步。',
            )
        game = (
            _restored(replay.game, self._game, self._log)
            if dropped
            else _with_next_seq(replay.game)
        )
        transfers = cast(UndoableGame, self._game).transfers_to(cast(UndoableGame, game))
        named = seating.players_in(game, transfers)
        what = command.seq, self._player, command.dice, self._former, command.reason
        return Step(Corrected(*what, dropped, transfers, named), game)


def latest_move(log: Log, seq: int) -> int | None:
    """Returns the seq of the latest move that has not been undone."""
    while seq > 0:
        match log.event(seq):
            case Move():
                return seq
            case Undone(first_undone) | Corrected(dropped=[first_undone, *_]):
                seq = first_undone  # No move stands between the two.
        seq -= 1
    return None


def _restored(before: Game, now: Game, log: Log) -> Game:
    game = cast(UndoableGame, before).with_settings_of(cast(UndoableGame, now))
    seats = [player.seat for player in before.players]
    was_reordered = seats != [player.seat for player in now.players if player.seat in seats]
    restarts_turns = was_reordered and not latest_move(log, before.seq)
    return ended_if_full(game.with_first_turn() if restarts_turns else game.after_seating_change())


def _with_next_seq(game: Game) -> Game:
    return ended_if_full(replace(game, seq=game.seq + 1))
