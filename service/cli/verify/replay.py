"""Replays a published game from its seed and its moves, and compares every fact."""

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from service.api import views
from service.api.game_requests import load_new_game
from service.api.games import PRESENTERS
from service.api.schemas.setup import NewGame
from service.cli.client import Json
from service.cli.games import GAME_CLIS
from service.cli.verify.comparison import Mismatch, compare
from service.engine import commands, moves
from service.engine.chance import commitment
from service.engine.commands import COMMON_COMMANDS, Command, Correct, Reopen, Reveal, Undo
from service.engine.events import COMMON_EVENTS
from service.engine.game import Game, GameWithSecrets, TimedGame
from service.engine.games import GAMES
from service.engine.history import MemoryLog
from service.engine.refusals import Refusal
from service.engine.seating import find
from service.referee.access import ANYBODY
from service.referee.player_view import PlayerView
from service.referee.record import entry_of, unstored_record

_NOT_IN_THE_LOG = {"id", "title", "source", "protected", "timer", "fairness"}
_NOT_IN_THE_LOG |= {"created_at", "expires_at", "reveal"}
_NOT_IN_THE_LOG |= {"party", "table", "run", "walk_ins", "vacated"}
_NOT_IN_THE_LOG |= {"sitting_out"}  # It lacks the seats that left in stored format 2.


class NewerRelease(Exception):
    """The record may be right, but only a later release can tell."""


def check(game: Json, events: list[Json], results: Json, noted: str | None) -> bool:
    """Raises Mismatch at the first fault. Returns whether the seed was there to be checked."""
    _check_log(game, events)
    seed, check_unrevealed = _revealed_seed(game, noted), GAME_CLIS[game["game"]].check_unrevealed
    if seed is None and check_unrevealed:
        check_unrevealed(game, events, results)
    else:
        for _ in states(game, events, results):
            pass
    return seed is not None


def states(game: Json, events: list[Json], results: Json) -> Iterator[Game]:
    """Yields the opening and the state after each move, and then checks the results.

    The replay is an unprotected game, so it shows just the refs and prices that the record has.
    """
    _check_log(game, events)
    seed = _revealed_seed(game, None)
    log = MemoryLog(_opening(game, events, has_seed=seed is not None))
    yield log.game
    for seq, event in enumerate(events, 1):
        try:
            command = _read_command(event, log.game, in_party=bool(game.get("party")))
            _check_allowed(command, event, game, log.game)
            (step,) = moves.play(log.game, command, seed or b"", log)
        except (Refusal, KeyError, TypeError, ValueError) as error:
            raise Mismatch(f"Move {seq} is not one that the rules allow: {error}") from None
        log.add(step)
        entry = entry_of(step, 0, "", timed_out=event.get("timed_out", False))
        view = PlayerView.of(unstored_record(step.game), ANYBODY, [entry])
        compare(f"Move {seq}", views.events(view, "en")[0], event)
        yield log.game
    view = PlayerView.of(unstored_record(log.game), ANYBODY)
    compare("The results", views.results(view, "en"), results, ignore=_NOT_IN_THE_LOG)
    compare("The game", views.game(view, "en"), game, ignore=_NOT_IN_THE_LOG)


def has_commitment(game: Json, noted: str) -> bool:
    return bool(game["fairness"] and game["fairness"]["commitment"] == noted.strip().lower())


def seats_withholding_seed(game: Json) -> list[int]:
    """Only a game with hidden cards lets its seats keep the seed secret after the end."""
    has_a_say = game["final"] and Reveal in GAMES[game["game"]].own_commands and "reveal" in game
    return game["reveal"]["waiting_for"] if has_a_say else []


def _read_command(event: Json, state: Game, *, in_party: bool) -> Command:
    match event["type"]:
        case "join":
            name, ref, by_guest = event["name"], event["ref"], event.get("claimed", False)
            return commands.Join(name=name, ref=ref, after=event["after"], by_guest=by_guest)
        case "player":
            ref = None if event["ref"] == _former_player(event)["ref"] else event["ref"] or ""
            seat, name, away = event["seat"], event["name"], event.get("away", False)
            return commands.ChangePlayer(
                seat=seat, name=name, away=away, ref=ref, by_party=in_party
            )
        case "order":
            return commands.Reorder(seats=tuple(event["seats"]))
        case "claim":
            kind = commands.Claim if event["claimed"] else commands.ReplaceToken
            return kind(seat=event["seat"])
        case "start":
            return commands.Start()
        case "timer":
            return commands.SetTimer(paused=event["paused"])
        case "undo":
            return Undo(reason=event["reason"])
        case "end":
            return commands.End(reason=event["reason"])
        case "reopen":
            return Reopen(reason=event["reason"])
    return GAME_CLIS[state.name].read_command(event, state.source == "table")


