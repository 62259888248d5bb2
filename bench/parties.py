"""What a party costs: a roll at its table, its own requests as it grows, and its plan."""

import json
import time
from collections.abc import Iterator
from itertools import permutations

from bench import load, stalls
from bench.load import rate, request
from bench.moves import CONNECTIONS, GAMES, as_the_page_rolls
from bench.report import ROUNDS, compared
from bench.rig import ENDLESS, Rig, Table, guests
from service.engine.bobing.patterns import CHAMPION_PATTERNS

SMALL, LARGE = 24, 240
GROWTH_ROUNDS = 7


def roll(rig: Rig) -> Iterator[str]:
    def cost(tables: list[Table]) -> float:
        return 1e6 / rate(rig.port, [as_the_page_rolls(each) for each in tables * 15], CONNECTIONS)

    in_a_party = rig.new_party(GAMES, **ENDLESS).tables
    named = [{"name": guest["name"], "ref": guest["ref"]} for guest in guests(1)]
    alone = [rig.new_table(players=named, **ENDLESS) for _ in range(GAMES)]
    rounds = [(cost(in_a_party), cost(alone)) for _ in range(ROUNDS)]
    ours, lone = map(list, zip(*rounds, strict=True))
    yield compared("A roll at a party's table / at a lone one", ours, lone, "µs", most=1.1)


def growth(rig: Rig) -> Iterator[str]:
    def cost(asked: bytes) -> float:
        began = time.perf_counter()
        if (status := load.ask(rig.port, asked)) not in (200, 201):
            raise RuntimeError(f"{asked[:60]!r} got {status}")
        return 1_000 * (time.perf_counter() - began)

    small, large = _heavy_requests(rig, SMALL), _heavy_requests(rig, LARGE)
    for name in large:
        rounds = [(cost(large[name]), cost(small[name])) for _ in range(GROWTH_ROUNDS)]
        more, fewer = map(list, zip(*rounds, strict=True))
        yield compared(f"Cost of {name} at {LARGE} tables / at {SMALL}", more, fewer, "ms", most=12)
    yield from stalls.behind(
        rig, lambda: ((f"{name} at {LARGE} tables", asked) for name, asked in large.items())
    )


def plan(rig: Rig) -> Iterator[str]:
    """No two plans have the same rules, so no cache helps."""
    rankings = permutations(CHAMPION_PATTERNS)
    rolls = [request("POST", f"{rig.new_game(**ENDLESS)}/roll") for _ in range(GAMES)] * 4
    plans, moves = [], []
    for _ in range(ROUNDS):
        bodies = [{"rules": {"champions": next(rankings)}, "tables": SMALL} for _ in range(20)]
        asked = [request("POST", "/plan", json.dumps(body)) for body in bodies]
        plans.append(1e6 / rate(rig.port, asked, connections=1))
        moves.append(1e6 / rate(rig.port, rolls, CONNECTIONS))
    yield compared("The plan of the standard pool / a roll", plans, moves, "µs", most=50)


def _heavy_requests(rig: Rig, tables: int) -> dict[str, bytes]:
    """The reads are of a party that is played out, and the organiser's, which are never shared."""
    party = rig.new_party(tables)
    plays = [request("POST", f"{each.path}/autoplay", "", each.as_host) for each in party.tables]
    rate(rig.port, plays, CONNECTIONS)
    return {
        "creating a party": request("POST", "/parties", json.dumps({"guests": guests(tables)})),
        "the overview": request("GET", party.path, "", party.as_organiser),
        "the workbook": request("GET", f"{party.path}/results.xlsx", "", party.as_organiser),
    }
