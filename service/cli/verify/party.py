"""Checks each game of a party, and that the party's overview agrees with them."""

import time
from collections.abc import Iterator
from datetime import datetime
from typing import cast

from msgspec.structs import replace

from service.api.party import views
from service.cli.client import Client, Json
from service.cli.terminal import plural, progress
from service.cli.verify import replay
from service.cli.verify.comparison import Mismatch, compare
from service.cli.verify.game import Report, fetch_game
from service.engine.bobing.game import BoBing
from service.engine.game import Game
from service.engine.playoff.game import Playoff
from service.party.best_rolls import ChampionRoll, best_rolls
from service.party.party import table_title
from service.party.reader import FRESH_SECONDS
from service.party.snapshot import TableSnapshot
from service.referee.record import unstored_record

_MAX_LISTED = 10


def fetch_party(api: Client, party_id: str) -> Json:
    """Reads the overview first, so that each game's log reaches at least as far as it does."""
    time.sleep(FRESH_SECONDS)  # A cached overview could be older than the party's last move.
    party = api.get(f"/parties/{party_id}")
    ids = _game_ids(party)
    games = {game_id: fetch_game(api, game_id) for game_id in progress(ids, len(ids))}
    return {"party": party, "games": games}


def verify_party(record: Json, noted: str | None) -> Report:
    party, records = record["party"], record["games"]
    games = [records[game_id]["game"] for game_id in _game_ids(party)]
    if noted and not any(replay.has_commitment(game, noted) for game in games):
        raise Mismatch("No game of this party has the commitment that you noted.")
    _check(party, records)

    moves, places = sum(game["seq"] for game in games), plural(len(party["tables"]), "table")
    places += " and the playoff" if party["playoff"] else ""
    checked = f"All {moves:,} moves at {places}, their results and the overview"
    checked += " follow from the rules"
    if party["source"] == "table":
        return Report([f"OK. {checked}. The dice were real, so they are taken as typed in."])
    if secret := [table_title(g["table"]) for g in games if not g["fairness"]["server_seed"]]:
        playing = ", ".join(_abridged(secret, "and {} more"))
        lines = [f"UNFINISHED. {checked}. Verify again at the end.", f"Still playing: {playing}."]
        return Report(lines, is_unfinished=True)
    return Report([f"OK. {checked} and the committed seeds."])


def _check(party: Json, records: Json) -> None:
    """Raises a Mismatch that names every wrong table, each with its first fault."""
    tables, faults = [], []
    # The overview does not say at which move the playoff was, so any of its states may be meant.
    playoff_statuses = {(True, True)}
    try:
        if game_id := party["playoff"]:
            states = _states(party, records, Playoff, game_id, None)
            playoff_statuses = {(state.finished, state.final) for state in states}
    except Mismatch as mismatch:
        faults.append(f"{table_title(None)}: {mismatch}")
    for row in progress(party["tables"], len(party["tables"])):
        try:
            tables.append(_checked_table(party, records, row))
        except Mismatch as mismatch:
            faults.append(f"{table_title(row['table'])}: {mismatch}")
    if faults:
        raise Mismatch(*_abridged(faults, "And {} more tables."))

    def times(rolls: list[ChampionRoll]) -> list[int]:
        events = (records[table.record.id]["events"][roll.seq - 1] for table, roll in rolls)
        return [int(datetime.fromisoformat(event["at"]).timestamp()) for event in events]

    best = [views.best_roll(roll, "en", in_full=True) for roll in best_rolls(tables, times)]
    compare("The overview", {"best": best}, party)
    all_finished = all(table.game.finished for table in tables)
    all_final = all(table.game.final for table in tables)
    possible = {(all_finished and ended, all_final and final) for ended, final in playoff_statuses}
    if (party["status"] == "finished", party["all_final"]) not in possible:
        raise Mismatch("The overview's status or all_final is not that of its games.")


def _checked_table(party: Json, records: Json, row: Json) -> TableSnapshot:
    """Returns the table as it was when the overview was read. Play may have gone on since."""
    label, game_id, seq = row["table"], row["game"], row["seq"]
    then = [state for state in _states(party, records, BoBing, game_id, label) if state.seq == seq]
    if not then:
        raise Mismatch(f"The overview is at move {seq}, which the game does not have.")
    record = replace(unstored_record(then[0]), id=game_id)
    table = TableSnapshot(label, record, cast(BoBing, then[0]), {})
    compare("The overview", views.table_row(table, "en", in_full=True), row)
    return table


def _states(
    party: Json, records: Json, kind: type[Game], game_id: str, label: str | None
) -> Iterator[Game]:
    """Checks that the game belongs to the party, and replays it."""
    game, events, results = (records[game_id][part] for part in ("game", "events", "results"))
    expected = {"id": game_id, "game": kind.name, "party": party["id"], "table": label}
    for field, value in (expected | {"source": party["source"], "rules": party["rules"]}).items():
        if game[field] != value:
            raise Mismatch(f"The game's {field} is not what the overview says.")
    return replay.states(game, events, results)


def _game_ids(party: Json) -> list[str]:
    return [*(row["game"] for row in party["tables"]), *filter(None, [party["playoff"]])]


def _abridged(items: list[str], rest: str) -> list[str]:
    more = len(items) - _MAX_LISTED
    return [*items[:_MAX_LISTED], rest.format(more)] if more > 1 else items
