"""With no arguments, every measure; otherwise those that are named."""

import os
import platform
import resource
import sys
from typing import cast

import click

from bench import (
    betting,
    bodies,
    dinner,
    moves,
    page_loads,
    parties,
    party_commands,
    phones,
    stalls,
    streams,
)
from bench.campaign.command import campaign
from bench.rig import WORKERS, rig
from bench.soak.command import soak

# Streams go first: memory that earlier work has freed would hide what they take.
MEASURES = {
    "streams": streams.measure,
    "throughput": moves.throughput,
    "phones": phones.measure,
    "pages": page_loads.measure,
    "ageing": moves.ageing,
    "correction": moves.correction,
    "memory": moves.memory,
    "stalls": stalls.measure,
    "bodies": bodies.measure,
    "betting": betting.measure,
    "party": dinner.measure,
    "party-roll": parties.roll,
    "party-growth": parties.growth,
    "party-commands": party_commands.growth,
    "party-stalls": party_commands.stalls,
    "plan": parties.plan,
}
# These are long, and have options of their own.
APART = {"soak": soak, "campaign": campaign}


@click.command(epilog="See also `python -m bench soak --help` and `… campaign --help`.")
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names: tuple[str, ...]) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2_048), hard))
    with rig() as bench:
        server = cast(dict[str, str], bench.redis.info("server"))
        print(f"{os.cpu_count()} CPUs ({platform.machine()}), {WORKERS} workers, ", end="")
        print(f"Python {platform.python_version()}, Redis {server['redis_version']}")
        for name in names or MEASURES:
            for line in MEASURES[name](bench):
                print(line, flush=True)


if sys.argv[1:] and sys.argv[1] in APART:
    APART[sys.argv[1]](sys.argv[2:], f"python -m bench {sys.argv[1]}")
else:
    main()
