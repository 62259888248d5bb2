"""The replies about a campaign. Each is made from what an `Audience` may see."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from service.api.bobing.prizes import as_number
from service.api.bobing.wording import pattern_name
from service.api.campaign import replies, wording
from service.api.schemas.replies import Fairness
from service.api.timestamps import timestamp
from service.campaign.reader import Ranking, State
from service.campaign.record import Campaign, Entry
from service.cooperative import cooperative
from service.engine.campaign import players
from service.engine.campaign.events import (
    Banned,
    Changed,
    Event,
    Granted,
    PlayerEvent,
    Prize,
    Redeemed,
    Restocked,
    Rolled,
)
from service.engine.campaign.players import Player
from service.engine.campaign.terms import RankPrize, Terms
from service.engine.chance import commitment
from service.engine.privacy import public
from service.phrase import Lang

T = TypeVar("T")


class Audience(NamedTuple):
    """The one place that hides players' own ids, values, vouchers and banned nicknames."""

    is_operator: bool
    lang: Lang

    @staticmethod
    def of(campaign: Campaign, token: str | None, lang: Lang) -> "Audience":
        """A token that is not valid counts as none."""
        return Audience(campaign.holder_of(token) == "operator", lang)

    def seen(self, thing: T) -> T:
        return thing if self.is_operator else public(thing)

    def name_of(self, player: Player) -> str | None:
        return None if player.banned and not self.is_operator else player.name

    def seen_event(self, event: Event, present: Mapping[str, Player]) -> Event:
        player = present.get(event.player_id) if isinstance(event, PlayerEvent) else None
        is_hidden = player and player.banned and not self.is_operator
        return self.seen(replace(event, name=None) if is_hidden else event)


def campaign(state: State, audience: Audience) -> replies.Campaign:
    stored, moment, expires_at = state.campaign, state.moment, state.reading.expires_at
    terms, opening = audience.seen(stored.terms), stored.opening
    return replies.Campaign(
        id=stored.id,
        title=terms.title,
        status=terms.status(moment.now),
        final=terms.final,
        seq=state.figures.seq,
        source="seeded" if stored.is_seeded else "server",
        fairness=Fairness(commitment(stored.seed), stored.server_seed if terms.final else None),
        rules=asdict(terms.rules),
        starts_at=timestamp(terms.starts_at),
        ends_at=_time(terms.ends_at),
        timezone=terms.timezone,
        rolls_per_day=terms.rolls_per_day,
        prizes={tier: _stock(terms, moment, tier) for tier in terms.prizes},
        points=dict(terms.points),
        ranks=_ranks(terms.ranks),
        opening=replies.CampaignOpening(
            _time(opening.ends_at),
            {tier: replies.OpeningStock(s.count, s.name) for tier, s in opening.prizes.items()},
        ),
        created_at=timestamp(stored.created_at),
        expires_at=_time(expires_at),
        now=timestamp(moment.now),
    )


def events(
    terms: Terms, entries: Iterable[Entry], present: Mapping[str, Player], audience: Audience
) -> list[replies.CampaignEvent]:
    """`present` has the entries' players as they are now, since a ban hides earlier nicknames."""
    shown = []
    for seq, at, _, stored in cooperative(entries):
        event = audience.seen_event(stored, present)
        message = wording.message(event, terms, audience.lang)
        fields = _event_fields(event, terms)
        if isinstance(event, PlayerEvent):
            fields.update(player=event.player, player_id=event.player_id, name=event.name)
        shown.append(replies.CampaignEvent(seq, event.type, timestamp(at), message, **fields))
    return shown


def results(state: State, ranking: Ranking, audience: Audience) -> replies.CampaignResults:
    rows = [
        replies.RankedPlayer(
            rank,
            audience.seen(player).player,
            player_id,
            audience.name_of(player),
            player.points,
            player.rolls,
        )
        for rank, player_id, player in cooperative(ranking.players)
    ]
    return replies.CampaignResults(ranking.seq, state.campaign.terms.final, ranking.total, rows)


def player(
    state: State, record: Player, prizes: Iterable[tuple[Prize, int | None]]
) -> replies.CampaignPlayer:
    """Only the operator may read it."""
    terms, moment = state.campaign.terms, state.moment
    is_over = terms.status(moment.now) == "finished"
    return replies.CampaignPlayer(
        player=record.player or "",
        player_id=state.player_id,
        name=record.name,
        rolls_left=0 if is_over else players.rolls_left(terms, record, moment.day),
        rolls=record.rolls,
        points=record.points,
        rank=state.reading.rank,
        banned=record.banned,
        prizes=[replies.HeldPrize(*_prize_fields(each), _time(at)) for each, at in prizes],
    )


def voucher(state: State, winner: Player, prize: Prize, audience: Audience) -> replies.Voucher:
    redeemed_at = state.reading.voucher.redeemed_at if state.reading.voucher else None
    shown, name = _prize(audience.seen(prize)), audience.name_of(winner)
    return replies.Voucher(shown, state.player_id, name, winner.banned, _time(redeemed_at))


def _event_fields(event: Event, terms: Terms) -> dict[str, Any]:
    match event:
        case Rolled():
            pattern, tier, points = players.score(terms, event.dice)
            return {
                "number": event.number,
                "salt": event.salt,
                "dice": event.dice,
                "pattern": pattern,
                "pattern_name": pattern_name(pattern).zh,
                "tier": tier,
                "outcome": event.outcome,
                "points": points,
                "prize": _prize(event.prize) if event.prize else None,
                "total_points": event.total_points,
                "rolls_left": event.rolls_left,
            }
        case Granted():
            return {"rolls": event.rolls, "rolls_left": event.rolls_left}
        case Banned():
            return {"banned": event.banned}
        case Redeemed():
            return {"prize": _prize(event.prize)}
        case Restocked():
            return asdict(event)
        case Changed(title, ends_at, labels, ranks):
            names = {t: replies.PrizeName(name, as_number(n)) for t, (name, n) in labels.items()}
            return {
                "title": title,
                "ends_at": _time(ends_at),
                "prizes": names,
                "ranks": _ranks(ranks),
            }
    return {}


def _stock(terms: Terms, moment: players.Moment, tier: str) -> replies.CampaignStock:
    stock, won = terms.prizes[tier], moment.won[tier]
    left = stock.count - won
    today = (
        left if stock.per_day is None else min(left, stock.per_day - moment.won_today.get(tier, 0))
    )
    limits = stock.per_day, stock.per_player
    return replies.CampaignStock(
        stock.count, stock.name, as_number(stock.cents), *limits, won, left, today
    )


def _ranks(ranks: Iterable[RankPrize]) -> list[replies.RankPrize]:
    return [replies.RankPrize(each.to, each.name, as_number(each.cents)) for each in ranks]


def _prize(prize: Prize) -> replies.CampaignPrize:
    return replies.CampaignPrize(*_prize_fields(prize))


def _prize_fields(
    prize: Prize,
) -> tuple[str | None, int | None, str | None, float | None, str | None]:
    return prize.tier, prize.rank, prize.name, as_number(prize.cents), prize.voucher


def _time(seconds: int | None) -> str | None:
    return timestamp(seconds) if seconds else None
