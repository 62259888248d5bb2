"""Players who keep rolling through a fault, and repeat each move by its key until answered."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx

from tests.support.api import streamed
from tests.support.servers import eventually

PLAYERS, MOST_SECONDS = 6, 90


class Crowd:
    """On leaving, it checks that each answered move is in its game's log once, and no other."""

    def __init__(self, tables):
        self.tables, self.answered, self.setbacks = tables, [], []
        self._leaving = False
        self._deadline = time.monotonic() + MOST_SECONDS

    def __enter__(self):
        self._pool = ThreadPoolExecutor(PLAYERS)
        self._players = [self._pool.submit(self._play, number) for number in range(PLAYERS)]
        self.plays_on()
        return self

    def __exit__(self, error, *_):
        self._leaving = True
        if error:
            self._deadline = 0
        self._pool.shutdown()
        for player in self._players:
            player.result()
        for table in () if error else self.tables:
            _, events = table.assert_books_balance()
            answered = [roll for game, roll in self.answered if game == table.id]
            assert events == sorted(answered, key=lambda roll: roll["seq"])
            assert len({event["salt"] for event in events}) == len(events)

    def plays_on(self, seconds=30):
        goal = len(self.answered) + 40
        eventually(lambda: len(self.answered) >= goal, seconds)

    def meets(self, setback):
        eventually(lambda: setback in self.setbacks)

    def _play(self, number):
        table = self.tables[number % len(self.tables)]
        for move in count():
            if self._leaving:
                return
            key = f"{number}-{move}"
            while not self._answered(table, key):
                if time.monotonic() > self._deadline:
                    return
                time.sleep(0.05)
            time.sleep(0.005)

    def _answered(self, table, key):
        try:
            reply = table.send("roll", {"salt": key}, key=key, timeout=20)
        except (httpx.NetworkError, httpx.RemoteProtocolError):  # but a hang fails the test
            self.setbacks.append("dropped")
            return False
        if reply.status_code == 503 and reply.headers["Retry-After"]:
            self.setbacks.append(reply.json()["code"])
            return False
        assert reply.status_code == 200, reply.text
        self.answered.append((table.id, reply.json()))
        return True


def watch_to_the_end(table, seen):
    """Follows the stream as a browser does, resuming after each break. Returns their number."""
    for breaks in range(600):
        headers = {"Last-Event-ID": str(seen[-1]["seq"])} if seen else {}
        try:
            with table.api.stream("GET", f"{table.path}/stream", headers=headers) as stream:
                for event in streamed(stream.iter_lines()):
                    seen.append(event)
                    if event["final"]:
                        return breaks
        except (httpx.NetworkError, httpx.RemoteProtocolError):
            pass
        time.sleep(0.1)
    raise AssertionError("The stream never reached the end")
