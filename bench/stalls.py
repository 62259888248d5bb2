"""How long does a roll wait behind the heaviest requests, when one worker has both?"""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import cast

from bench import load
from bench.load import request
from bench.report import verdict
from bench.rig import ENDLESS, Rig

MOST_ROLLS = 150
TRIES = 3

_LONG_NAMES = [{"name": "🥮" * 64, "ref": f"{seat:02}" + "🥮" * 62} for seat in range(17)]
_BODIES = {
    "a body of 80,000 []": ("/games", {"players": [[]] * 80_000}),
    "a body of 80,000 {}": ("/games", {"players": [{}] * 80_000}),
    "a body of 20,000 unknown fields": ("/games", dict.fromkeys(map(str, range(20_000)), 0)),
    "a roll of 250,000 dice": ("/judge/bobing", {"rolls": ["1" * 250_000]}),
    "a hand of 120,000 cards": ("/judge/zhajinhua", {"hands": ["As" * 120_000]}),
    "1,000 rolls to judge": ("/judge/bobing", {"rolls": ["⚀⚃⚃⚂⚄⚅"] * 1_000}),
    "the largest QR code": ("/qr", {"text": "a" * 300}),
}


def measure(rig: Rig) -> Iterator[str]:
    return behind(rig, lambda: _heavy_requests(rig))


def behind(rig: Rig, requests: Callable[[], Iterable[tuple[str, bytes]]]) -> Iterator[str]:
    rolls = [request("POST", f"{rig.new_game(**ENDLESS)}/roll") for _ in range(50)] * 30
    roll_ms = 1_000 / median(load.rate(rig.port, rolls, 32) for _ in range(5))
    waits: dict[str, list[float]] = {}
    for _ in range(TRIES):
        with rig.another(workers=1) as fresh:
            for name, heavy in requests():
                waits.setdefault(name, []).append(_worst_wait_ms(fresh, heavy))
    for name, worst in waits.items():
        in_rolls = median(worst) / roll_ms
        yield (
            f"Worst wait behind {name}: {in_rolls:.0f} rolls ({median(worst):.0f} ms; at most "
            f"{max(worst):.0f}), target {MOST_ROLLS} {verdict(in_rolls < MOST_ROLLS)}"
        )


def _heavy_requests(rig: Rig) -> Iterator[tuple[str, bytes]]:
    for path in ("/rules", "/openapi.yaml", "/metrics"):
        yield f"the first {path}", request("GET", path)
    for name, (path, body) in _BODIES.items():
        yield name, request("POST", path, json.dumps(body, separators=(",", ":")))
    for name, text in (("short", "林小、陈川\n" * 250), ("long", "Ann Lee,Sales,7\n" * 10_000)):
        yield f"a {name} guest list", request("POST", "/rosters", text)
    for names, players in (("short", 17), ("the longest", _LONG_NAMES)):
        game = rig.new_game(game="zhajinhua", players=players)
        yield f"1,000 deals to 17 seats with {names} names", request("POST", f"{game}/autoplay")
        yield f"a page of those with {names} names", request("GET", f"{game}/events?limit=1000")
    game, first = _long_table(rig), json.dumps({"seq": 1, "dice": "123456"})
    yield "an undo at 60,000 rolls of format 1", request("POST", f"{game}/undo")
    yield "correcting the first of those", request("POST", f"{game}/correct", first)


def _long_table(rig: Rig) -> str:
    """Drawn dice passed off as real ones: quick to make, and with no snapshots on the way."""
    game = rig.new_game(**ENDLESS)
    for _ in range(60):
        rig.post(f"{game}/autoplay")
    key, log = rig.keys(game)
    snapshots = cast(list[bytes], [rig.redis.hget(key, "snapshot"), rig.redis.lindex(log, 0)])
    latest, opening = (each.decode().replace('"server",', '"table",') for each in snapshots)
    rig.redis.hset(key, "snapshot", latest)
    rig.redis.lset(log, 0, opening)
    return game


def _worst_wait_ms(rig: Rig, heavy: bytes) -> float:
    roll, worst = request("POST", f"{rig.new_game(**ENDLESS)}/roll"), 0.0
    with load.connect(rig.port) as line, ThreadPoolExecutor(1) as pool:
        load.exchange(line, roll)
        asking = pool.submit(load.ask, rig.port, heavy)
        while not asking.done():
            began = time.perf_counter()
            load.exchange(line, roll)
            worst = max(worst, time.perf_counter() - began)
        if asking.result() not in (200, 201, 422):
            raise RuntimeError(f"{heavy[:40]!r} got {asking.result()}")
    return 1_000 * worst
