"""What an organiser's commands cost as a party grows, and whom they hold up."""

import json
import selectors
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count, cycle
from statistics import median
from typing import cast

from bench import load
from bench.load import request
from bench.parties import LARGE, SMALL
from bench.report import ROUNDS, compared, verdict
from bench.rig import ENDLESS, Party, Rig
from service.party.party import MAX_TABLES

LONGEST_WAIT_MS = 250
_ROLLING_CONNECTIONS = 16
_TRIES = 5

_ONE_GUEST: dict[str, tuple[str, Callable[[int], object]]] = {
    "a move": ("move", lambda n: {"ref": f"{n:05}", "table": 1 + (n + 5) % SMALL}),
    "a latecomer": ("guests", lambda n: {"name": f"迟到{n}", "group": "财务部"}),
    "an edit": ("edit-guest", lambda n: {"ref": f"{n:05}", "name": f"陈大川{n}"}),
}
_ALL_TABLES = {
    "a change of prizes": ("PATCH", "prizes", {"yixiu": {"name": "Tea", "value": 6.5}}),
    "end": ("POST", "end", {"force": True}),
    "reset": ("POST", "reset", {}),
}


def growth(rig: Rig) -> Iterator[str]:
    """Every table has rolled, and one of them rolls again before each command."""
    keys = count()

    def cost(party: Party, route: str, body: object, number: int) -> tuple[float, float]:
        table = party.tables[number % SMALL]
        load.ask(rig.port, request("POST", f"{table.path}/roll", "", table.as_host))
        headers = party.as_organiser, f"Idempotency-Key: {next(keys)}"
        asked = request("POST", f"{party.path}/{route}", json.dumps(body), *headers)
        written, began = _bytes_written(rig), time.perf_counter()
        if (status := load.ask(rig.port, asked)) != 200:
            raise RuntimeError(f"{route} got {status}")
        return 1e6 * (time.perf_counter() - began), _bytes_written(rig) - written

    parties = [rig.new_party(tables, **ENDLESS) for tables in (LARGE, SMALL)]
    for party in parties:
        body = json.dumps({"max_moves": 100})
        plays = [request("POST", f"{t.path}/autoplay", body, t.as_host) for t in party.tables]
        load.rate(rig.port, plays, _ROLLING_CONNECTIONS)
    for name, (route, body_of) in _ONE_GUEST.items():
        rounds = [[cost(each, route, body_of(n), n) for each in parties] for n in range(ROUNDS)]
        for index, (what, unit) in enumerate([("Time", "µs"), ("Bytes written", "bytes")]):
            large, small = ([each[side][index] for each in rounds] for side in (0, 1))
            title = f"{what} for {name} at {LARGE} tables / at {SMALL}"
            yield compared(title, large, small, unit, most=3)


def stalls(rig: Rig) -> Iterator[str]:
    party = rig.new_party(MAX_TABLES, **ENDLESS)
    lone = [rig.new_game(**ENDLESS) for _ in range(20)]
    results: dict[str, list[dict[str, float]]] = {name: [] for name in _ALL_TABLES}
    for _ in range(_TRIES):
        for name, (method, route, body) in _ALL_TABLES.items():
            asked = request(method, f"{party.path}/{route}", json.dumps(body), party.as_organiser)
            results[name].append(_worst_waits_ms(rig, party, lone, asked))
    for name, tries in results.items():
        took, own, other = ([each[who] for each in tries] for who in ("command", "own", "other"))
        yield (
            f"{name.capitalize()} at {MAX_TABLES} rolling tables: {median(took):.0f} ms. The worst "
            f"wait of a roll at those was {max(own):.0f} ms, and at another game {max(other):.0f}"
            f" ms, target {LONGEST_WAIT_MS} {verdict(max(other) <= LONGEST_WAIT_MS)}"
        )


def _bytes_written(rig: Rig) -> int:
    return int(cast(dict[str, int], rig.redis.info("persistence"))["aof_current_size"])


def _worst_waits_ms(rig: Rig, party: Party, lone: list[str], command: bytes) -> dict[str, float]:
    """Sends the command once every table has rolled. They roll on until it is answered."""
    own = cycle([request("POST", f"{each.path}/roll", "", each.as_host) for each in party.tables])
    requests = {"own": own, "other": cycle([request("POST", f"{each}/roll") for each in lone])}
    worst, answered = dict.fromkeys(requests, 0.0), 0
    with ExitStack() as opened, selectors.DefaultSelector() as selector:

        def open_line(who: str, asked: bytes) -> None:
            line = opened.enter_context(load.connect(rig.port))
            selector.register(
                line, selectors.EVENT_READ, (line, who, bytearray(), time.perf_counter())
            )
            line.sendall(asked)

        for who in ["own"] * _ROLLING_CONNECTIONS + ["other"] * 4:
            open_line(who, next(requests[who]))
        while "command" not in worst:
            for key in load.ready(selector):
                line, who, reply, sent_at = key.data
                reply += load.receive(line)
                if not (parsed := load.parse(reply)):
                    continue
                # Once the party has ended, its tables rightly refuse.
                if parsed[0] != 200 and not (who == "own" and b'"game_over"' in parsed[1]):
                    raise RuntimeError(reply.decode())
                worst[who] = max(worst.get(who, 0), 1_000 * (time.perf_counter() - sent_at))
                if who in requests:
                    selector.modify(line, key.events, (line, who, bytearray(), time.perf_counter()))
                    line.sendall(next(requests[who]))
                if who == "own" and (answered := answered + 1) == len(party.tables):
                    open_line("command", command)
    return worst
