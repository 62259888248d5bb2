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
from service.engine.events import COMMON_EVENTS, Ended, Event, Joined, PlayerChanged, Undone
from service.engine.game import Game
from service.engine.games import GAMES
from service.engine.history import Transcript
from service.engine.refusals import Refusal
from service.engine.steps import Step
from service.referee.access import Sight
from service.referee.record import Entry, Record, entry_of

Json = dict[str, Any]

# A later release may word these differently, and the clock is no part of the proof.
_UNCHECKED = {"at", "message", "prompt", "summary", "label", "pattern_name", "category_name"}
_NOT_IN_OLDER_RECORDS = later_fields()
_NOT_IN_THE_LOG = {"id", "title", "source", "protected", "fairness", "created_at", "expires_at"}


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
            (step,) = moves.play(state, command, seed or b"", log)
        except (Refusal, KeyError, TypeError) as error:
            raise Mismatch(f"Move {seq} is not one that the rules allow: {error}") from None
        _compare(f"Move {seq}", views.event(step.game, _as_published(step), "en"), published)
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


def _as_published(step: Step) -> Entry:
    return entry_of(Step(step.game.seen(step.event, "viewer"), step.game), 0, "")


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
        if game["status"] != "playing":
            raise Mismatch("The game is over, but its seed is withheld.")
        return None
    seed = bytes.fromhex(fairness["server_seed"])
    if commitment(seed) != fairness["commitment"]:
        raise Mismatch("The seed is not the one that the game committed to.")
    return seed


def _opening(game: Json, events: list[Json], *, drawn: bool) -> Game:
    """With no seed, what was published is replayed as if it had been typed in."""
    latecomers = {event["seat"] for event in events if event["type"] == "join"}
    first_names = {e["seat"]: e["former_name"] for e in reversed(events) if e["type"] == "player"}
    body = {
        "game": game["game"],
        "source": "server" if drawn else "table",
        "players": [
            {"name": first_names.get(player["seat"], player["name"]), "ref": player["ref"]}
            for player in sorted(game["players"], key=lambda player: player["seat"])
            if player["seat"] not in latecomers
        ],
    }
    body |= AT_TERMINAL[game["game"]].opening(game, events)
    return PRESENTERS[game["game"]].new_game.setup(load_new_game(body)).state


def _event(published: Json, game: Game) -> Event:
    match published["type"]:
        case Joined.type:
            return Joined(player_in(published), published["after"])
        case PlayerChanged.type:
            return PlayerChanged(player_in(published), player_in(published))
        case Undone.type:
            return Undone(published["undoes"], published["reason"], ())
        case Ended.type:
            return Ended(published["reason"])
    return AT_TERMINAL[game.name].read_event(published)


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
