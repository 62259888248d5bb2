"""Back ends and counters that write to one campaign at once, through whatever fault comes."""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from threading import Lock

import httpx

from tests.support.campaign_model import assert_follows_the_rules
from tests.support.campaigns import create_campaign
from tests.support.servers import eventually

CALLERS, MOST_SECONDS = 8, 90
# Every limit is so low that the callers keep meeting at it.
SETUP = {
    "rolls_per_day": 2,
    "prizes": {
        "yixiu": {"count": 1},
        "erju": {"count": 1000, "per_day": 3, "per_player": 1},
        "sanhong": {"count": 1000, "per_player": 1},
        "sijin": {"count": 2},
    },
}
REFUSALS = {
    "roll": {"no_rolls_left", "player_banned"},
    "grant": set(),
    "restock": {"move_not_allowed"},
    "ban": {"not_found"},
    "redeem": {"already_redeemed", "player_banned"},
}
_NEXT_DAY = """
local figures = cjson.decode(redis.call('HGET', KEYS[1], 'figures'))
figures.clock = figures.clock + 86400
redis.call('HSET', KEYS[1], 'figures', cjson.encode(figures))
"""


class CampaignCrowd:
    """On leaving, it checks that the log has each answered write once, and follows the rules."""

    def __init__(self, api):
        self.campaign = create_campaign(api, **SETUP)
        self.answered, self.setbacks, self.log = defaultdict(list), [], []
        self._vouchers, self._leaving = [], False
        self._requests, self._lock = self._make_requests(Random(1)), Lock()
        self._deadline = time.monotonic() + MOST_SECONDS

    def __enter__(self):
        self._pool = ThreadPoolExecutor(CALLERS)
        self._callers = [self._pool.submit(self._call) for _ in range(CALLERS)]
        return self

    def __exit__(self, error, *_):
        self._leaving = True
        if error:
            self._deadline = 0
        self._pool.shutdown()
        for caller in self._callers:
            caller.result()
        if not error:
            self.log = assert_follows_the_rules(self.campaign, SETUP)
            for first, *repeats in self.answered.values():
                assert repeats == [first] * len(repeats)
            answers = [replies[0] for replies in self.answered.values()]
            assert self.log[:-1] == sorted(answers, key=lambda event: event["seq"])

    def plays_on(self, writes=60):
        goal = len(self.answered) + writes
        eventually(lambda: len(self.answered) >= goal)

    def meets(self, setback):
        eventually(lambda: setback in self.setbacks)

    def start_next_day(self, redis):
        redis.eval(_NEXT_DAY, 1, f"jinhua:{{{self.campaign.id}}}:campaign")

    def _make_requests(self, random):
        """Some come twice in a row, so that two callers send one key at once."""
        for number in count():
            # A few players are at it at any time, and new ones keep coming.
            player = f"customer-{number // 25 + random.randrange(6)}"
            bodies = {
                "roll": {"player": player, "name": f"小禾{number}", "salt": str(number)},
                "grant": {"player": player, "rolls": random.randint(1, 3)},
                "restock": {"tier": "yixiu", "add": random.choice([-1, 1, 1, 2])},
                "ban": {"player": player, "banned": random.random() < 0.3},
                "redeem": {"voucher": random.choice(self._vouchers[-2:] or [None])},
            }
            (route,) = random.choices(list(bodies), [12, 3, 2, 1, 3 if self._vouchers else 0])
            yield from [(route, bodies[route], f"key-{number}")] * random.choice([1, 1, 1, 2])

    def _call(self):
        while not self._leaving:
            with self._lock:
                request = next(self._requests)
            while not self._is_answered(*request):
                if time.monotonic() > self._deadline:
                    return
                time.sleep(0.05)

    def _is_answered(self, route, body, key):
        try:
            reply = self.campaign.send(route, body, key=key, timeout=20)
        except (httpx.NetworkError, httpx.RemoteProtocolError):  # A hang fails the test.
            self.setbacks.append("dropped")
            return False
        answer = reply.json()
        if reply.status_code == 503:
            self.setbacks.append(answer["code"])
            return False
        if reply.status_code == 200:
            assert route == "redeem" or answer.items() >= body.items()
            self.answered[key].append(answer)
            if answer.get("outcome") == "won":
                self._vouchers.append(answer["prize"]["voucher"])
        else:
            assert answer["code"] in REFUSALS[route], reply.text
            assert "dice" not in answer
        return True
