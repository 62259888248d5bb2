"""One command against any game: the checks in their order, the events, the next states."""

from collections.abc import Iterator

from service.engine import history, roster
from service.engine.chance import Chance
from service.engine.commands import Autoplay, ChangePlayer, Command, End, Join, Play, Skip, Undo
from service.engine.events import Ended, Event
from service.engine.game import Game
from service.engine.history import Log
from service.engine.refusals import GameOver, MoveNotAllowed, StaleSeq
from service.engine.steps import MAX_MOVES, Step, apply


def play(game: Game, command: Command, seed: bytes, log: Log) -> Iterator[Step]:
    """Each event that the command causes, with the state after it. Only undo reads the log."""
    _check_input(game, command)
    check_seq(game, command)
    _check_not_over(game, command)
    if isinstance(command, Undo):
        yield history.undo(game, command.reason, log)
        return
    repeats = 1
    if isinstance(command, Autoplay):
        repeats, command = command.max_moves, Play(salt=command.salt)
    for _ in range(repeats):
        event = decide(game, command, seed)
        game = apply(game, event)
        yield Step(event, game)
        if game.finished:
            return


def decide(game: Game, command: Command, seed: bytes) -> Event:
    match command:
        case Play():
            return game.decide(command, Chance(seed, game.seq + 1, command.salt))
        case Skip():
            return game.decide(command, Chance(seed, game.seq + 1, None))
        case Join():
            return roster.join(game, command)
        case ChangePlayer():
            return roster.change(game, command)
        case End():
            return Ended(command.reason)
    raise TypeError(f"{type(command).__name__} is not a single move")


def check_seq(game: Game, command: Command) -> None:
    if command.if_seq not in (None, game.seq):
        raise StaleSeq(f"The game is at seq {game.seq}, not {command.if_seq}. Read it again.")


def _check_input(game: Game, command: Command) -> None:
    match command:
        case Play() | Skip():
            game.check(command)
        case Join():
            roster.check_join(game, command)
        case ChangePlayer():
            roster.find(game, command.seat)
        case Autoplay() if game.source == "table":
            raise MoveNotAllowed("This game is played at a real table: send each move as it falls.")
        case Undo() if game.source != "table":
            raise MoveNotAllowed(
                'What the server drew is never drawn again. Only a "table" game has undo.'
            )


def _check_not_over(game: Game, command: Command) -> None:
    if game.final:
        raise GameOver("The game is over and its result is final. Read its results.")
    if game.finished and not isinstance(command, End):
        if game.seq >= MAX_MOVES:
            raise GameOver(f"The game has had its {MAX_MOVES:,} moves. End it to confirm.")
        if not isinstance(command, Undo):
            raise GameOver("The game is over. End it to confirm the result, or undo the last move.")
