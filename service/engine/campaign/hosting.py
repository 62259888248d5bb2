"""What the operator changes while a campaign runs, and its end."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from service.engine.campaign.events import Changed, Ended, Label, Restocked, TermsEvent
from service.engine.campaign.players import Moment
from service.engine.campaign.terms import MAX_STOCK, Terms
from service.engine.refusals import GameOver, InvalidInput, MoveNotAllowed


def restock(terms: Terms, moment: Moment, tier: str, add: int) -> Restocked:
    _check_not_final(terms)
    count, won = terms.prizes[tier].count + add, moment.won.get(tier, 0)
    if count > MAX_STOCK:
        raise InvalidInput(
            f"That would make {count:,}, and a tier has at most {MAX_STOCK:,} prizes.",
            f"这样会有 {count:,} 个，而每一等奖最多 {MAX_STOCK:,} 个。",
            "add",
        )
    if count < won:
        left = terms.prizes[tier].count - won
        raise MoveNotAllowed(
            f"{won:,} of these prizes have been won, so only {left:,} can be taken away.",
            f"这一等奖已博出 {won:,} 个，最多只能减少 {left:,} 个。",
        )
    return Restocked(tier, add, count)


def change(terms: Terms, now: int, changes: Mapping[str, Any]) -> Changed:
    """`changes` may have `title`, `ends_at`, `ranks`, and `prizes` with their fields by tier."""
    _check_not_final(terms)
    if "ends_at" in changes:
        check_end(terms.starts_at, changes["ends_at"], now)
    ranks = changes.get("ranks", terms.ranks)
    if (bounds := [each.to for each in terms.ranks]) != [each.to for each in ranks]:
        raise InvalidInput(
            f"Only names and values can change. Give the same values of to: {bounds[:20]}.",
            f"只能修改名称和价值。to 必须和原来一样：{bounds[:20]}。",
            "ranks",
        )
    labels = {
        tier: Label(stock.name, stock.cents)._replace(**changes.get("prizes", {}).get(tier, {}))
        for tier, stock in terms.prizes.items()
    }
    title, ends_at = changes.get("title", terms.title), changes.get("ends_at", terms.ends_at)
    return Changed(title, ends_at, labels, ranks)


def check_end(starts_at: int, ends_at: int | None, now: int) -> None:
    if ends_at is not None and ends_at <= max(starts_at, now):
        raise InvalidInput(
            "The end must be in the future, and after the start.",
            "结束时间必须在将来，并且晚于开始时间。",
            "ends_at",
        )


def end(terms: Terms, now: int, force: bool) -> Ended:
    _check_not_final(terms)
    if terms.status(now) != "finished" and not force:
        raise MoveNotAllowed(
            'The campaign is not over yet. To end it now and for good, send "force": true.',
            '活动还没有到结束时间。要立即结束且不再恢复，请加上 "force": true。',
        )
    return Ended()


def apply(terms: Terms, event: TermsEvent) -> Terms:
    match event:
        case Restocked(tier=tier, count=count):
            stock = replace(terms.prizes[tier], count=count)
            return replace(terms, prizes={**terms.prizes, tier: stock})
        case Changed(title, ends_at, labels, ranks):
            prizes = {t: replace(s, **labels[t]._asdict()) for t, s in terms.prizes.items()}
            return replace(terms, title=title, ends_at=ends_at, prizes=prizes, ranks=ranks)
        case Ended():
            return replace(terms, final=True)


def _check_not_final(terms: Terms) -> None:
    if terms.final:
        raise GameOver(
            "The campaign is final, so its terms can no longer change.",
            "活动的结果已经确定，不能再修改。",
        )
