"""`python -m bench campaign`: fills one large campaign, and takes every measure of it."""

import resource
import time
from collections.abc import Iterator
from typing import cast

import click

from bench.campaign import jobs, play
from bench.campaign.fill import filled
from bench.report import ROUNDS
from bench.rig import Rig, rig

_FEW_PLAYERS = 1_000


@click.command(context_settings={"show_default": True})
@click.option("--players", type=click.IntRange(_FEW_PLAYERS), default=1_000_000)
@click.option("--rolls-each", type=click.IntRange(1, 100), default=5)
@click.option("--rounds", type=click.IntRange(1), default=ROUNDS, help="The rounds of each ratio.")
def campaign(players: int, rolls_each: int, rounds: int) -> None:
    """Fill a campaign, play it, and then end, export, verify, back up, delete and restore it.

    It needs Linux. At the default size it takes about 4 GB of memory and 5 GB of disk.
    """
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * play.VIEWERS), hard))
    with rig() as bench:
        for line in _measure(bench, players, rolls_each, rounds):
            print(line, flush=True)


def _measure(rig: Rig, players: int, rolls_each: int, rounds: int) -> Iterator[str]:
    tenth = dict(jobs.run_all(rig, filled(rig, players // 10, rolls_each)))

    began, memory_before = time.perf_counter(), _used_memory(rig)
    large = filled(rig, players, rolls_each)
    seconds = time.perf_counter() - began
    yield f"Filled {players:,} players and {large.rolls:,} rolls in {seconds:.0f} s"
    yield from play.memory(rig, large, _used_memory(rig) - memory_before)

    small = filled(rig, _FEW_PLAYERS, rolls_each)
    yield from play.growth(rig, large, small, rounds)
    yield from play.throughput(rig, large, rounds)

    for name, cost in jobs.run_all(rig, large):
        yield from jobs.report(name, cost, tenth[name])


def _used_memory(rig: Rig) -> int:
    return cast(dict[str, int], rig.redis.info("memory"))["used_memory"]
