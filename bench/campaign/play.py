"""What a large campaign costs while it is played."""

import json
import secrets
import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle
from threading import Event
from typing import cast

from bench import load
from bench.campaign.fill import Campaign, customer, new_salt
from bench.load import rate, request
from bench.moves import CONNECTIONS
from bench.report import compared, verdict
from bench.rig import Rig
from service.store.keys import campaign_keys

VIEWERS, POLL_SECONDS = 1_000, 3

_ROLLS = 1_500
_MEMORY_SAMPLES = 10_000


def memory(rig: Rig, campaign: Campaign, grown: int) -> Iterator[str]:
    """`grown` is what filling the campaign added to all of Redis's memory."""
    keys = campaign_keys(campaign.id)
    size = {key: cast(int, rig.redis.memory_usage(key, _MEMORY_SAMPLES)) for key in keys}
    for name, total, count, target in (
        ("a roll, with its voucher", size[keys.log] + size[keys.vouchers], campaign.rolls, 250),
        (
            "a player, with their rank",
            size[keys.players] + size[keys.ranking],
            campaign.players,
            400,
        ),
    ):
        met = verdict((each := total / count) <= target)
        yield f"Redis memory for {name}: {each:.0f} bytes, target {target} {met}"
    yield (
        f"Redis memory for a retry record: {size[keys.retries] / campaign.rolls:.0f} bytes, which "
        f"is {size[keys.retries] / sum(size.values()):.0%} of the keys' "
        f"{sum(size.values()) / 1e6:,.0f} MB. Redis grew by {grown / 1e6:,.0f} MB."
    )


def growth(rig: Rig, large: Campaign, small: Campaign, rounds: int) -> Iterator[str]:
    def cost(campaign: Campaign, make: Callable[[Campaign], bytes]) -> float:
        return 1e6 / rate(rig.port, [make(campaign) for _ in range(150)], connections=1)

    # Rolls come last, since they lengthen the small campaign's records.
    for name, make in (
        ("a player's record", _record),
        ("the ranking", _ranking),
        ("a roll", _roll),
    ):
        costs = [(cost(large, make), cost(small, make)) for _ in range(rounds)]
        ours, base = map(list, zip(*costs, strict=True))
        title = f"Cost of {name} with {large.players:,} players / with {small.players:,}"
        yield compared(title, ours, base, "µs", most=1.3)


def throughput(rig: Rig, campaign: Campaign, rounds: int) -> Iterator[str]:
    bare, alone, watched = [], [], []
    with rig.another("bench.baseline") as baseline:
        for _ in range(rounds):
            bare.append(rate(baseline.port, [request("POST", "/count")] * _ROLLS, CONNECTIONS))
            alone.append(rate(rig.port, [_roll(campaign) for _ in range(_ROLLS)], CONNECTIONS))
            rolls = [_roll(campaign) for _ in range(_ROLLS)]
            with _viewers(rig, campaign):
                watched.append(rate(rig.port, rolls, CONNECTIONS))
    yield compared("Rolls with key and salt / bare route", alone, bare, "a second", least=0.4)
    yield compared(f"Rolls with {VIEWERS:,} viewers / none", watched, alone, "a second", least=0.7)


def _roll(campaign: Campaign) -> bytes:
    player, name = customer(secrets.randbelow(campaign.players))
    body = json.dumps({"player": player, "name": name, "salt": new_salt()})
    key = f"Idempotency-Key: {secrets.token_hex(16)}"
    return request("POST", f"{campaign.path}/roll", body, key, campaign.as_operator)


def _record(campaign: Campaign) -> bytes:
    player, _ = customer(secrets.randbelow(campaign.players))
    return request("GET", f"{campaign.path}/player?player={player}", "", campaign.as_operator)


def _ranking(campaign: Campaign) -> bytes:
    return request("GET", f"{campaign.path}/results")


@contextmanager
def _viewers(rig: Rig, campaign: Campaign) -> Iterator[None]:
    """They poll as the ranking page does, evenly spread. None waits for another's reply."""
    view, stopping = request("GET", f"{campaign.path}/view", "", "Accept-Encoding: gzip"), Event()

    def poll(lines: list[socket.socket]) -> None:
        due_at, unread = time.monotonic(), set[socket.socket]()
        for line in cycle(lines):
            due_at += POLL_SECONDS / VIEWERS
            if stopping.wait(due_at - time.monotonic()):
                break
            if line in unread:
                load.exchange(line, b"")
            line.sendall(view)
            unread.add(line)
        for line in unread:
            load.exchange(line, b"")

    with ExitStack() as opened, ThreadPoolExecutor(1) as pool:
        lines = [opened.enter_context(load.connect(rig.port)) for _ in range(VIEWERS)]
        load.drive(lines, [view] * VIEWERS)  # The workers have then accepted them all.
        polling = pool.submit(poll, lines)
        try:
            yield
        finally:
            stopping.set()
        polling.result()
