"""Many viewers on many games: does each get every event, how late, and at what memory?"""

import re
import selectors
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from bench import load
from bench.report import verdict
from bench.rig import Rig

GAMES, VIEWERS_EACH, ROLLS_EACH = 100, 10, 20
ROLLS_A_SECOND = 100

_ID = re.compile(rb"id: (\d+)\n")


class Streamed(NamedTuple):
    viewers: int
    complete: int  # those that got every event, once, in order
    median_ms: float
    p99_ms: float
    kb_each: float


def measure(rig: Rig) -> Iterator[str]:
    found = _stream(rig)
    yield (
        f"Streams: {found.complete} of {found.viewers} got every event; delay median "
        f"{found.median_ms:.1f} ms, p99 {found.p99_ms:.1f} ms; {found.kb_each:.0f} KB each"
        f" {verdict(found.complete == found.viewers)}"
    )


def _stream(rig: Rig) -> Streamed:
    games = [rig.new_game(rules={"sweep": "none"}) for _ in range(GAMES)]
    idle_kb = _workers_kb(rig)
    sent_at: dict[tuple[str, int], float] = {}
    delays: list[float] = []
    with ExitStack() as opened, selectors.DefaultSelector() as selector:
        for game in games * VIEWERS_EACH:
            line = opened.enter_context(load.connect(rig.port))
            line.sendall(load.request("GET", f"{game}/stream"))
            line.recv(65_536)
            selector.register(line, selectors.EVENT_READ, (line, game, []))

        def receive(seconds: float) -> None:
            deadline = time.perf_counter() + seconds
            while (left := deadline - time.perf_counter()) > 0:
                for key, _ in selector.select(left):
                    line, game, seen = key.data
                    for seq in map(int, _ID.findall(line.recv(65_536))):
                        seen.append(seq)
                        delays.append(time.perf_counter() - sent_at[game, seq])

        for seq in range(1, ROLLS_EACH + 1):
            for game in games:
                with load.connect(rig.port) as player:
                    sent_at[game, seq] = time.perf_counter()
                    player.sendall(load.request("POST", f"{game}/roll"))
                    receive(1 / ROLLS_A_SECOND)
                    player.recv(65_536)
        receive(1)
        logs = [key.data[2] for key in selector.get_map().values()]
        return Streamed(
            viewers=len(logs),
            complete=logs.count(list(range(1, ROLLS_EACH + 1))),
            median_ms=1_000 * statistics.median(delays),
            p99_ms=1_000 * statistics.quantiles(delays, n=100)[-1],
            kb_each=(_workers_kb(rig) - idle_kb) / len(logs),
        )


def _workers_kb(rig: Rig) -> int:
    rows = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True).splitlines()
    return sum(int(rss) for ppid, rss in map(str.split, rows) if int(ppid) == rig.master_pid)
