"""A campaign in tests, seen by its operator."""

import hashlib
import hmac
import json
from collections import Counter
from datetime import datetime
from itertools import count, islice

from tests.support.api import Table, ok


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


def eventful_campaign(api, redis):
    """Has each outcome and each kind of event but the end, over two days. The comments give seqs.

    It ranks Dee with 32 points, and then Ann and Bob with 3 each. Cy is banned.
    """
    campaign = create_campaign(
        api,
        title="中秋",
        seed="中秋",
        starts_at="2099-09-01T00:00:00",
        ends_at="2099-09-02T00:00:00",
        rolls_per_day=2,
        prizes={
            "yixiu": {"count": 9, "name": "Tea", "value": 5, "per_day": 2, "per_player": 1},
            "erju": 0,
        },
        ranks=[{"to": 1, "name": "Phone"}, {"to": 2, "name": "Rice"}],
    )
    campaign.set_clock(redis, "2099-09-01T10:00:00+08:00")
    tea = campaign.roll_for("ann", "yixiu", name="Ann")["prize"]["voucher"]  # 1: won
    campaign.roll_for("ann", None)  # 2: nothing
    ok(campaign.send("grant", {"player": "ann", "rolls": 1}, key="k"))  # 3
    campaign.roll_for("bob", "erju", name="Bob")  # 4: exhausted, by its count
    campaign.move("restock", tier="erju", add=1)  # 5
    campaign.roll_for("ann", "erju")  # 6: won, with the granted roll
    campaign.roll_for("cy", "yixiu")  # 7: won
    campaign.roll_for("bob", "yixiu")  # 8: exhausted, by per_day
    changes = {"ends_at": "2099-09-09T00:00:00", "prizes": {"yixiu": {"name": "Cake"}}}
    ok(campaign.send("", changes, method="PATCH"))  # 9
    campaign.set_clock(redis, "2099-09-02T00:00:00+08:00")
    campaign.roll_for("cy", "yixiu")  # 10: capped
    campaign.move("redeem", voucher=tea)  # 11
    campaign.move("ban", player="ann")  # 12
    campaign.move("ban", player="ann", banned=False)  # 13
    campaign.move("ban", player="cy")  # 14
    campaign.roll_for("dee", "zhuangyuan", name="Dee")  # 15: exhausted
    campaign.roll_for("bob", None)  # 16: nothing
    return campaign
