"""Checks each game of a party, and that its overview, finalists and sheet agree with them."""

import time
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, TypeVar, cast

from msgspec.structs import replace

from service.api.party import views
from service.cli.client import ApiError, Client, Json
from service.cli.terminal import plural, progress
from service.cli.verify import replay
from service.cli.verify.comparison import Mismatch, compare
from service.cli.verify.game import Report, fetch_game
from service.cli.verify.party.finalists import check_finalists
from service.cli.verify.party.sheet import sheet_faults
from service.engine.bobing.game import BoBing
from service.engine.game import Game
from service.engine.playoff.game import Playoff
from service.party.best_rolls import ChampionRoll, best_rolls
from service.party.party import table_title
from service.party.reader import FRESH_SECONDS
from service.party.snapshot import TableSnapshot
from service.referee.record import unstored_record

_MAX_LISTED = 10

G = TypeVar("G", bound=Game)


class _Replayed(NamedTuple):
    tables: dict[str, dict[int, BoBing]]  # Each has the states that the overview names, by `seq`.
    playoff: list[Playoff]  # It has every state.


def fetch_party(api: Client, party_id: str, *, with_sheet: bool) -> Json:
    """Reads the overview first, so that each game's log reaches at least as far as it does."""
    if not with_sheet:
        time.sleep(FRESH_SECONDS)  # The public's cached overview could be older than the last move.
    party = api.get(path := f"/parties/{party_id}")
    ids = _game_ids(party)
    games = {game_id: fetch_game(api, game_id) for game_id in progress(ids, len(ids))}
    if any(each["game"].get("run") != party.get("run") for each in games.values()):
        raise ApiError("The party was reset while it was being read. Try again.")
    if not with_sheet:
        return {"party": party, "games": games}
    sheet, playoff = api.get(f"{path}/results"), party["playoff"]
    # The sheet names no `seq`, so nothing may have moved. A hand-out changes only the revision.
    if api.get(path) | {"revision": party["revision"]} != party or (
        playoff and api.get(f"/games/{playoff}")["seq"] != games[playoff]["game"]["seq"]
    ):
        raise ApiError("The party changed while it was being read. Check its sheet in a pause.")
    return {"party": party, "games": games, "sheet": sheet}


def verify_party(record: Json, noted: str | None) -> Report:
    party, records = record["party"], record["games"]
    games = [records[game_id]["game"] for game_id in _game_ids(party)]
    if noted and not any(replay.has_commitment(game, noted) for game in games):
        raise Mismatch("No game of this party has the commitment that you noted.")
    tables, playoff = _check(party, records)
    notes = check_finalists(party, tables, playoff) if playoff else []
    if "sheet" in record:
        now = {row["table"]: tables[row["table"]][row["seq"]] for row in party["tables"]}
        if faults := [*sheet_faults(record["sheet"], party, now, playoff[-1] if playoff else None)]:
            raise Mismatch(*_abridged(faults, "And {} more faults in the sheet."))
        guests = plural(len(record["sheet"]["guests"]), "guest")
        notes += [f"The sheet is right for all {guests}, the groups, the tables and the sums."]

    moves, places = sum(game["seq"] for game in games), plural(len(party["tables"]), "table")
    places += " and the playoff" if party["playoff"] else ""
    checked = f"All {moves:,} moves at {places}, their results and the overview"
    checked += " follow from the rules"
    if party["source"] == "table":
        real = "The dice were real, so they are taken as typed in."
        return Report([f"OK. {checked}. {real}", *notes])
    if secret := [table_title(g["table"]) for g in games if not g["fairness"]["server_seed"]]:
        playing = ", ".join(_abridged(secret, "and {} more"))
        lines = [f"UNFINISHED. {checked}. Verify again at the end.", f"Still playing: {playing}."]
        return Report([*lines, *notes], is_unfinished=True)
    return Report([f"OK. {checked} and the committed seeds.", *notes])


def _check(party: Json, records: Json) -> _Replayed:
    """Raises a Mismatch that names every wrong table, each with its first fault."""
    sent_at = {each["table"]: each["seq"] for each in party.get("sent") or ()}
    tables, states, playoff, faults = [], {}, [], []
    try:
        if game_id := party["playoff"]:
            playoff = list(_states(party, records, Playoff, game_id, None))
    except Mismatch as mismatch:
        faults.append(f"{table_title(None)}: {mismatch}")
    for row in progress(party["tables"], len(party["tables"])):
        label, wanted = row["table"], (row["seq"], sent_at.get(row["table"]))
        try:
            replayed = _states(party, records, BoBing, row["game"], label)
            states[label] = {state.seq: state for state in replayed if state.seq in wanted}
            tables.append(_checked_table(row, states[label].get(row["seq"])))
        except Mismatch as mismatch:
            faults.append(f"{table_title(label)}: {mismatch}")
    if faults:
        raise Mismatch(*_abridged(faults, "And {} more tables."))

    def times(rolls: list[ChampionRoll]) -> list[int]:
        events = (records[table.record.id]["events"][roll.seq - 1] for table, roll in rolls)
        return [int(datetime.fromisoformat(event["at"]).timestamp()) for event in events]

    best = [views.best_roll(roll, "en", in_full=True) for roll in best_rolls(tables, times)]
    compare("The overview", {"best": best}, party)
    all_finished = all(table.game.finished for table in tables)
    all_final = all(table.game.final for table in tables)
    # The overview does not say at which move the playoff was, so any of its states may be meant.
    statuses = {(state.finished, state.final) for state in playoff} or {(True, True)}
    possible = {(all_finished and ended, all_final and final) for ended, final in statuses}
    if (party["status"] == "finished", party["all_final"]) not in possible:
        raise Mismatch("The overview's status or all_final is not that of its games.")
    return _Replayed(states, playoff)


def _checked_table(row: Json, game: BoBing | None) -> TableSnapshot:
    """`game` is the table as it was when the overview was read. Play may have gone on since."""
    if not game:
        raise Mismatch(f"The overview is at move {row['seq']}, which the game does not have.")
    table = TableSnapshot(row["table"], replace(unstored_record(game), id=row["game"]), game, {})
    compare("The overview", views.table_row(table, "en", in_full=True), row)
    return table


def _states(
    party: Json, records: Json, kind: type[G], game_id: str, label: str | None
) -> Iterator[G]:
    """Checks that the game belongs to the party, and replays it."""
    game, events, results = (records[game_id][part] for part in ("game", "events", "results"))
    expected = {"id": game_id, "game": kind.name, "party": party["id"], "table": label}
    expected |= {"source": party["source"], "rules": party["rules"], "run": party.get("run")}
    for field, value in expected.items():
        if game.get(field) != value:
            raise Mismatch(f"The game's {field} is not what the overview says.")
    return cast(Iterator[G], replay.states(game, events, results))


def _game_ids(party: Json) -> list[str]:
    return [*(row["game"] for row in party["tables"]), *filter(None, [party["playoff"]])]


def _abridged(items: list[str], rest: str) -> list[str]:
    more = len(items) - _MAX_LISTED
    return [*items[:_MAX_LISTED], rest.format(more)] if more > 1 else items
