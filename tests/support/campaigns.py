"""A campaign in tests, seen by its operator."""

import hashlib
import hmac
import json
from collections import Counter
from datetime import datetime
from itertools import count, islice

from tests.support.api import Table


def create_campaign(api, **setup):
    response = api.post("/campaigns", json=setup)
    assert response.status_code == 201, response.text
    return Campaign(api, response.json(), setup.get("seed"))


def drawn(seed, player_id, number, salt):
    """These are the dice by the method in docs/fairness.md."""
    messages = (f"{player_id}/{number}:{block}:{salt or ''}".encode() for block in count())
    stream = (byte for message in messages for byte in hmac.digest(seed, message, "sha256"))
    return list(islice((byte % 6 + 1 for byte in stream if byte < 252), 6))


def tier_of(dice):
    """This goes by the classic rules."""
    fours, most = dice.count(4), max(Counter(dice).values())
    if fours >= 4 or most >= 5:
        return "zhuangyuan"
    return {1: "duitang", 4: "sijin"}.get(most) or [None, "yixiu", "erju", "sanhong"][fours]


class Campaign(Table):
    def __init__(self, api, created, seed=None):
        self.api, self.created, self.seed = api, created, seed
        self.id, self.path = created["id"], f"/campaigns/{created['id']}"
        self.token, self.counter = created["tokens"]["operator"], created["tokens"]["counter"]
        self.tokens = {"host": self.token}

    def via(self, api):
        return Campaign(api, self.created, self.seed)

    def player(self, player):
        return self.get("player", player=player)

    def salt_for(self, player, tier):
        """Finds a salt that gives the player's next roll this tier. It needs a seeded campaign."""
        record, seed = self.player(player), hashlib.sha256(self.seed.encode()).digest()
        place = record["player_id"], record["rolls"] + 1
        return next(s for s in map(str, count()) if tier_of(drawn(seed, *place, s)) == tier)

    def roll_for(self, player, tier, **body):
        return self.move("roll", player=player, salt=self.salt_for(player, tier), **body)

    def set_clock(self, redis, moment):
        """A campaign's time is Redis's or that of its latest write, whichever is later. So this can
        set it to any moment in the future, where it then stands still."""
        key = f"jinhua:{{{self.id}}}:campaign"
        figures = json.loads(redis.hget(key, "figures"))
        figures["clock"] = int(datetime.fromisoformat(moment).timestamp())
        redis.hset(key, "figures", json.dumps(figures))
