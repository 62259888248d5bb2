"""What an action in a game with chips costs, against a roll, early and late in the game."""

import json
import secrets
from collections.abc import Iterator

from bench.load import rate, request
from bench.moves import as_the_page_rolls
from bench.report import ROUNDS, compared
from bench.rig import ENDLESS, SEATS, Rig, Table

_CALLED_ROUNDS = 6


def measure(rig: Rig) -> Iterator[str]:
    def cost(calls: list[bytes]) -> float:
        return 1e6 / rate(rig.port, calls, connections=1)

    def after(hands: int) -> Table:
        table = rig.new_table(game="sanzhang", betting={"chips": 10**6})
        cost([each for _ in range(hands) for each in (_deal(table), *_folds(table))])
        return table

    def action(table: Table) -> float:
        cost([_deal(table)])
        bets = [_act(table, seat, "look") for seat in range(SEATS)]
        bets += [_act(table, seat % SEATS, "call") for seat in range(_CALLED_ROUNDS * SEATS)]
        return cost([*bets, *_folds(table)])

    old, dice = after(999), rig.new_table(**ENDLESS)
    rounds = [
        (action(after(9)), action(old), cost([as_the_page_rolls(dice) for _ in range(80)]))
        for _ in range(ROUNDS)
    ]
    early, late, roll = map(list, zip(*rounds, strict=True))
    yield compared("An action at hand 10 / a roll", early, roll, "µs", most=1.5)
    yield compared("An action at hand 1,000 / a roll", late, roll, "µs", most=1.5)


def _deal(table: Table) -> bytes:
    return request("POST", f"{table.path}/deal", "", table.as_host)


def _folds(table: Table) -> list[bytes]:
    """The last seat wins and deals, so the first always begins."""
    return [_act(table, seat, "fold") for seat in range(SEATS - 1)]


def _act(table: Table, seat: int, action: str) -> bytes:
    headers = f"Idempotency-Key: {secrets.token_hex(16)}", "Accept-Language: en"
    body = json.dumps({"action": action})
    return request("POST", f"{table.path}/act", body, *headers, table.as_seats[seat])
