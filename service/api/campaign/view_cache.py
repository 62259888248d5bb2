"""Renders a campaign's view at most once a second for all the viewers that one process serves."""

import time
from collections.abc import Callable, Hashable

from service.referee.locks import KeyedLocks

FRESH_SECONDS = 1


class ViewCache:
    def __init__(self) -> None:
        self._recent: dict[Hashable, tuple[float, bytes]] = {}
        self._locks = KeyedLocks()

    def get(self, key: Hashable, render: Callable[[], bytes]) -> bytes:
        oldest = time.monotonic() - FRESH_SECONDS
        with self._locks.hold(key):
            if key not in self._recent or self._recent[key][0] < oldest:
                new = time.monotonic(), render()
                fresh = {other: each for other, each in self._recent.items() if each[0] >= oldest}
                self._recent = {**fresh, key: new}
            return self._recent[key][1]
