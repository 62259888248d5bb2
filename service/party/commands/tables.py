"""These commands act on all of a party's tables, or on the party itself."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from service.cooperative import cooperative
from service.engine.bobing import hosting
from service.engine.bobing.hosting import CallLastRound, ChangePrizes
from service.engine.bobing.prizes import Prize
from service.engine.commands import Command, End
from service.engine.playoff.awards import Award, ChangePlaces
from service.engine.refusals import MoveNotAllowed, Refusal
from service.party import runs
from service.party.party import MAX_RUNS, new_organiser_token
from service.party.receipt import Receipt, Refused
from service.party.refusals import TablesNotReady
from service.party.transaction import Transaction
from service.phrase import Phrase

_STILL_PLAYING = Phrase(
    'Still playing: table {tables}. Wait for them, or end them now with "force": true.',
    '{tables} 桌还在进行。请等它们结束，或用 "force": true 立即结束。',
)
_COUNTS_FIXED = Phrase(
    "Counts change at every table or at none, and they cannot at table {tables}, where a roll "
    "stands or the result is final. Undo those rolls or reset the party, or leave out the counts.",
    "奖品数量必须各桌一起改，而 {tables} 桌已有有效的掷骰或已确认结果。"
    "请撤销那些掷骰或把活动清零，或者不改数量。",
)


def change_prizes(
    transaction: Transaction,
    changes: Mapping[str, Mapping[str, Any]],
    places: tuple[Award, ...] | None = None,
) -> Receipt:
    if places is not None and places != transaction.party.places:
        if transaction.party.playoff:
            transaction.draft(None).play(ChangePlaces(places=places))
        transaction.party = replace(transaction.party, places=places)
    if not changes:
        return Receipt()
    if transaction.half_done:
        return _finish_change_of_prizes(transaction, changes)
    command, settings = ChangePrizes(changes=changes), transaction.party.settings
    prizes = {**settings.prizes, **hosting.change(settings.prizes, command).prizes}
    tables = transaction.before.tables
    if games := [table.game for table in tables.values()]:
        hosting.check_prizes(prizes, settings.rules, max(games, key=lambda game: len(game.players)))
    transaction.party = replace(transaction.party, settings=replace(settings, prizes=prizes))
    receipt = _play_at_each(transaction, tables, command)
    if blocking := [
        each
        for each in receipt.refused
        if hosting.change(tables[each.table].game.prizes.tiers, command).changes_a_count
    ]:
        raise _counts_refused(blocking)
    return receipt


def call_last_round(transaction: Transaction, cancel: bool) -> Receipt:
    playing = [each.label for each in transaction.before.tables.values() if not each.game.finished]
    if transaction.half_done:
        playing = [each for each in playing if bool(transaction.table(each).last_round) == cancel]
    return _play_at_each(transaction, playing, CallLastRound(cancel=cancel))


def end(transaction: Transaction, force: bool) -> Receipt:
    tables = transaction.before.tables.values()
    playing = [table.label for table in tables if table.game.position().next_up]
    if playing and not force:
        raise TablesNotReady(_STILL_PLAYING, playing)
    return _play_at_each(transaction, [each.label for each in tables if not each.game.final], End())


def reset(transaction: Transaction) -> None:
    if (run := transaction.party.run + 1) > MAX_RUNS:
        raise MoveNotAllowed(
            f"A party has at most {MAX_RUNS} runs. Make a new party from its setup.",
            f"连彩排在内最多 {MAX_RUNS} 个场次，不能再清零。请用它的设置另建一场活动。",
        )
    transaction.other_writes.append(runs.write_of(transaction.before))
    if transaction.party.playoff:
        transaction.delete_game(None, keep_log=True)
    transaction.party = replace(transaction.party, run=run)
    for label in cooperative(transaction.before.tables):
        _restart(transaction, label)
    for guest in transaction.before.guests.values():
        if guest.collected:
            transaction.put(replace(guest, collected=None))


def set_addresses(transaction: Transaction, addresses: Mapping[str, str | None]) -> None:
    transaction.party = replace(transaction.party, **addresses)


def replace_token(transaction: Transaction) -> Receipt:
    token = new_organiser_token()
    transaction.party = replace(transaction.party, organiser=token, has_original_token=False)
    return Receipt(token=token)


def _finish_change_of_prizes(
    transaction: Transaction, changes: Mapping[str, Mapping[str, Any]]
) -> Receipt:
    """Format 2 changed the party first, and a later command may have changed it again."""

    def fields_of(prizes: Mapping[str, Prize]) -> dict[str, dict[str, Any]]:
        return {tier: {f: getattr(prizes[tier], f) for f in changes[tier]} for tier in changes}

    wanted, tables = fields_of(transaction.party.settings.prizes), transaction.before.tables
    behind = [label for label in tables if fields_of(tables[label].game.prizes.tiers) != wanted]
    return _play_at_each(transaction, behind, ChangePrizes(changes=wanted))


def _restart(transaction: Transaction, label: str) -> None:
    """The table keeps its seats, their order and its tokens."""
    party = transaction.party
    record, commit, _ = transaction.before.loaded[party.tables[label]]
    assert record.member
    vacated, former = record.member.vacated, record.state
    players = tuple(each._replace(away=each.seat in vacated) for each in former.players)
    # The seats may share a ref after a merge, which a new game would refuse.
    game = party.settings.new_game([each._replace(ref=None) for each in players])
    opening = replace(
        record,
        state=replace(game, players=players, claimed=former.claimed).with_first_turn(),
        server_seed=secrets.token_hex(32),
        deadline_ms=None,
        time_outs=0,
        timer_paused=False,
        member=replace(record.member, run=party.run, played_at=None),
    )
    transaction.start_log(label, opening, commit)


def _play_at_each(transaction: Transaction, labels: Iterable[str], command: Command) -> Receipt:
    """Passes over the tables that refuse."""
    refused = []
    for label in cooperative(labels):
        try:
            transaction.draft(label).play(command)
        except Refusal as refusal:
            del transaction.drafts[label]
            refused.append(Refused(label, refusal.code, refusal.phrase))
    return Receipt(refused=tuple(refused))


def _counts_refused(blocking: list[Refused]) -> TablesNotReady:
    template = _COUNTS_FIXED
    if too_small := [each for each in blocking if each.code == "invalid_request"]:
        blocking, (en, zh) = too_small, too_small[0].said
        template = Phrase(f"At table {{tables}}: {en}", f"{{tables}} 桌：{zh}")
    return TablesNotReady(template, [each.table for each in blocking])
