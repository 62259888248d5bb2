"""One command against any game: the checks in their order, the events, the next states."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from service.engine import roster
from service.engine.chance import Chance
from service.engine.commands import Autoplay, ChangePlayer, Command, End, Join, Play, Skip, Undo
from service.engine.events import Ended, Event, Joined, PlayerChanged, Undone
from service.engine.game import Game
from service.engine.refusals import GameOver, MoveNotAllowed, NothingToUndo, StaleSeq

MAX_MOVES = 100_000


class History(NamedTuple):
    opening: Game
    events: Sequence[Event]


class Step(NamedTuple):
    event: Event
    game: Game


def play(
    game: Game, command: Command, seed: bytes, history: Callable[[], History]
) -> Iterator[Step]:
    """Each event that the command causes, with the state after it. Only undo calls `history`."""
    _check_input(game, command)
    check_seq(game, command)
    _check_not_over(game, command)
    if isinstance(command, Undo):
        yield _undo(command, history())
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


def apply(game: Game, event: Event) -> Game:
    """The next state, after any event but an undo, which only `replay` can follow."""
    seq = game.seq + 1
    match event:
        case Joined() | PlayerChanged():
            game = replace(game, seq=seq, players=roster.seated(game, event)).reseated()
        case Ended():
            game = replace(game, seq=seq, end_reason=game.end_reason or "host", ended_by_host=True)
        case _:
            game = game.apply(event)
    return _within_limit(game)


def replay(history: History) -> Game:
    """The state that a log leads to. An undo returns to before its move, with today's players."""
    game, undone = history.opening, _undone(history)
    before: dict[int, Game] = {}
    for seq, event in enumerate(history.events, 1):
        if seq in undone:
            before[seq] = game
        if isinstance(event, Undone):
            restored = replace(before.pop(event.undoes), seq=seq, players=game.players)
            game = _within_limit(restored.reseated())
        else:
            game = apply(game, event)
    return game


def check_seq(game: Game, command: Command) -> None:
    if command.if_seq not in (None, game.seq):
        raise StaleSeq(f"The game is at seq {game.seq}, not {command.if_seq}. Read it again.")


def _within_limit(game: Game) -> Game:
    return game.stopped("move_limit") if game.seq >= MAX_MOVES and not game.finished else game


def _undone(history: History) -> set[int]:
    return {event.undoes for event in history.events if isinstance(event, Undone)}


def _undo(command: Undo, history: History) -> Step:
    undoable, undone = history.opening.own_events.values(), _undone(history)
    for seq, move in reversed(list(enumerate(history.events, 1))):
        if type(move) in undoable and seq not in undone:
            transfers = tuple(each.reversed() for each in getattr(move, "transfers", ()))
            event = Undone(seq, command.reason, transfers)
            return Step(event, replay(History(history.opening, [*history.events, event])))
    raise NothingToUndo("No roll, deal or skip is left to take back.")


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
