"""A large dinner in real time: does every phone see every roll at its table, and how late?"""

import asyncio
import re
import statistics
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, suppress

from bench import load
from bench.moves import as_the_page_rolls
from bench.report import verdict
from bench.rig import SEATS, Party, Rig, Table

TABLES, OVERVIEWS = 100, 50
ROLLS_EACH, SECONDS_A_ROLL = 15, 2
MOST_MS = 250

_SECONDS_TO_SIT_DOWN = 3
_LAST_WAIT_SECONDS = 5
_ID = re.compile(rb"id: ([1-9]\d*)\n")

Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def measure(rig: Rig) -> Iterator[str]:
    dinner = Dinner(rig.port, rig.new_party(TABLES, rules={"sweep": "none"}))
    asyncio.run(dinner.run())
    phones, p99 = TABLES * SEATS, statistics.quantiles(dinner.delays_ms, n=100)[-1]
    met = not dinner.errors and dinner.complete == phones and p99 < MOST_MS
    yield (
        f"Dinner of {TABLES} tables with {OVERVIEWS} on the overview: {dinner.errors} errors; "
        f"{dinner.complete} of {phones} phones got every roll; delay median "
        f"{statistics.median(dinner.delays_ms):.1f} ms, p99 {p99:.1f} ms, at most "
        f"{max(dinner.delays_ms):.0f} ms, target {MOST_MS} {verdict(met)}"
    )


class Dinner:
    """Each roll is timed from when it was due, so a server that holds up the next one pays."""

    def __init__(self, port: int, party: Party) -> None:
        self._port, self._party = port, party
        self.errors = self.complete = 0
        self.delays_ms: list[float] = []

    async def run(self) -> None:
        opens = time.perf_counter() + _SECONDS_TO_SIT_DOWN
        async with asyncio.TaskGroup() as room:
            for place, table in enumerate(self._party.tables):
                due = [opens + (n + place / TABLES) * SECONDS_A_ROLL for n in range(ROLLS_EACH)]
                room.create_task(self._roll(table, due))
                for token in table.as_seats:
                    room.create_task(self._watch(table, token, due))
            for place in range(OVERVIEWS):
                due = [opens + n + place / OVERVIEWS for n in range(ROLLS_EACH * SECONDS_A_ROLL)]
                room.create_task(self._read_the_overview(due))

    async def _roll(self, table: Table, due: list[float]) -> None:
        async with self._line() as line:
            for moment in due:
                await self._ask(line, moment, as_the_page_rolls(table))

    async def _read_the_overview(self, due: list[float]) -> None:
        tag = '""'
        async with self._line() as line:
            for moment in due:
                asked = load.request("GET", self._party.path, "", f"If-None-Match: {tag}")
                tag = _header("ETag", await self._ask(line, moment, asked)) or tag

    async def _watch(self, table: Table, token: str, due: list[float]) -> None:
        seen: list[int] = []
        with suppress(TimeoutError, EOFError):
            patience = due[-1] - time.perf_counter() + _LAST_WAIT_SECONDS
            async with asyncio.timeout(patience), self._line() as (reader, writer):
                writer.write(load.request("GET", f"{table.path}/view", "", token, load.STREAM))
                while ROLLS_EACH not in seen:
                    for seq in map(int, _ID.findall(await reader.readuntil(b"\n\n"))):
                        seen.append(seq)
                        self.delays_ms.append(1_000 * (time.perf_counter() - due[seq - 1]))
        self.complete += seen == list(range(1, ROLLS_EACH + 1))

    async def _ask(self, line: Line, moment: float, asked: bytes) -> str:
        """The reply's head."""
        reader, writer = line
        await asyncio.sleep(moment - time.perf_counter())
        writer.write(asked)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        await reader.readexactly(int(_header("Content-Length", head) or 0))
        self.errors += not head.startswith(("HTTP/1.1 200", "HTTP/1.1 304"))
        return head

    @asynccontextmanager
    async def _line(self) -> AsyncIterator[Line]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        with closing(writer):
            yield reader, writer


def _header(name: str, head: str) -> str | None:
    found = re.search(f"{name}: (.*)\r\n", head)
    return found[1] if found else None
