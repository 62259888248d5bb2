"""Earlier states, played again from the log."""

from typing import Protocol

from msgspec.structs import replace

from service.engine import roster
from service.engine.events import Event, Move, Undone
from service.engine.game import Game
from service.engine.refusals import NothingToUndo
from service.engine.steps import Step, apply, within_limit

# A log keeps the state after every so many events, so that a replay need not start at the opening.
CHAPTER = 100


class Log(Protocol):
    def event(self, seq: int) -> Event: ...

    def state(self, seq: int) -> Game | None:
        """The state after that event, if it was kept. The opening, at 0, always is."""


class Transcript:
    """A log in memory."""

    def __init__(self, opening: Game) -> None:
        self.game = opening
        self.events: list[Event] = []
        self._states = {0: opening}

    def add(self, step: Step) -> None:
        self.game = step.game
        self.events.append(step.event)
        if step.game.seq % CHAPTER == 0:
            self._states[step.game.seq] = step.game

    def event(self, seq: int) -> Event:
        return self.events[seq - 1]

    def state(self, seq: int) -> Game | None:
        return self._states.get(seq)


def undo(game: Game, reason: str | None, log: Log) -> Step:
    seq, move = _latest_move(log, game.seq)
    transfers = move.reversal()
    event = Undone(seq, reason, transfers, roster.named_in(game, transfers))
    return Step(event, _restored(replay(log, seq - 1), game))


def replay(log: Log, last: int) -> Game:
    """The state after event `last`."""
    # Go back to a state that was kept, from before every move that is undone later.
    first, reach, undone = last, last, set[int]()
    while first > reach or (game := log.state(first)) is None:
        if isinstance(event := log.event(first), Undone):
            undone.add(event.undoes)
            reach = min(reach, event.undoes - 1)
        first -= 1
    before: dict[int, Game] = {}
    for seq in range(first + 1, last + 1):
        if seq in undone:
            before[seq] = game
        if isinstance(event := log.event(seq), Undone):
            game = _restored(before.pop(event.undoes), game)
        else:
            game = apply(game, event)
    return game


def _latest_move(log: Log, seq: int) -> tuple[int, Move]:
    while seq > 0:
        match log.event(seq):
            case Move() as move:
                return seq, move
            case Undone(undoes):
                seq = undoes  # no move stands between the two
        seq -= 1
    raise NothingToUndo("No move is left to take back.", "没有可以撤销的了。")


def _restored(before: Game, now: Game) -> Game:
    """An undo returns to before its move, with today's players."""
    return within_limit(replace(before, seq=now.seq + 1, players=now.players).reseated())