def _check_allowed(command: Command, event: Json, game: Json, state: Game) -> None:
    if isinstance(command, Undo | Correct | Reopen) and game["source"] != "table":
        raise ValueError("what the server drew is never taken back.")
    if command.is_allowed_when_final and not game.get("party"):
        raise ValueError("only a party makes such a move.")
    if game["source"] != "table" and event.get("dice", ()) is None:
        raise ValueError("what the server drew is always shown.")
    if type(command) not in COMMON_COMMANDS + state.own_commands:
        raise ValueError("this game has no such move.")
    if isinstance(command, commands.SetTimer) and not game.get("timer"):
        raise ValueError("this game has no timer.")
    if event.get("timed_out"):
        timer = game.get("timer")
        due = timer and isinstance(state, TimedGame) and state.on_time_out(timer["then"])
        if not (due and _fulfils(command, due)) or event.get("salt"):
            raise ValueError("this game's timer makes no such move.")


def _fulfils(command: Command, due: Command) -> bool:
    pairs = zip(astuple(command), astuple(due), strict=False)
    return type(command) is type(due) and all(asked in (None, done) for done, asked in pairs)


def _check_log(game: Json, events: list[Json]) -> None:
    """Checks that this release knows the game and its events, and that no event is missing."""
    if game["game"] not in GAMES:
        raise NewerRelease(f"This release does not know the game {game['game']!r}.")
    known = {kind.type for each in GAMES.values() for kind in COMMON_EVENTS + each.own_events}
    for seq, event in enumerate(events, 1):
        if event["type"] not in known:
            raise NewerRelease(f"This release does not know move {seq}'s type, {event['type']!r}.")
        if event["seq"] != seq:
            raise Mismatch(f"Move {seq} is missing: move {event['seq']} stands in its place.")
    if len(events) < game["seq"]:
        raise Mismatch(f"Move {len(events) + 1} is missing: the game has {game['seq']} moves.")


def _revealed_seed(game: Json, noted: str | None) -> bytes | None:
    fairness = game["fairness"]
    if noted and not has_commitment(game, noted):
        raise Mismatch("The game's commitment is not the one that you noted.")
    if game["source"] == "table":
        if fairness or issubclass(GAMES[game["game"]], GameWithSecrets):
            raise Mismatch("The record says that a real table played it, but the server drew it.")
        return None
    if fairness["server_seed"] is None:
        if game["status"] == "finished" and not seats_withholding_seed(game):
            raise Mismatch("The game is over, but its seed is withheld.")
        return None
    seed = bytes.fromhex(fairness["server_seed"])
    if commitment(seed) != fairness["commitment"]:
        raise Mismatch("The seed is not the one that the game committed to.")
    return seed


def _opening(game: Json, events: list[Json], *, has_seed: bool) -> Game:
    """With no seed, the published dice or cards are replayed as if they had been typed in."""
    seats = _opening_seats(game, events)
    is_reset = game.get("party") and game.get("run", 1) > 1
    schema = PRESENTERS[game["game"]].new_game
    own_fields = schema.fields.keys() - NewGame._declared_fields.keys() - {"lobby", "timer"}
    body = {field: game[field] for field in own_fields} | {
        "source": "server" if has_seed else "table",
        "lobby": game.get("lobby") or None,
        # After a reset, merged seats may share a ref, which a new game would refuse.
        "players": [
            {"name": seats[seat]["name"], "ref": None if is_reset else seats[seat]["ref"]}
            for seat in sorted(seats)
        ],
        **GAME_CLIS[game["game"]].original_setup(game, events),
    }
    state = schema.setup(load_new_game(body)).state
    if not is_reset:
        return state
    # A reset keeps the seats' order and claims, and leaves away those that were vacated.
    players = tuple(
        find(state, seat)._replace(ref=each["ref"], away=each["away"])
        for seat, each in seats.items()
    )
    claimed = tuple(seat for seat, each in seats.items() if each["claimed"])
    return replace(state, players=players, claimed=claimed).with_first_turn()


def _opening_seats(game: Json, events: list[Json]) -> dict[int, Json]:
    """Takes back each change of the seating. The result is in turn order."""
    seats = {each["seat"]: dict(each) for each in game["players"]}
    for event in reversed(events):
        match event["type"]:
            case "player":
                seats.setdefault(event["seat"], {}).update(_former_player(event))
            case "claim" if event["seat"] in seats:
                seats[event["seat"]]["claimed"] = not event["claimed"]
            case "order":
                seats = {
                    seat: seats[seat] for seat in event["former_seats"] if seat in seats
                } | seats
            case "join":
                seats.pop(event["seat"], None)
    return seats


def _former_player(event: Json) -> Json:
    ref = event.get("former_ref", event["ref"])
    return {"name": event["former_name"], "ref": ref, "away": event.get("former_away")}
