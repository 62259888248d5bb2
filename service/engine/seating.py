"""Who sits at the table. A seat is never given up or renumbered."""

from collections import Counter
from collections.abc import Iterable, Sequence

from service.engine.commands import ChangePlayer, Claim, Join, Reorder
from service.engine.events import Claimed, Joined, Ordered, Player, PlayerChanged, Started, Transfer
from service.engine.game import Game
from service.engine.notation import normalize
from service.engine.refusals import InvalidInput, MoveNotAllowed, NotFound, SeatTaken


def check_opening(game: Game) -> None:
    allowed = game.seat_counts
    if len(game.players) not in (range(allowed.stop) if game.waiting else allowed):
        raise InvalidInput(
            f"This game takes {allowed[0]} to {allowed[-1]} players, not {len(game.players)}.",
            f"本游戏需要 {allowed[0]} 到 {allowed[-1]} 位玩家，而不是 {len(game.players)} 位。",
            "players",
        )
    for index, player in enumerate(game.players):
        _check_ref(game.players[:index], player.ref, "players", index, "ref")


def check_join(game: Game, command: Join) -> None:
    _check_ref(game.players, command.ref, "ref")
    check_seat(game, command.after, "after")
    if command.by_guest and command.name is None:
        raise InvalidInput("Give your name.", "请填写你的名字。", "name")


def check_change(game: Game, command: ChangePlayer) -> None:
    changed = find(game, command.seat)
    if not command.by_party:
        others = tuple(each for each in game.players if each != changed)
        _check_ref(others, command.ref or None, "ref")


def check_order(game: Game, command: Reorder) -> None:
    if sorted(command.seats) != list(range(1, (count := len(game.players)) + 1)):
        raise InvalidInput(
            f"List each of the seats 1 to {count} once.",
            f"1 到 {count} 号座位都要列出，每个一次。",
            "seats",
        )


def _check_ref(seated: tuple[Player, ...], ref: str | None, *path: str | int) -> None:
    for player in seated:
        if ref is not None and player.ref == ref:
            raise InvalidInput(
                f"Seat {player.seat} has this ref. Give each player its own.",
                f"{player.seat}号已经用了这个编号。每位玩家的编号不能重复。",
                *path,
            )


def find(game: Game, seat: int) -> Player:
    for player in game.players:
        if player.seat == seat:
            return player
    raise NotFound(
        f"There is no seat {seat}. The seats are 1 to {len(game.players)}.",
        f"没有{seat}号座位。座位是 1 到 {len(game.players)} 号。",
    )


def check_seat(game: Game, seat: int | None, field: str) -> None:
    """Refuses a missing seat as bad input, since a body names it and not a path."""
    try:
        if seat is not None:
            find(game, seat)
    except NotFound as error:
        raise InvalidInput(*error.phrase, field) from None


def seat_named(game: Game, seat: int | None, ref: str | None) -> int | None:
    """Returns the seat that a body names, by its number or by its ref."""
    check_seat(game, seat, "seat")
    if ref is None:
        return seat
    # After a merge, a guest may have a former seat at the same table.
    for player in sorted(game.players, key=lambda player: player.away):
        if player.ref == ref and seat in (None, player.seat):
            return player.seat
    if seat:
        raise InvalidInput(
            f"Seat {seat} does not have this ref.", f"{seat}号的编号不是这个。", "ref"
        )
    raise InvalidInput("Nobody at this table has this ref.", "本桌没有人用这个编号。", "ref")


def start(game: Game) -> Started:
    if not game.waiting:
        raise MoveNotAllowed("The game has started already.", "游戏已经开始了。")
    if (present := len(game.present)) not in game.seat_counts:
        least = game.seat_counts[0]
        raise MoveNotAllowed(
            f"It takes at least {least} at the table to start, and there are {present}.",
            f"至少要有 {least} 人才能开始，现在有 {present} 人。",
        )
    return Started()


def claim(game: Game, command: Claim) -> Claimed:
    if command.seat in game.claimed:
        raise SeatTaken(
            "Somebody has claimed this seat. If it is yours, ask the host to release it.",
            "这个座位已有人认领。如果是你的，请让主持人释放它。",
        )
    return Claimed(find(game, command.seat), True)


def join(game: Game, command: Join) -> Joined:
    seat = len(game.players) + 1
    if seat > game.seat_counts[-1]:
        raise MoveNotAllowed(
            f"All {seat - 1} seats are taken. Rename a seat to hand it over.",
            f"{seat - 1} 个座位都已坐满。可以给一个座位改名，把它让出来。",
        )
    away = command.by_guest and not game.waiting  # They are away until the host brings them in.
    *_, player = with_namesakes([*game.players, Player(seat, command.name, command.ref, away)])
    return Joined(player, command.after, command.by_guest)


def change(game: Game, command: ChangePlayer) -> PlayerChanged:
    former = find(game, command.seat)
    player = former._replace(
        name=former.name if command.name is None else command.name,
        ref=former.ref if command.ref is None else command.ref or None,
        away=former.away if command.away is None else command.away,
    )
    players = seated(game, PlayerChanged(player, former))
    leaves = player.away and not former.away and not command.by_party
    if leaves and not game.waiting and len(game.present) <= game.min_present:
        raise MoveNotAllowed(
            f"At least {game.min_present} must stay at the table. "
            "Bring a player back first, or end the game.",
            f"桌上至少要留 {game.min_present} 人。请先让一位玩家回座，或结束游戏。",
        )
    return PlayerChanged(players[game.players.index(former)], former)


def seated(game: Game, event: Joined | PlayerChanged | Ordered) -> tuple[Player, ...]:
    """Returns the players, in turn order, after the event."""
    players = list(game.players)
    if isinstance(event, Ordered):
        players = [find(game, seat) for seat in event.seats]
    elif isinstance(event, PlayerChanged):
        players[players.index(find(game, event.player.seat))] = event.player
    elif event.after is None:
        players.append(event.player)
    else:
        players.insert(players.index(find(game, event.after)) + 1, event.player)
    return with_namesakes(players)


def with_namesakes(players: Sequence[Player]) -> tuple[Player, ...]:
    names = [player.name and normalize(player.name).casefold() for player in players]
    counts = Counter(names)
    return tuple(
        player._replace(has_namesake=bool(name) and counts[name] > 1)
        for player, name in zip(players, names, strict=True)
    )


def players_in(
    game: Game, transfers: Iterable[Transfer], *, but: int | None = None
) -> tuple[Player, ...]:
    seats = {
        seat for each in transfers for seat in (each.giver, each.taker) if seat and seat != but
    }
    return tuple(find(game, seat) for seat in sorted(seats))
