"""The rules of a campaign, written again from the manual with none of the service's code."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.campaigns import drawn, tier_of

POINTS = {"zhuangyuan": 32, "duitang": 16, "sanhong": 8, "sijin": 4, "erju": 2, "yixiu": 1}


@dataclass
class Player:
    name: str | None = None
    rolls: int = 0
    granted: int = 0
    points: int = 0
    reached_at: int = 0
    banned: bool = False
    used_by_day: Counter = field(default_factory=Counter)
    won: Counter = field(default_factory=Counter)
    vouchers: list = field(default_factory=list)


class Model:
    """Takes the operator's log, and fails at the first event that the rules would not give."""

    def __init__(self, setup, seed):
        self.seed, self.rolls_per_day = seed, setup.get("rolls_per_day", 3)
        self.zone = ZoneInfo(setup.get("timezone", "Asia/Shanghai"))
        self.stock = {tier: {"count": 0, **setup["prizes"].get(tier, {})} for tier in POINTS}
        self.players = defaultdict(Player)
        self.won, self.won_by_day, self.redeemed_at = Counter(), Counter(), {}
        self.seq, self.at, self.final_ranking = 0, None, None

    def take(self, event):
        at = datetime.fromisoformat(event["at"])
        assert event["seq"] == self.seq + 1
        assert at >= (self.at or at), event
        assert self.final_ranking is None or event["type"] in ("ban", "redeem"), event
        self.seq, self.at = event["seq"], at
        expected = getattr(self, f"_{event['type']}")(event) or {}
        assert {name: event[name] for name in expected} == expected, event

    @property
    def day(self):
        return self.at.astimezone(self.zone).date()

    @property
    def ranking(self):
        if self.final_ranking is not None:
            return self.final_ranking
        ranked = [name for name, each in self.players.items() if each.points and not each.banned]
        return sorted(ranked, key=lambda n: (-self.players[n].points, self.players[n].reached_at))

    def _rolls_left(self, player):
        return self.rolls_per_day - player.used_by_day[self.day] + player.granted

    def _roll(self, event):
        player = self.players[event["player"]]
        assert not player.banned, event
        assert self._rolls_left(player) > 0, event
        if player.used_by_day[self.day] < self.rolls_per_day:
            player.used_by_day[self.day] += 1
        else:
            player.granted -= 1
        player.rolls, player.name = player.rolls + 1, event["name"]
        dice = drawn(self.seed, event["player_id"], player.rolls, event["salt"])
        if tier := tier_of(dice):
            player.points, player.reached_at = player.points + POINTS[tier], self.seq
        if (outcome := self._outcome(player, tier)) == "won":
            self.won[tier] += 1
            self.won_by_day[tier, self.day] += 1
            player.won[tier] += 1
            assert event["prize"]["voucher"] not in self.redeemed_at, event
            self.redeemed_at[event["prize"]["voucher"]] = None
            player.vouchers.append(event["prize"]["voucher"])
        return {
            "number": player.rolls,
            "dice": dice,
            "tier": tier,
            "outcome": outcome,
            "points": POINTS.get(tier, 0),
            "prize": {**event["prize"], "tier": tier} if outcome == "won" else None,
            "total_points": player.points,
            "rolls_left": self._rolls_left(player),
        }

    def _outcome(self, player, tier):
        if not tier:
            return "nothing"
        stock = self.stock[tier]
        is_day_spent = self.won_by_day[tier, self.day] == stock.get("per_day")
        if self.won[tier] == stock["count"] or is_day_spent:
            return "exhausted"
        return "capped" if player.won[tier] == stock.get("per_player") else "won"

    def _grant(self, event):
        player = self.players[event["player"]]
        player.granted += event["rolls"]
        return {"rolls_left": self._rolls_left(player)}

    def _restock(self, event):
        stock = self.stock[event["tier"]]
        stock["count"] += event["add"]
        assert stock["count"] >= self.won[event["tier"]], event
        return {"count": stock["count"]}

    def _ban(self, event):
        self.players[event["player"]].banned = event["banned"]

    def _redeem(self, event):
        player, voucher = self.players[event["player"]], event["prize"]["voucher"]
        assert not player.banned, event
        assert voucher in player.vouchers, event
        assert not self.redeemed_at[voucher], event
        self.redeemed_at[voucher] = event["at"]

    def _change(self, event):
        """Titles and names decide nothing."""

    def _end(self, event):
        self.final_ranking = self.ranking


def assert_follows_the_rules(campaign, setup):
    """Ends the campaign for its seed, and holds its log and all that it keeps to the model."""
    if not campaign.get()["final"]:
        campaign.move("end", force=True)
    state, log = campaign.get(), campaign.events()
    model = Model(setup, bytes.fromhex(state["fairness"]["server_seed"]))
    for event in log:
        model.take(event)

    assert state["seq"] == model.seq
    for tier, stock in state["prizes"].items():
        count, won = model.stock[tier]["count"], model.won[tier]
        assert (stock["count"], stock["won"], stock["left"]) == (count, won, count - won)
    results = campaign.get("results", limit=1000)
    assert [each["player"] for each in results["players"]] == model.ranking
    ranks = {name: rank for rank, name in enumerate(model.ranking, 1)}
    for name, player in model.players.items():
        record = campaign.player(name)
        assert record["rank"] == ranks.get(name)
        for figure in ("name", "rolls", "points", "banned"):
            assert record[figure] == getattr(player, figure)
        held = [(each["voucher"], each["redeemed_at"]) for each in record["prizes"]]
        assert held == [(voucher, model.redeemed_at[voucher]) for voucher in player.vouchers]
    return log
