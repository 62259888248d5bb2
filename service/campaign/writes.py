"""Turns an event into the write that stores it. A roll and a restore both go through here."""

import msgspec
from msgspec.structs import replace

from service.campaign.calendar import day_of
from service.campaign.record import Campaign, encode_entry
from service.engine.campaign import hosting, players
from service.engine.campaign.events import (
    Banned,
    Event,
    PlayerEvent,
    Redeemed,
    Restocked,
    Rolled,
    TermsEvent,
)
from service.engine.campaign.players import Player
from service.referee.record import encode
from service.store.campaigns import CampaignWrite, Plan

# These are the names of the counts that the write script keeps.
ISSUED, REDEEMED = "issued", "redeemed"


def won(tier: str) -> str:
    return f"won:{tier}"


def won_today(tier: str) -> str:
    return f"today:{tier}"


def of_snapshot(
    campaign: Campaign, parent: str, commit_id: str, at: int, entry: bytes = b""
) -> CampaignWrite:
    plan = Plan(parent=parent, at=at, day=day_of(at, campaign.terms.timezone), commit=commit_id)
    return CampaignWrite(plan, entry, snapshot=encode(campaign))


def of_terms_event(
    campaign: Campaign, event: TermsEvent, parent: str, commit_id: str, at: int
) -> tuple[CampaignWrite, Campaign]:
    """Also returns the campaign after the event."""
    after = replace(campaign, terms=hosting.apply(campaign.terms, event))
    write = of_snapshot(after, parent, commit_id, at, encode_entry(commit_id, event))
    if isinstance(event, Restocked):
        write.plan.at_most = {won(event.tier): event.count}
    return write, after


def of_player_event(
    campaign: Campaign,
    event: Event,
    player: Player,
    previous: int,
    parent: str,
    commit_id: str,
    at: int,
) -> CampaignWrite:
    """`player` is their record before the event, and `previous` the seq of their latest event."""
    assert isinstance(event, PlayerEvent)
    terms = campaign.terms
    after = players.apply(terms, player, event, day := day_of(at, terms.timezone))
    plan = Plan(parent=parent, at=at, day=day, player=event.player_id, previous=previous)
    plan.scores = after.points > player.points
    if (plan.scores or isinstance(event, Banned)) and not terms.final:
        plan.points = 0 if after.banned else after.points
    if isinstance(event, Rolled) and event.outcome in ("won", "capped"):
        tier = players.score(terms, event.dice).tier or ""
        stock = terms.prizes[tier]
        # Other players may have taken the last prize since this roll was decided.
        daily = {} if stock.per_day is None else {won_today(tier): stock.per_day - 1}
        plan.at_most = {won(tier): stock.count - 1, **daily}
        if event.prize:
            plan.counts, plan.issues = (won(tier), *daily, ISSUED), event.prize.voucher
    elif isinstance(event, Redeemed):
        plan.counts, plan.redeems = (REDEEMED,), event.prize.voucher
    return CampaignWrite(plan, encode_entry(commit_id, event), msgspec.msgpack.encode(after))
