"""What a party's pages cost a phone on a hotel's Wi-Fi. It needs Chromium and Playwright."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from statistics import mean, median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from bench.report import verdict
from bench.rig import SEATS, Rig, guests

TABLES, ROLLS_BEFORE, ROLLS_WATCHED, VISITS = 24, 100, 30, 3
NETWORK = {"latency": 300, "downloadThroughput": 125_000, "uploadThroughput": 125_000}
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
# On a LAN's address, unlike loopback's, a browser has no secure context.
HOST = "party.test"
FLAGS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
QUIET_MS = 1_500


class Load(NamedTuple):
    requests: float
    kb: float
    seconds: float

    def __str__(self) -> str:
        return f"{self.requests:.0f} requests, {self.kb:.0f} KB, {self.seconds:.1f} s"


class Phone:
    """A browser with an empty cache, which counts all that crosses the network, headers too."""

    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page(viewport={"width": 360, "height": 720}, locale="zh-CN")
        self.requests = 0
        self._received: dict[str, int] = {}
        network = self.page.context.new_cdp_session(self.page)
        network.on("Network.requestWillBeSentExtraInfo", self._on_request)
        network.on("Network.responseReceived", self._on_headers)
        network.on("Network.dataReceived", self._on_data)
        network.on("Network.loadingFinished", self._on_end)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})

    @property
    def received(self) -> int:
        return sum(self._received.values())

    def load(self, navigate: Callable[[], object], ready: str) -> Load:
        """The time is until `ready` shows. The counts also have what the page asks for after."""
        requests, received, began = self.requests, self.received, time.perf_counter()
        navigate()
        self.page.wait_for_function("(it) => document.querySelector(it)?.offsetHeight", arg=ready)
        seconds = time.perf_counter() - began
        self.page.wait_for_timeout(QUIET_MS)
        return Load(self.requests - requests, (self.received - received) / 1_000, seconds)

    def _on_request(self, _: Any) -> None:
        self.requests += 1

    def _on_headers(self, event: Any) -> None:
        self._received[event["requestId"]] = event["response"]["encodedDataLength"]

    def _on_data(self, event: Any) -> None:
        # A stream never ends, so its bytes are counted as they come. It is not compressed.
        self._received[event["requestId"]] += event["dataLength"]

    def _on_end(self, event: Any) -> None:
        self._received[event["requestId"]] = event["encodedDataLength"]


def measure(rig: Rig) -> Iterator[str]:
    party = rig.post("/parties", guests=guests(TABLES), source="server", rules={"sweep": "none"})
    table = party["tokens"]["tables"][0]
    as_captain = {"Authorization": f"Bearer {table['host']}"}

    def roll() -> None:
        rig.http.post(f"/games/{table['game']}/roll", headers=as_captain).raise_for_status()

    for _ in range(ROLLS_BEFORE):
        roll()
    site = f"http://{HOST}:{rig.port}"
    at_table = f"{site}/table/{table['game']}#host={table['host']}"
    at_desk = f"{site}/party/{party['id']}/desk#organiser={party['tokens']['organiser']}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_chromium(), args=FLAGS)
        first, again = _visits(browser, at_table, "#standings tbody tr")
        is_light = first.requests <= 12 and first.kb <= 100 and first.seconds <= 3
        yield f"A table's first visit: {first}, target 12, 100 and 3 {verdict(is_light)}"
        yield f"A table's reload: {again}, target 4 requests {verdict(again.requests <= 4)}"
        sizes = _bytes_of_rolls(browser, at_table, roll)
        yield (
            f"Bytes to a phone for a roll at a table of {SEATS}: {mean(sizes):,.0f} "
            f"({min(sizes):,} to {max(sizes):,}), target 1,500 {verdict(mean(sizes) <= 1_500)}"
        )
        for name, address, ready in [
            ("The find page", f"{site}/party/{party['id']}", "#title:not(:empty)"),
            (f"The desk of {TABLES} tables", at_desk, "#tabs button"),
        ]:
            first, again = _visits(browser, address, ready)
            yield f"{name}: first visit {first}; reload {again}"


def _chromium() -> str | None:
    return os.environ.get("TESTS_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def _visits(browser: Browser, address: str, ready: str) -> list[Load]:
    """Returns the medians of a first visit and of a reload."""

    def visit() -> tuple[Load, Load]:
        phone = Phone(browser)
        with phone.page as page:
            first = phone.load(lambda: page.goto(address, wait_until="commit"), ready)
            return first, phone.load(lambda: page.reload(wait_until="commit"), ready)

    kinds = zip(*(visit() for _ in range(VISITS)), strict=True)
    return [Load(*map(median, zip(*loads, strict=True))) for loads in kinds]


def _bytes_of_rolls(browser: Browser, address: str, roll: Callable[[], None]) -> list[int]:
    phone, sizes = Phone(browser), []
    with phone.page as page:
        phone.load(lambda: page.goto(address), "#standings tbody tr")
        for _ in range(ROLLS_WATCHED):
            before, shown = phone.received, page.inner_html("#recent")
            roll()
            page.wait_for_function("(was) => recent.innerHTML !== was", arg=shown)
            page.wait_for_timeout(100)
            sizes.append(phone.received - before)
    return sizes
