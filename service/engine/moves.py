"""Runs one command against any game: checks it, decides its events, and applies them."""

from collections.abc import Iterator
from functools import cache

from service.engine import history, seating
from service.engine.chance import Chance
from service.engine.commands import (
    COMMON_COMMANDS,
    Autoplay,
    ChangePlayer,
    Claim,
    Command,
    CommandRequest,
    Correct,
    End,
    Join,
    Play,
    Reopen,
    Reorder,
    ReplaceToken,
    Reveal,
    SetTimer,
    Start,
    TokenCommand,
    Undo,
)
from service.engine.events import Claimed, Ended, Event, Ordered, Reopened, TimerSet
from service.engine.game import Game, GameWithSecrets
from service.engine.history import Log
from service.engine.refusals import GameOver, InvalidInput, MoveNotAllowed, StaleSeq
from service.engine.steps import MAX_MOVES, Step, apply


def command_for(game: Game, request: CommandRequest) -> Command:
    if not (kind := _commands(type(game)).get(request.action)):
        return Command(
            deferred_error=MoveNotAllowed(
                f"A game of {game.name} has no {request.action}.",
                f"{game.name} 没有 {request.action} 这个操作。",
            )
        )
    known = {
        name: value for name, value in request.fields.items() if name in kind.__struct_fields__
    }
    for stray in sorted(request.fields.keys() - known.keys())[:1]:
        known["deferred_error"] = InvalidInput(
            f"A game of {game.name} takes no {stray}. Leave {stray} out.",
            f"{game.name} 不使用 {stray}，请去掉此字段。",
            stray,
        )
    return kind(**known)


def play(game: Game, command: Command, seed: bytes, log: Log) -> Iterator[Step]:
    """Yields each event that the command causes, with the state after it, or raises a Refusal."""
    _check_input(game, command)
    correction = history.Correction(game, command, log) if isinstance(command, Correct) else None
    check_seq(game, command)
    if isinstance(command, TokenCommand):
        yield from _release_seat(game, command)
        return
    if isinstance(command, Reopen):
        _check_reopening(game)
    elif not command.is_allowed_when_final:
        _check_status(game, command)
    if correction:
        yield correction.step()
    elif isinstance(command, Undo):
        yield history.undo(game, command.reason, log)
    elif isinstance(command, Autoplay):
        yield from _autoplay(game, command, seed)
    else:
        event = game.extend_event(_decide(game, command, seed, log))
        game.check_timing(event, map(log.event, range(game.seq, 0, -1)))
        yield Step(event, apply(game, event))


def reveal(game: Game, command: Reveal, log: Log, token_seq: int) -> Game:
    """Returns the state once the seat has agreed. It got its token at event `token_seq`."""
    if command.deferred_error:
        raise command.deferred_error
    check_seq(game, command)
    if not (game.final and isinstance(game, GameWithSecrets)):
        raise MoveNotAllowed(
            "The seed can be revealed only once the game is over.", "本局结束后才能公开种子。"
        )
    return game.agreed_by(command.seat, map(log.event, range(1, token_seq + 1)))


def _autoplay(game: Game, command: Autoplay, seed: bytes) -> Iterator[Step]:
    each = command_for(game, CommandRequest(Play.action, {"salt": command.salt}))
    for _ in range(command.max_moves):
        event = game.decide(each, Chance(seed, game.seq + 1, command.salt))
        yield Step(event, game := apply(game, event))
        if game.finished:
            return


def _release_seat(game: Game, command: TokenCommand) -> Iterator[Step]:
    is_open = not game.final and game.seq < MAX_MOVES
    if isinstance(command, ReplaceToken) and is_open:
        event = Claimed(seating.find(game, command.seat), False)
        game.check_timing(event, ())  # The seat changes hands even if nobody had claimed it.
        if command.seat in game.claimed:
            yield Step(event, apply(game, event))


def _decide(game: Game, command: Command, seed: bytes, log: Log) -> Event:
    match command:
        case Play():
            return game.decide(command, Chance(seed, game.seq + 1, command.salt))
        case Join():
            return seating.join(game, command)
        case ChangePlayer():
            return seating.change(game, command)
        case Reorder():
            former = tuple(player.seat for player in game.players)
            return Ordered(
                command.seats, former, restarts_turns=not history.latest_move(log, game.seq)
            )
        case Claim():
            return seating.claim(game, command)
        case Start():
            return seating.start(game)
        case End():
            return Ended(command.reason)
        case Reopen():
            return Reopened(command.reason)
        case SetTimer():
            return TimerSet(command.paused)
    return game.decide(command, Chance(seed, game.seq + 1, None))


def check_seq(game: Game, command: Command) -> None:
    if command.if_seq not in (None, game.seq):
        raise StaleSeq(
            f"The game is at seq {game.seq}, not {command.if_seq}. Read it again.",
            f"本局已到第 {game.seq} 步，而不是第 {command.if_seq} 步。请重新读取。",
        )


@cache
def _commands(game: type[Game]) -> dict[str, type[Command]]:
    return {kind.action: kind for kind in COMMON_COMMANDS + game.own_commands}


def _check_input(game: Game, command: Command) -> None:
    if command.deferred_error:
        raise command.deferred_error
    match command:
        case Play():
            game.check(command)
        case Join():
            seating.check_join(game, command)
        case ChangePlayer():
            seating.check_change(game, command)
        case Reorder():
            seating.check_order(game, command)
        case Claim() | ReplaceToken():
            seating.find(game, command.seat)
        case Autoplay() if game.source == "table":
            raise MoveNotAllowed(
                "This game is played at a real table: send each move as it falls.",
                "本局在真实的桌上进行，请逐步录入结果。",
            )
        case Undo() | Correct() | Reopen() if game.source != "table":
            raise MoveNotAllowed(
                'What the server drew is never drawn again. Only a "table" game can be mended.',
                '服务器产生的结果不能重来。只有 "table"（实物）对局可以撤销或更正。',
            )
        case Autoplay() | Undo() | Start() | End() | Reopen() | SetTimer() | TokenCommand():
            pass
        case _:
            game.check(command)


def _check_reopening(game: Game) -> None:
    if not game.final:
        raise MoveNotAllowed(
            "The result is not final, so the game is still open to undo and correction.",
            "结果还没有确认，现在就可以撤销或更正，不必重新打开。",
        )
    if game.seq >= MAX_MOVES:
        raise GameOver(
            f"The game has had its {MAX_MOVES:,} moves.", f"已达 {MAX_MOVES:,} 步的上限。"
        )


def _check_status(game: Game, command: Command) -> None:
    if game.final:
        raise GameOver(
            "The game is over and its result is final. Read its results.",
            "游戏已结束，结果不能再更改。请查看结果。",
        )
    if game.finished and not isinstance(command, End):
        if game.seq >= MAX_MOVES:
            raise GameOver(
                f"The game has had its {MAX_MOVES:,} moves. End it to confirm.",
                f"已达 {MAX_MOVES:,} 步的上限。请结束游戏以确认结果。",
            )
        if not command.after_the_end:
            raise GameOver(
                "The game is over. End it to confirm the result, or undo the last move.",
                "游戏已结束。请确认结果，或撤销上一步。",
            )
    if game.waiting and not command.before_the_start:
        raise MoveNotAllowed("The host has not started the game yet.", "主持人还没有开始游戏。")
