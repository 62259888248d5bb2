"""What the service counts. Under gunicorn, the figures are summed over its workers."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

REQUESTS = Counter("jinhua_requests", "Requests answered.", ["method", "route", "status"])
LATENCY = Histogram(
    "jinhua_request_seconds",
    "Time until a reply starts.",
    ["method", "route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10),
)
MOVES = Counter("jinhua_moves", "Events stored.", ["game"])
CONFLICTS = Counter("jinhua_conflicts", "Commits that another process forestalled.")
STORE_ERRORS = Counter("jinhua_store_errors", "Calls to Redis that failed.")
STREAMS = Gauge("jinhua_open_streams", "Open streams and waits.", multiprocess_mode="livesum")


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)
    return generate_latest(registry)
