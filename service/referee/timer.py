"""The turn timer. There is no scheduler: a viewer's process acts on the snapshot's deadline."""

import time
from collections.abc import Sequence
from typing import Literal, cast

from msgspec.structs import replace

from service.engine.commands import Command, SetTimer
from service.engine.events import Move, Started, TimerSet
from service.engine.game import Game, TimedGame
from service.engine.refusals import MoveNotAllowed
from service.referee.record import Entry, Record

TimerState = Literal["idle", "running", "resting", "paused"]


def state_of(record: Record[Game]) -> TimerState | None:
    game = record.state
    if not (record.timer and isinstance(game, TimedGame)):
        return None
    if record.deadline_ms is not None:
        return "running"
    if record.timer_paused and not game.finished:
        return "paused"
    return "resting" if record.time_outs and game.timed_turn() is not None else "idle"


def check(record: Record[Game], command: Command) -> None:
    if isinstance(command, SetTimer) and not record.timer:
        raise MoveNotAllowed("This game has no timer.", "本局没有设置限时。")


def seconds_left(record: Record[Game]) -> float | None:
    return None if record.deadline_ms is None else record.deadline_ms / 1_000 - time.time()


def is_due(record: Record[Game]) -> bool:
    return (left := seconds_left(record)) is not None and left <= 0


def due_command(record: Record[Game]) -> Command | None:
    if record.timer and isinstance(record.state, TimedGame) and is_due(record):
        return record.state.on_time_out(record.timer.then)
    return None


def with_deadline(record: Record[Game], before: Game, entries: Sequence[Entry]) -> Record[Game]:
    """Returns the record with its deadline as it stands after these entries."""
    game = record.state
    if not (record.timer and entries and isinstance(game, TimedGame)):
        return record
    timed_out = entries[-1].timed_out
    played = any(isinstance(entry.event, Move | Started) for entry in entries)
    time_outs = record.time_outs + 1 if timed_out else 0 if played else record.time_outs
    deadline, turn = record.deadline_ms, game.timed_turn()
    is_new = turn != cast(TimedGame, before).timed_turn()
    paused = record.timer_paused
    if isinstance(event := entries[-1].event, TimerSet):
        # A timer that is running keeps its deadline, or a seat could put its own off for ever.
        paused, rests, restarts = event.paused, False, deadline is None
        time_outs = 0 if restarts else time_outs
    elif game.has_strict_timer:
        rests, restarts = False, is_new
    else:  # The timer must not play out a game that everybody has left.
        rests = timed_out and time_outs >= len(game.present)
        restarts = played or (is_new and deadline is not None)
    if turn is None or rests or paused:
        deadline = None
    elif restarts:
        deadline = int(1_000 * (time.time() + record.timer.seconds))
    return replace(record, deadline_ms=deadline, time_outs=time_outs, timer_paused=paused)
