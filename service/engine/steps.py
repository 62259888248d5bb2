"""Applies an event to a state."""

from typing import NamedTuple

from msgspec.structs import replace

from service.engine import seating
from service.engine.events import (
    Claimed,
    Ended,
    Event,
    Joined,
    Move,
    Ordered,
    PlayerChanged,
    Reopened,
    Started,
    TimerSet,
)
from service.engine.game import Game

MAX_MOVES = 100_000


class Step(NamedTuple):
    event: Event
    game: Game


def apply(game: Game, event: Event) -> Game:
    """Returns the next state. history.py applies an undo or a correction, which need the log."""
    seq = game.seq + 1
    if isinstance(event, game.own_events):
        game = game.apply(event)
    match event:
        case Move():
            pass
        case Joined() | PlayerChanged() | Ordered():
            game = replace(game, seq=seq, players=seating.seated(game, event))
            if isinstance(event, Joined) and event.claimed:
                game = replace(game, claimed=(*game.claimed, event.player.seat))
            if not game.waiting:
                game = (
                    game.with_first_turn()
                    if isinstance(event, Ordered) and event.restarts_turns
                    else game.after_seating_change()
                )
        case Claimed(player, claimed):
            others = tuple(seat for seat in game.claimed if seat != player.seat)
            game = replace(game, seq=seq, claimed=(*others, player.seat) if claimed else others)
        case Started():
            game = replace(game, seq=seq, waiting=False).with_first_turn()
        case TimerSet():
            game = replace(game, seq=seq)
        case Ended():
            game = replace(game, seq=seq, end_reason=game.end_reason or "host", ended_by_host=True)
        case Reopened():
            ending = None if game.end_reason == "host" else game.end_reason
            game = replace(game, seq=seq, end_reason=ending, ended_by_host=False)
            game = game if game.waiting else game.after_seating_change()
    return ended_if_full(game)


def ended_if_full(game: Game) -> Game:
    return (
        game.ended_by_limit("move_limit") if game.seq >= MAX_MOVES and not game.finished else game
    )
