"""One read of a party a second serves all of a process's viewers."""

import threading
import time
from weakref import WeakValueDictionary

from service.party.room import Room
from service.party.shelf import Shelf, require_organiser
from service.referee.reader import Reader
from service.referee.waiting import held

FRESH_SECONDS = 0.9  # from the start of the read, which leaves a tenth for the reply


class Lookout:
    def __init__(self, shelf: Shelf, reader: Reader) -> None:
        self._shelf = shelf
        self._reader = reader
        self._recent: dict[str, tuple[float, Room]] = {}
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def for_the_organiser(self, party_id: str, token: str | None) -> Room:
        party = self._shelf.load(party_id).party
        require_organiser(party, token)
        return Room(party, self._reader)

    def for_anybody(self, party_id: str, token: str | None) -> Room:
        if token is not None:
            return self.for_the_organiser(party_id, token)
        oldest = time.monotonic() - FRESH_SECONDS
        with held(self._locks.setdefault(party_id, threading.Lock())):
            recent = self._recent.get(party_id)
            if not recent or recent[0] < oldest:
                recent = time.monotonic(), Room(self._shelf.load(party_id).party, self._reader)
                others = {key: each for key, each in self._recent.items() if each[0] >= oldest}
                self._recent = {**others, party_id: recent}
            return recent[1]

    def forget(self, party_id: str) -> None:
        self._recent.pop(party_id, None)
