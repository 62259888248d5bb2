"""Decides each published event of a campaign again, and compares it. It keeps no event."""

import heapq
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from service.api.timestamps import timestamp
from service.campaign.calendar import day_of
from service.cli.client import Json
from service.cli.verify.comparison import Mismatch, compare
from service.cli.verify.replay import NewerRelease
from service.engine.bobing.rules import Rules
from service.engine.campaign import hosting, players
from service.engine.campaign.events import Banned, Prize
from service.engine.campaign.players import Moment, Player
from service.engine.campaign.terms import MAX_STOCK, RankPrize, Stock, Terms
from service.engine.refusals import Refusal

_FACES = frozenset(range(1, 7))
_NEW_PLAYER = Player(None)


@dataclass(slots=True)
class Account:
    player: Player = _NEW_PLAYER
    reached: int = 0  # This is the seq at which they reached their total.
    unredeemed: list[Prize] = field(default_factory=list)


class Replay:
    def __init__(self, campaign: Json, seed: bytes | None) -> None:
        self.terms, self.seq = _opening(campaign), 0
        self.accounts: dict[str, Account] = {}
        self.counts = Counter[str]()  # It counts the events by type.
        self.ended_early = False
        self._seed = seed
        created_at = _seconds(campaign["created_at"])
        self._won, self._won_today = Counter[str](), Counter[str]()
        day = day_of(created_at, self.terms.timezone)
        self._moment = Moment(created_at, day, self._won, self._won_today)
        self._final_ranking: list[str] = []
        self._prizes: dict[Prize, Prize] = {}  # Millions of wins share these few objects.
        # Each returns the fields that its event must have.
        self._deciders = {
            "roll": self._roll,
            "grant": self._grant,
            "ban": self._ban,
            "redeem": self._redeem,
            "restock": self._restock,
            "change": self._change,
            "end": self._end,
        }

    def play(self, event: Json) -> None:
        self.seq = self._next_seq(event)
        if not (decide := self._deciders.get(event["type"])):
            raise NewerRelease(f"This release does not know the event {event['type']!r}.")
        try:
            self._advance(event["at"])
            expected = decide(event)
        except (Refusal, KeyError, TypeError, ValueError) as error:
            raise Mismatch(f"Event {self.seq} is not one that the rules allow: {error}") from None
        if not expected.items() <= event.items():  # This is much quicker than `compare`.
            compare(f"Event {self.seq}", expected, event)
        self.counts[event["type"]] += 1

    def check_campaign(self, campaign: Json) -> None:
        """The replay must be at the campaign's seq."""
        terms, now = self.terms, _seconds(campaign["now"])
        if now < self._moment.now:
            raise Mismatch(f"Event {self.seq} is later than the campaign's own time.")
        is_same_day = day_of(now, terms.timezone) == self._moment.day
        prizes = {}
        for tier, stock in terms.prizes.items():
            left, today = stock.count - self._won[tier], self._won_today[tier] * is_same_day
            prizes[tier] = {
                "count": stock.count,
                "name": stock.name,
                "won": self._won[tier],
                "left": left,
                "left_today": left if stock.per_day is None else min(left, stock.per_day - today),
            }
        expected = {
            "title": terms.title,
            "status": terms.status(now),
            "final": terms.final,
            "ends_at": terms.ends_at and timestamp(terms.ends_at),
            "prizes": prizes,
            "ranks": [{"to": each.to, "name": each.name} for each in terms.ranks],
        }
        compare("The campaign", expected, campaign)

    def ranking(self, limit: int | None = None) -> tuple[int, list[str]]:
        """Returns the number of ranked players, and the ids of the first ones in rank order."""
        if self.terms.final:
            return len(self._final_ranking), self._final_ranking[:limit]
        accounts = self.accounts
        ids = [each for each, a in accounts.items() if a.player.points and not a.player.banned]

        def order(player_id: str) -> int:
            account = accounts[player_id]
            return account.reached - account.player.points * (self.seq + 1)

        return len(ids), heapq.nsmallest(limit or len(ids), ids, key=order)

    def _next_seq(self, event: Json) -> int:
        if event["seq"] != self.seq + 1:
            raise Mismatch(f"Event {self.seq + 1} is missing, or out of order.")
        return self.seq + 1

    def _advance(self, at: str) -> None:
        if (now := _seconds(at)) == self._moment.now:
            return
        if now < self._moment.now:
            raise ValueError("its time is before that of the previous event, or of the creation.")
        if (day := day_of(now, self.terms.timezone)) != self._moment.day:
            self._won_today.clear()
        self._moment = Moment(now, day, self._won, self._won_today)

    def _account(self, player_id: str, *, enrols: bool) -> Account:
        if not (account := self.accounts.get(player_id)):
            if not enrols:
                raise ValueError("this player has neither rolled nor been granted rolls.")
            account = self.accounts[player_id] = Account()
        return account

    def _roll(self, event: Json) -> Json:
        terms, moment, player_id, salt = self.terms, self._moment, event["player_id"], event["salt"]
        player = (account := self._account(player_id, enrols=True)).player
        players.check_roll(terms, moment, player)
        if self._seed:
            dice = players.draw(self._seed, player_id, player.rolls + 1, salt)
        elif len(dice := tuple(event["dice"])) != 6 or not _FACES.issuperset(dice):
            raise ValueError("a roll has six dice, each from 1 to 6.")
        rolled = players.roll(terms, moment, player_id, player, dice, salt, None)
        account.player = players.apply(terms, player, rolled, moment.day)
        pattern, tier, points = players.score(terms, dice)
        if points:
            account.reached = self.seq
        if tier and (prize := rolled.prize):
            self._won[tier] += 1
            self._won_today[tier] += 1
            account.unredeemed.append(self._prizes.setdefault(prize, prize))
        return {
            "number": rolled.number,
            "dice": list(dice),
            "pattern": pattern,
            "tier": tier,
            "outcome": rolled.outcome,
            "points": points,
            "prize": rolled.prize and _published(rolled.prize),
            "total_points": rolled.total_points,
            "rolls_left": rolled.rolls_left,
        }

    def _grant(self, event: Json) -> Json:
        account, rolls = self._account(event["player_id"], enrols=True), event["rolls"]
        if not isinstance(rolls, int) or rolls < 1:
            raise ValueError("a grant gives at least one roll.")
        granted = players.grant(self.terms, self._moment, event["player_id"], account.player, rolls)
        account.player = players.apply(self.terms, account.player, granted, self._moment.day)
        return {"rolls_left": granted.rolls_left}

    def _ban(self, event: Json) -> Json:
        account = self._account(event["player_id"], enrols=False)
        banned = Banned(event["player_id"], None, None, event["banned"])
        account.player = players.apply(self.terms, account.player, banned, self._moment.day)
        return {}

    def _redeem(self, event: Json) -> Json:
        account, prize = self._account(event["player_id"], enrols=False), _prize(event["prize"])
        players.redeem(event["player_id"], account.player, prize)
        if prize not in account.unredeemed:
            raise ValueError("this player has not won that prize, or has redeemed it already.")
        account.unredeemed.remove(prize)
        return {}

    def _restock(self, event: Json) -> Json:
        restocked = hosting.restock(self.terms, self._moment, event["tier"], event["add"])
        self.terms = hosting.apply(self.terms, restocked)
        return {"count": restocked.count}

    def _change(self, event: Json) -> Json:
        names = {tier: {"name": each["name"]} for tier, each in event["prizes"].items()}
        changes = {"title": event["title"], "prizes": names, "ranks": _ranks(event["ranks"])}
        if (ends_at := event["ends_at"] and _seconds(event["ends_at"])) != self.terms.ends_at:
            changes["ends_at"] = ends_at
        changed = hosting.change(self.terms, self._moment.now, changes)
        self.terms = hosting.apply(self.terms, changed)
        return {}

    def _end(self, event: Json) -> Json:
        terms, now = self.terms, self._moment.now
        ended = hosting.end(terms, now, force=True)
        self.ended_early = terms.status(now) != "finished"
        _, self._final_ranking = self.ranking()
        self.terms = hosting.apply(terms, ended)
        for rank, player_id in enumerate(self._final_ranking[: terms.last_paid_rank], 1):
            if won := terms.prize_for_rank(rank):
                self.accounts[player_id].unredeemed.append(Prize(None, rank, won.name, None, None))
        return {}


