"""What it costs that ten phones see each roll, by the view's stream."""

import os
import selectors
import socket
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import cast

from bench import load
from bench.moves import CONNECTIONS, GAMES, ROLLS_EACH
from bench.report import ROUNDS, compared
from bench.rig import Rig


def measure(rig: Rig) -> Iterator[str]:
    rounds = [
        (_cpu_of_a_roll(rig, watched=True), _cpu_of_a_roll(rig, False)) for _ in range(ROUNDS)
    ]
    watched, unwatched = map(list, zip(*rounds, strict=True))
    yield compared(
        "CPU of a roll that ten phones see / unwatched", watched, unwatched, "µs", most=4
    )


def _cpu_of_a_roll(rig: Rig, watched: bool) -> float:
    """Each table's phones have its roll before its next, so no view serves two."""
    tables = [rig.new_table(rules={"sweep": "none"}) for _ in range(GAMES)]
    rolls = [load.request("POST", f"{table.path}/roll", "", table.as_host) for table in tables]
    with ExitStack() as opened, selectors.DefaultSelector() as phones:
        for table in tables if watched else ():
            for token in table.as_seats:
                phone = opened.enter_context(load.connect(rig.port))
                phone.sendall(load.request("GET", f"{table.path}/view", "", token, load.STREAM))
                phones.register(phone, selectors.EVENT_READ)
        _await_views(phones, 0)
        lines = [opened.enter_context(load.connect(rig.port)) for _ in range(CONNECTIONS)]
        began = _cpu_seconds(rig)
        for seq in range(1, ROLLS_EACH + 1):
            load.drive(lines, rolls)
            _await_views(phones, seq)
        return 1e6 * (_cpu_seconds(rig) - began) / (GAMES * ROLLS_EACH)


def _await_views(phones: selectors.BaseSelector, seq: int) -> None:
    waiting = len(phones.get_map())
    while waiting:
        for key in load.ready(phones):
            waiting -= load.receive(cast(socket.socket, key.fileobj)).count(b"id: %d\n" % seq)


def _cpu_seconds(rig: Rig) -> float:
    """Of the workers and Redis. It needs Linux's /proc."""
    redis_pid = cast(dict[str, int], rig.redis.info("server"))["process_id"]
    workers = Path(f"/proc/{rig.master_pid}/task/{rig.master_pid}/children").read_text().split()
    stats = [
        Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in (redis_pid, *workers)
    ]
    return sum(int(ticks) for each in stats for ticks in each.split()[11:13]) / os.sysconf(
        "SC_CLK_TCK"
    )
