"""What the service counts. Under gunicorn, workers pool their figures in a folder of files.

That folder may be cleaned away or become unwritable, which costs counts and never a reply.
"""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
    values,
)

P = ParamSpec("P")

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10)
_ROOM_BYTES = 1_000_000
_FOLDER = os.environ.get("PROMETHEUS_MULTIPROC_DIR")


class _Meters:
    """One process's meters, in files that bear its id."""

    def __init__(self) -> None:
        if _FOLDER:
            Path(_FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
            if shutil.disk_usage(_FOLDER).free < _ROOM_BYTES:
                raise OSError("On a full disk, writing to a mapped file would kill the process")
            pid = os.getpid()
            values.close_all_multiprocess_files()
            values.ValueClass = values.MultiProcessValue(lambda: pid)
        own: dict[str, Any] = {"registry": None if _FOLDER else REGISTRY}
        route = ["method", "route"]
        self.requests = Counter("jinhua_requests", "Requests answered.", [*route, "status"], **own)
        self.latency = Histogram(
            "jinhua_request_seconds", "Time until a reply starts.", route, buckets=_BUCKETS, **own
        )
        self.moves = Counter("jinhua_moves", "Events stored.", ["game"], **own)
        self.conflicts = Counter(
            "jinhua_conflicts", "Commits that another process forestalled.", **own
        )
        self.store_errors = Counter("jinhua_store_errors", "Calls to Redis that failed.", **own)
        self.viewers = Gauge(
            "jinhua_open_streams", "Open streams and waits.", multiprocess_mode="livesum", **own
        )
        self.labelled = cache(lambda meter, *labels: meter.labels(*labels))


_meters = cache(_Meters)


def _at_best(record: Callable[P, None]) -> Callable[P, None]:
    @wraps(record)
    def try_to(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            return record(*args, **kwargs)
        except OSError:
            return None

    return try_to


@_at_best
def count_request(method: str, route: str, status: int, seconds: float) -> None:
    meters = _meters()
    meters.labelled(meters.requests, method, route, status).inc()
    meters.labelled(meters.latency, method, route).observe(seconds)


@_at_best
def count_moves(game: str, moves: int) -> None:
    _meters().labelled(_meters().moves, game).inc(moves)


@_at_best
def count_conflict() -> None:
    _meters().conflicts.inc()


@_at_best
def count_store_error() -> None:
    _meters().store_errors.inc()


@_at_best
def show_viewers(viewers: int) -> None:
    _meters().viewers.set(viewers)


@_at_best
def keep_files() -> None:
    """If this process's files have been removed, count on in new ones."""
    kinds = ("counter", "gauge_livesum")
    if _FOLDER and not all(Path(_FOLDER, f"{kind}_{os.getpid()}.db").exists() for kind in kinds):
        _meters.cache_clear()
    _meters()


def exposition() -> bytes:
    keep_files()
    if not _FOLDER:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    with suppress(ValueError, OSError):  # it has no folder, or a file has just gone
        multiprocess.MultiProcessCollector(registry)
        return generate_latest(registry)
    return b""