class PlayerReplay(Replay):
    """Replays one player's events. What depends on the rest of the log is taken as published."""

    def __init__(self, campaign: Json, seed: bytes | None) -> None:
        super().__init__(campaign, seed)
        self.terms = replace(self.terms, ends_at=None)
        self._may_redeem_rank = campaign["final"]

    def _next_seq(self, event: Json) -> int:
        if event["seq"] <= self.seq:
            raise Mismatch(f"Event {event['seq']} is out of order.")
        return int(event["seq"])

    def _roll(self, event: Json) -> Json:
        count = 0 if event["outcome"] == "exhausted" else MAX_STOCK
        name = event["prize"] and event["prize"]["name"]
        prizes = {
            tier: replace(stock, count=count, name=name)
            for tier, stock in self.terms.prizes.items()
        }
        self.terms = replace(self.terms, prizes=prizes)
        return super()._roll(event)

    def _redeem(self, event: Json) -> Json:
        if (prize := _prize(event["prize"])).rank and self._may_redeem_rank:
            self._may_redeem_rank = False
            self._account(event["player_id"], enrols=False).unredeemed.append(prize)
        return super()._redeem(event)


def _opening(campaign: Json) -> Terms:
    """The title and the ranks' names are today's, since no event depends on their earlier ones."""
    try:
        rules = msgspec.convert(campaign["rules"], Rules)
    except msgspec.ValidationError as error:
        raise NewerRelease(f"This release does not know these rules: {error}.") from None
    opening, prizes = campaign["opening"], {}
    for tier, stock in campaign["prizes"].items():
        count, name = opening["prizes"][tier]["count"], opening["prizes"][tier]["name"]
        prizes[tier] = Stock(count, name, None, stock["per_day"], stock["per_player"])
    return Terms(
        title=campaign["title"],
        rules=rules,
        starts_at=_seconds(campaign["starts_at"]),
        ends_at=opening["ends_at"] and _seconds(opening["ends_at"]),
        timezone=campaign["timezone"],
        rolls_per_day=campaign["rolls_per_day"],
        prizes=prizes,
        points=campaign["points"],
        ranks=_ranks(campaign["ranks"]),
    )


def _ranks(published: list[Json]) -> tuple[RankPrize, ...]:
    return tuple(RankPrize(each["to"], each["name"]) for each in published)


def _prize(published: Json) -> Prize:
    return Prize(published["tier"], published["rank"], published["name"], None, None)


def _published(prize: Prize) -> Json:
    return {"tier": prize.tier, "rank": None, "name": prize.name, "value": None, "voucher": None}


@lru_cache(maxsize=16)
def _seconds(time: str) -> int:
    return int(datetime.fromisoformat(time).timestamp())
