"""Each ratio is the median of many short rounds, and a round measures both of its sides in turn."""

import os
import platform
from collections.abc import Iterator
from statistics import median
from typing import cast

from bench import streams
from bench.load import rate, request
from bench.rig import WORKERS, Rig, rig
from service.engine.bobing.rules import TIERS

ROUNDS, CONNECTIONS = 21, 32
GAMES, ROLLS_EACH = 50, 30
ENDLESS = {"prizes": dict.fromkeys(TIERS, 1_000) | {"zhuangyuan": 1}, "rules": {"sweep": "none"}}


def main() -> None:
    with rig() as bench:
        server = cast(dict[str, str], bench.redis.info("server"))
        print(f"{os.cpu_count()} CPUs ({platform.machine()}), {WORKERS} workers, ", end="")
        print(f"Python {platform.python_version()}, Redis {server['redis_version']}")
        # Streams go first: memory that earlier work has freed would hide what they take.
        for measure in (_streams, _throughput, _ageing, _memory):
            for line in measure(bench):
                print(line, flush=True)


def _throughput(bench: Rig) -> Iterator[str]:
    total = GAMES * ROLLS_EACH
    bare, many, one, auto = [], [], [], []
    for _ in range(ROUNDS):
        bare.append(rate(bench.baseline_port, [request("POST", "/count")] * total, CONNECTIONS))

        games = [bench.new_game(rules={"sweep": "none"}) for _ in range(GAMES)]
        rolls = [request("POST", f"{game}/roll") for game in games] * ROLLS_EACH
        many.append(rate(bench.port, rolls, CONNECTIONS))

        rolls = [request("POST", f"{bench.new_game(**ENDLESS)}/roll")] * total
        one.append(rate(bench.port, rolls, CONNECTIONS))

        games = [bench.new_game() for _ in range(GAMES)]
        plays = rate(bench.port, [request("POST", f"{g}/autoplay") for g in games], CONNECTIONS)
        auto.append(plays * sum(bench.http.get(game).json()["seq"] for game in games) / len(games))
    yield _compared("Rolls over many games / bare route", many, bare, "a second", least=0.55)
    yield _compared("Rolls on one game / over many", one, many, "a second", least=0.4)
    yield _compared("Rolls by autoplay / single rolls", auto, many, "a second", least=8)


def _ageing(bench: Rig) -> Iterator[str]:
    def cost(method: str, games: list[str], route: str) -> float:
        calls = [request(method, f"{game}/{route}") for game in games]
        return 1e6 / rate(bench.port, calls * (150 // len(calls)), connections=1)

    old, young = [bench.new_game(**ENDLESS)], [bench.new_game(**ENDLESS) for _ in range(50)]
    for _ in range(20):
        bench.post(f"{old[0]}/autoplay")
    for game in young:
        bench.post(f"{game}/autoplay", max_moves=200)
    for method, route in (("GET", "results"), ("POST", "roll")):
        rounds = [(cost(method, old, route), cost(method, young, route)) for _ in range(ROUNDS)]
        late, early = map(list, zip(*rounds, strict=True))
        yield _compared(f"Cost of {route} at move 20,000 / at 200", late, early, "µs", most=1.2)


def _memory(bench: Rig) -> Iterator[str]:
    sizes = []
    for seed in range(200):
        game = bench.new_game(seed=str(seed))
        bench.post(f"{game}/autoplay")
        keys = [f"jinhua:{{{game.removeprefix('/games/')}}}:{part}" for part in ("game", "log")]
        sizes.append(sum(cast(int, bench.redis.memory_usage(key, 0)) for key in keys) / 1_024)
    yield (
        f"Redis memory for a finished standard game: median {median(sizes):.0f} KB, largest of "
        f"{len(sizes)} {max(sizes):.0f} KB, {sum(size > 64 for size in sizes)} over 64 KB"
        f" {_verdict(max(sizes) <= 64)}"
    )


def _streams(bench: Rig) -> Iterator[str]:
    found = streams.measure(bench)
    yield (
        f"Streams: {found.complete} of {found.viewers} got every event; delay median "
        f"{found.median_ms:.1f} ms, p99 {found.p99_ms:.1f} ms; {found.kb_each:.0f} KB each"
        f" {_verdict(found.complete == found.viewers)}"
    )


def _compared(
    name: str, ours: list[float], base: list[float], unit: str, least: float = 0, most: float = 0
) -> str:
    ratios = [our / their for our, their in zip(ours, base, strict=True)]
    met = median(ratios) <= most if most else median(ratios) >= least
    return (
        f"{name}: {median(ratios):.2f} (rounds {min(ratios):.2f} to {max(ratios):.2f}; "
        f"{median(ours):,.0f} / {median(base):,.0f} {unit}), target {most or least} {_verdict(met)}"
    )


def _verdict(met: bool) -> str:
    return "[met]" if met else "[MISSED]"


main()
