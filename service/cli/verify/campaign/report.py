"""Checks a campaign's record, or one player's part of it, and says what that has shown."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from service.cli.client import ApiError, Json
from service.cli.terminal import plural
from service.cli.verify.campaign import record
from service.cli.verify.campaign.replay import PlayerReplay, Replay
from service.cli.verify.comparison import Mismatch, compare
from service.cli.verify.game import Report
from service.cli.verify.replay import has_commitment
from service.engine.chance import commitment

_SHOWN_RANKS = 3
_NOT_SHOWN = (
    "One player's events cannot show whether the stock had run out, whether the campaign was "
    "still open, the player's rank, or that their latest events are all here. Leave out --player "
    "to check those."
)


def verify_campaign(pages: Iterator[Json], noted: str | None, player_id: str | None) -> Report:
    head = next(pages)
    campaign, pages = head["campaign"], record.with_progress(head, pages, "checked")
    seed, remarks = _revealed_seed(campaign, noted), []
    if player_id := player_id or head.get("player_id"):
        lines, checked = _check_player(PlayerReplay(campaign, seed), player_id, pages)
        remarks.append(_NOT_SHOWN)
    else:
        replay = Replay(campaign, seed)
        lines, checked = _check_all(replay, campaign, head["results"], pages)
        remarks += _discretion(replay)
    if campaign["source"] == "seeded":
        remarks.append("Whoever made this campaign chose its seed, and could choose their dice.")
    verdict = (
        f"OK. {checked} follow from the rules and the committed seed."
        if seed
        else f"UNFINISHED. {checked} follow from the rules, but the seed is still secret. "
        "Note the commitment, and verify again at the end to check the dice."
    )
    lines += [f"Commitment: {campaign['fairness']['commitment']}", verdict, *remarks]
    return Report(lines, is_unfinished=not seed)


def _revealed_seed(campaign: Json, noted: str | None) -> bytes | None:
    if noted and not has_commitment(campaign, noted):
        raise Mismatch("The campaign's commitment is not the one that you noted.")
    revealed = campaign["fairness"]["server_seed"]
    if bool(revealed) != campaign["final"]:
        raise Mismatch("The seed must be revealed when the campaign is final, and not before.")
    seed = bytes.fromhex(revealed) if revealed else None
    if seed and commitment(seed) != campaign["fairness"]["commitment"]:
        raise Mismatch("The revealed seed is not the one that was committed to.")
    return seed


def _check_all(
    replay: Replay, campaign: Json, results: Json, pages: Iterator[Json]
) -> tuple[list[str], str]:
    """Returns the lines to print, and the words for what it has checked."""
    if not 0 <= campaign["seq"] <= results["seq"]:
        raise Mismatch("The ranking is older than the campaign, which was read before it.")
    if not campaign["seq"]:
        replay.check_campaign(campaign)
    rows: Iterable[Json] = results["players"]
    for page in pages:
        if "players" in page:
            rows = chain(rows, page["players"], (row for each in pages for row in each["players"]))
            break
        for event in page["events"]:
            replay.play(event)
            if replay.seq == campaign["seq"]:
                replay.check_campaign(campaign)
    if replay.seq != results["seq"]:
        raise Mismatch(f"The log has {replay.seq:,} events, but should have {results['seq']:,}.")
    total, ids = replay.ranking(None if campaign["final"] else record.FIRST_RANKS)
    compare("The ranking", {"total_players": total}, results)
    _check_ranks(replay, ids, rows)
    leaders = [
        f"{row['rank']}. {_who(row)}: {plural(row['points'], 'point')}"
        for row in results["players"][:_SHOWN_RANKS]
    ]
    events, who = plural(replay.seq, "event"), plural(len(replay.accounts), "player")
    ranks = "the whole ranking" if len(ids) == total else f"the first {len(ids)} ranks"
    return leaders, f"The {events} of {who}, the stock and {ranks}"


def _check_ranks(replay: Replay, ids: list[str], rows: Iterable[Json]) -> None:
    for rank, (player_id, row) in enumerate(zip_longest(ids, rows), 1):
        if player_id is None or row is None:
            fault = "is missing" if row is None else "is one too many"
            raise Mismatch(f"Rank {rank} {fault}: the replay gives {plural(len(ids), 'rank')}.")
        player = replay.accounts[player_id].player
        ours = {
            "rank": rank,
            "player_id": player_id,
            "points": player.points,
            "rolls": player.rolls,
        }
        if not ours.items() <= row.items():
            compare(f"Rank {rank}", ours, row)


def _check_player(replay: Replay, player_id: str, pages: Iterator[Json]) -> tuple[list[str], str]:
    """Its lines list the rolls, for the player to compare with those that they saw."""
    lines, latest = [], None
    for event in (each for page in pages for each in page.get("events", ())):
        if event.get("player_id") == player_id:
            replay.play(latest := event)
            if event["type"] == "roll":
                dice = " ".join(map(str, event["dice"]))
                salt = f", salt {event['salt']}" if event["salt"] else ""
                lines.append(f"{event['number']}. {event['at']}  {dice}  {event['outcome']}{salt}")
    if not latest:
        raise ApiError(f"This record has no event of a player with the id {player_id}.")
    points = plural(replay.accounts[player_id].player.points, "point")
    return lines, f"The {plural(len(lines), 'roll')} and {points} of {_who(latest)}"


def _discretion(replay: Replay) -> list[str]:
    """Names what the operator chose to do, which no rule can judge."""
    counts = replay.counts
    made = [plural(counts[t], t) for t in ("grant", "ban", "restock", "change") if counts[t]]
    made += ["an end while it was still open"] * replay.ended_early
    return [f"The log cannot show whether these were fair: {', '.join(made)}."] if made else []


def _who(player: Json) -> str:
    return f"{player['name']} ({player['player_id']})" if player["name"] else player["player_id"]
