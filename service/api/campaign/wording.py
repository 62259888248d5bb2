"""A campaign's events in sentences, and the words of its sheet."""

from service.api.bobing.sentences import of_roll
from service.api.bobing.wording import TIER_NAMES
from service.engine.campaign.events import (
    Banned,
    Changed,
    Ended,
    Event,
    Granted,
    PlayerEvent,
    Prize,
    Redeemed,
    Restocked,
    Rolled,
)
from service.engine.campaign.players import Score, score
from service.engine.campaign.terms import Terms
from service.phrase import Lang, Phrase

HEADINGS = [
    Phrase("Event", "序号"),
    Phrase("Won at", "中奖时间"),
    Phrase("Player", "玩家"),
    Phrase("Player id", "玩家编号"),
    Phrase("Name", "昵称"),
    Phrase("Tier", "奖项"),
    Phrase("Rank", "名次"),
    Phrase("Prize", "奖品"),
    Phrase("Value", "价值"),
    Phrase("Voucher", "兑奖码"),
    Phrase("Redeemed at", "核销时间"),
    Phrase("Suspended", "已暂停"),
]

_UNNAMED = Phrase("Player {id}", "玩家{id}")
_NAMED_PRIZE = Phrase("{prize} ({name})", "{prize}（{name}）")
_FOR_RANK = Phrase("the prize for rank {rank}", "第 {rank} 名的奖品")
_OUTCOMES = {
    "nothing": Phrase("better luck next time, {name}", "继续努力，{name}"),
    "exhausted": Phrase("no {tier} is left for {name}", "{tier}已博完，{name}没有得奖"),
    "capped": Phrase("{name} has won all the {tier} that one may", "{name}的{tier}已达每人上限"),
    "won": Phrase("{name} wins {prize}", "恭喜{name}得{prize}"),
}
_SCORES = Phrase("{outcome}, and scores {points}", "{outcome}，积分加 {points}")
_BUT_SCORES = Phrase("{outcome}; the roll scores {points}", "{outcome}，积分加 {points}")
_GRANTED = Phrase("Extra rolls for {name}: {rolls}", "{name}获赠 {rolls} 次机会")
_BANNED = Phrase("{name} is banned", "{name}被取消资格")
_UNBANNED = Phrase("{name} is no longer banned", "{name}已恢复资格")
_REDEEMED = Phrase("{name} collects {prize}", "{name}已领取{prize}")
_RESTOCKED = Phrase("The count of {tier} prizes is now {count}", "{tier}奖品现在共 {count} 个")
_CHANGED = Phrase("The operator changes the campaign's terms", "运营方修改了活动设置")
_ENDED = Phrase("The campaign is over, and its ranking is final", "活动结束，排名已确定")


def message(event: Event, terms: Terms, lang: Lang) -> str:
    match event:
        case Rolled():
            scored = score(terms, event.dice)
            return of_roll(event.dice, scored.pattern, _outcome(event, scored, lang), lang)
        case Granted():
            return _GRANTED(lang, name=_name(event, lang), rolls=event.rolls)
        case Banned():
            return (_BANNED if event.banned else _UNBANNED)(lang, name=_name(event, lang))
        case Redeemed():
            return _REDEEMED(lang, name=_name(event, lang), prize=_prize(event.prize, lang))
        case Restocked():
            return _RESTOCKED(lang, tier=TIER_NAMES[event.tier].zh, count=event.count)
        case Changed():
            return _CHANGED(lang)
        case Ended():
            return _ENDED(lang)


def _outcome(roll: Rolled, scored: Score, lang: Lang) -> str:
    tier = TIER_NAMES[scored.tier].zh if scored.tier else ""
    prize = _prize(roll.prize, lang) if roll.prize else ""
    said = _OUTCOMES[roll.outcome](lang, name=_name(roll, lang), tier=tier, prize=prize)
    if not scored.points:
        return said
    return (_SCORES if roll.prize else _BUT_SCORES)(lang, outcome=said, points=scored.points)


def _name(event: PlayerEvent, lang: Lang) -> str:
    return event.name or _UNNAMED(lang, id=event.player_id[:6])


def _prize(prize: Prize, lang: Lang) -> str:
    said = TIER_NAMES[prize.tier].zh if prize.tier else _FOR_RANK(lang, rank=prize.rank)
    return _NAMED_PRIZE(lang, prize=said, name=prize.name) if prize.name else said
