"""The jobs that take in a whole campaign: their time, their memory, and Redis's slowest command."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

import click
import httpx

from bench.campaign.fill import Campaign
from bench.report import verdict
from bench.rig import Rig

MOST_MS, MOST_MB, MOST_GROWTH = 50, 1_000, 1.3


class Cost(NamedTuple):
    events: int
    seconds: float
    peak_mb: float | None  # It is None for a job that reads no log.
    slowest_ms: float
    slowest: str


def run_all(rig: Rig, campaign: Campaign) -> Iterator[tuple[str, Cost]]:
    """Leaves the campaign deleted. A backup takes all of Redis, so any other must be small."""
    headers = {"Authorization": f"Bearer {campaign.token}"}
    backup, url = rig.store.folder / f"{campaign.id}.jinhua", rig.http.base_url.join(campaign.path)

    def send(method: str, route: str, **options: Any) -> httpx.Response:
        reply = rig.http.request(method, campaign.path + route, headers=headers, **options)
        return reply.raise_for_status()

    def end() -> None:
        send("POST", "/end", json={"force": True})

    def delete() -> None:
        send("DELETE", "?force=true")
        while cast(dict[str, int], rig.redis.info("memory"))["lazyfree_pending_objects"]:
            time.sleep(0.05)

    events = send("GET", "").json()["seq"] + 1
    yield "Ending", _cost(rig, events, end)
    with rig.another(workers=1) as fresh:
        yield "The CSV", _cost(rig, events, lambda: _export(fresh, campaign, headers))
    yield "verify", _cost(rig, events, lambda: _jinhua(rig, "verify", url))
    yield "backup", _cost(rig, events, lambda: _jinhua(rig, "backup", backup))
    yield "Deleting", _cost(rig, events, delete)
    yield "restore", _cost(rig, events, lambda: _jinhua(rig, "restore", backup))
    if send("GET", "").json()["seq"] != events:
        raise click.ClickException("The restored campaign lacks some events.")
    delete()
    backup.unlink()


def report(name: str, cost: Cost, tenth: Cost) -> Iterator[str]:
    slowest = f"{cost.slowest} at {cost.slowest_ms:.1f} ms" if cost.slowest else "under 1 ms"
    yield (
        f"{name}: {cost.seconds:,.2f} s. Redis's slowest command: {slowest}, "
        f"target {MOST_MS} {verdict(cost.slowest_ms <= MOST_MS)}"
    )
    if (peak := cost.peak_mb) is not None:
        growth = (cost.seconds / cost.events) / (tenth.seconds / tenth.events)
        yield f"  Peak memory: {peak:.0f} MB, target {MOST_MB} {verdict(peak < MOST_MB)}"
        yield (
            f"  Time for an event, of {cost.events:,} / of {tenth.events:,}: {growth:.2f}, "
            f"target {MOST_GROWTH} {verdict(growth <= MOST_GROWTH)}"
        )


def _cost(rig: Rig, events: int, job: Callable[[], float | None]) -> Cost:
    """`job` may return its peak memory."""
    rig.redis.config_set("slowlog-log-slower-than", 1_000)
    rig.redis.config_set("slowlog-max-len", 1_000_000)
    rig.redis.slowlog_reset()
    began, peak_mb = time.perf_counter(), job()
    seconds = time.perf_counter() - began
    logged = rig.redis.slowlog_get(-1)
    slow = [(each["duration"] / 1_000, each["command"].split()[0].decode()) for each in logged]
    return Cost(events, seconds, peak_mb, *max(slow, default=(0.0, "")))


def _export(rig: Rig, campaign: Campaign, headers: dict[str, str]) -> float:
    """Returns the peak memory of the server's one worker. It needs Linux's /proc."""
    won = sum(each["won"] for each in rig.http.get(campaign.path).json()["prizes"].values())
    with rig.http.stream("GET", f"{campaign.path}/results.csv", headers=headers) as reply:
        lines = sum(piece.count(b"\n") for piece in reply.raise_for_status().iter_bytes())
    if lines <= won:
        raise click.ClickException(f"The CSV has {lines:,} lines for {won:,} prizes.")
    (worker,) = Path(f"/proc/{rig.master_pid}/task/{rig.master_pid}/children").read_text().split()
    (peak_kb,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{worker}/status").read_text())
    return int(peak_kb) * 1_024 / 1e6


def _jinhua(rig: Rig, *words: object) -> float:
    """Returns the command's peak memory. Linux counts it as at least that of this process."""
    command = [str(each) for each in (Path(sys.executable).with_name("jinhua"), *words)]
    env = {name: value for name, value in os.environ.items() if not name.startswith("JINHUA_")}
    env |= {"REDIS_URL": rig.store.url, "no_proxy": "127.0.0.1"}
    with subprocess.Popen(command, env=env, stdout=sys.stderr) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"jinhua {words[0]} failed.")
    return usage.ru_maxrss * 1_024 / 1e6
