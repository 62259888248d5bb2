"""From one state to the next."""

from typing import NamedTuple

from msgspec.structs import replace

from service.engine import roster
from service.engine.events import Ended, Event, Joined, PlayerChanged
from service.engine.game import Game

MAX_MOVES = 100_000


class Step(NamedTuple):
    event: Event
    game: Game


def apply(game: Game, event: Event) -> Game:
    """The next state, after any event but an undo, which only `history` can follow."""
    seq = game.seq + 1
    match event:
        case Joined() | PlayerChanged():
            game = replace(game, seq=seq, players=roster.seated(game, event)).reseated()
        case Ended():
            game = replace(game, seq=seq, end_reason=game.end_reason or "host", ended_by_host=True)
        case _:
            game = game.apply(event)
    return within_limit(game)


def within_limit(game: Game) -> Game:
    return game.stopped("move_limit") if game.seq >= MAX_MOVES and not game.finished else game
