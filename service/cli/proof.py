"""Plays a published game again from its seed and its moves, and compares every fact."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from service.api import views
from service.api.games import PRESENTERS
from service.api.schemas.reply import later_fields
from service.api.shared_bodies import load_new_game
from service.cli.playing import GAMES as AT_TERMINAL
from service.cli.sitting import player_in
from service.engine import moves
from service.engine.chance import commitment
from service.engine.commands import Correct, Undo
from service.engine.events import (
    COMMON_EVENTS,
    Claimed,
    Ended,
    Event,
    Joined,
    Ordered,
    Player,
    PlayerChanged,
    Started,
    Undone,
)
from service.engine.game import Game
from service.engine.games import GAMES
from service.engine.history import Transcript
from service.engine.refusals import Refusal
from service.engine.steps import Step
from service.referee.access import Sight
from service.referee.record import Entry, Record, entry_of

Json = dict[str, Any]

# A later release may word these differently, and the clock is no part of the proof.
_UNCHECKED = {
    "at",
    "message",
    "prompt",
    "summary",
    "label",
    "pattern_name",
    "category_name",
    "deadline",
}
_NOT_IN_OLDER_RECORDS = later_fields()
_NOT_IN_THE_LOG = {
    "id",
    "title",
    "source",
    "protected",
    "fairness",
    "created_at",
    "expires_at",
    "timer",
}


class Mismatch(Exception):
    """The record is not what the seed and the rules give."""


class Unknown(Exception):
    """The record may be right, but only a later release can tell."""


def check(game: Json, events: list[Json], results: Json, noted: str | None) -> bool:
    """Whether the dice or cards could be drawn again too. Raises at the first thing wrong."""
    seed = _revealed_seed(game, noted)
    _check_known(game, events)
    state = _opening(game, events, drawn=seed is not None)
    log = Transcript(state)
    for seq, published in enumerate(events, 1):
        if published["seq"] != seq:
            raise Mismatch(f"Move {seq} is missing: move {published['seq']} stands in its place.")
        try:
            command = _event(published, state).command(typed_in=state.source == "table")
            if isinstance(command, Undo | Correct) and game["source"] != "table":
                raise Mismatch(f"Move {seq} takes back what the server drew.")
            if timed_out := published.get("timed_out", False):
                due = state.on_time_out(game["timer"]["then"])
                if type(command) is not type(due) or published.get("salt"):
                    raise Mismatch(f"Move {seq} is not one that this game's timer makes.")
            (step,) = moves.play(state, command, seed or b"", log)
        except (Refusal, KeyError, TypeError, ValueError) as error:
            raise Mismatch(f"Move {seq} is not one that the rules allow: {error}") from None
        _compare(
            f"Move {seq}", views.event(step.game, _as_published(step, timed_out), "en"), published
        )
        log.add(step)
        state = step.game
    if len(events) < game["seq"]:
        raise Mismatch(f"Move {len(events) + 1} is missing: the game has {game['seq']} moves.")
    record = Record(
        id="",
        game=state.name,
        title=None,
        protected=False,
        created_at=0,
        expires_at=None,
        state=state,
        server_seed="",
        host_token="",
        reissues={},
    )
    for subject, view, said in (
        ("The results", views.results, results),
        ("The game", views.game, game),
    ):
        replayed = view(Sight.of(record, "viewer"), "en")
        _compare(
            subject, {key: replayed[key] for key in replayed if key not in _NOT_IN_THE_LOG}, said
        )
    return seed is not None


def _as_published(step: Step, timed_out: bool) -> Entry:
    return entry_of(Step(step.game.seen(step.event, "viewer"), step.game), 0, "", timed_out)


def _check_known(game: Json, events: list[Json]) -> None:
    if game["game"] not in GAMES:
        raise Unknown(f"This release does not know the game {game['game']!r}.")
    known = {kind.type for each in GAMES.values() for kind in COMMON_EVENTS + each.own_events}
    for event in events:
        if event["type"] not in known:
            raise Unknown(
                f"Move {event['seq']} is of the type {event['type']!r}, "
                "which this release does not know."
            )


def _revealed_seed(game: Json, noted: str | None) -> bytes | None:
    fairness = game["fairness"]
    if noted and (not fairness or fairness["commitment"] != noted.strip().lower()):
        raise Mismatch("The game's commitment is not the one that you noted.")
    if game["source"] == "table":
        return None
    if fairness["server_seed"] is None:
        if game["status"] == "finished":
            raise Mismatch("The game is over, but its seed is withheld.")
        return None
    seed = bytes.fromhex(fairness["server_seed"])
    if commitment(seed) != fairness["commitment"]:
        raise Mismatch("The seed is not the one that the game committed to.")
    return seed


def _opening(game: Json, events: list[Json], *, drawn: bool) -> Game:
    """With no seed, what was published is replayed as if it had been typed in."""
    latecomers = {event["seat"] for event in events if event["type"] == "join"}
    changes = [event for event in reversed(events) if event["type"] == PlayerChanged.type]
    at_first = {player["seat"]: player_in(player) for player in game["players"]}
    at_first |= {change["seat"]: _former(change) for change in changes}
    body = {
        "game": game["game"],
        "source": "server" if drawn else "table",
        "lobby": game.get("lobby") or None,
        "players": [
            {"name": player.name, "ref": player.ref}
            for player in sorted(at_first.values())
            if player.seat not in latecomers
        ],
    }
    body |= AT_TERMINAL[game["game"]].opening(game, events)
    return PRESENTERS[game["game"]].new_game.setup(load_new_game(body)).state


def _event(published: Json, game: Game) -> Event:
    match published["type"]:
        case Joined.type:
            return Joined(player_in(published), published["after"], published.get("claimed", False))
        case PlayerChanged.type:
            return PlayerChanged(player_in(published), _former(published))
        case Ordered.type:
            return Ordered(tuple(published["seats"]), tuple(published["former_seats"]), False)
        case Claimed.type:
            return Claimed(player_in(published), published["claimed"])
        case Started.type:
            return Started()
        case Undone.type:
            return Undone(published["undoes"], published["reason"], ())
        case Ended.type:
            return Ended(published["reason"])
    return AT_TERMINAL[game.name].read_event(published)


def _former(change: Json) -> Player:
    return Player(change["seat"], change["former_name"], change.get("former_ref", change["ref"]))


def _compare(subject: str, expected: Json, published: Json) -> None:
    as_json = msgspec.json.decode(msgspec.json.encode(expected))
    for path, ours, theirs in _differences(as_json, published, ""):
        says, gives = (json.dumps(each, ensure_ascii=False) for each in (theirs, ours))
        raise Mismatch(f"{subject}: {path} is {says}, but the replay gives {gives}.")


def _differences(ours: Any, theirs: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    """Fields that only `theirs` has are let be: the contract grows."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in ours:
            if key not in _UNCHECKED and (key in theirs or key not in _NOT_IN_OLDER_RECORDS):
                yield from _differences(ours[key], theirs.get(key), f"{path}/{key}")
    elif _are_records(ours) and _are_records(theirs) and len(ours) == len(theirs):
        for index, (our, their) in enumerate(zip(ours, theirs, strict=True)):
            yield from _differences(our, their, f"{path}/{index}")
    elif ours != theirs:
        yield path, ours, theirs


def _are_records(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)
