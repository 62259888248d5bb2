"""An event in a sentence. It says only what anybody may know, whoever reads it."""

from collections.abc import Iterator

from service.api.wording import COMMA, common_message, display_name
from service.api.zhajinhua.wording import CATEGORY_NAMES, UPSET, listed
from service.engine.events import Event
from service.engine.sanzhang.game import SanZhang
from service.engine.sanzhang.moves import (
    Acted,
    Dealt,
    EndedWithRefunds,
    PlayerChangedInHand,
    Result,
    ToppedUp,
)
from service.phrase import Lang, Phrase

_DEALT = Phrase(
    "Hand {number}: {count} players pay the ante of {ante}",
    "第{number}手：{count}人各下底注 {ante}",
)
_ACTS = {
    "call": Phrase("{name} calls{blind} for {price}", "{name}{blind}跟注 {price}"),
    "raise": Phrase(
        "{name} raises{blind} to {stake}, for {price}", "{name}{blind}加注到 {stake}，付 {price}"
    ),
    "compare": Phrase(
        "{name} pays {price} to compare with {rivals}", "{name}付 {price} 与{rivals}比牌"
    ),
    "all_in": Phrase("{name} goes all in with {price}", "{name}孤注一掷，押上 {price}"),
    "look": Phrase("{name} looks", "{name}看牌"),
    "fold": Phrase("{name} folds", "{name}弃牌"),
}
_BLIND = Phrase(" blind", "闷牌")
_AND_WINS = Phrase("and wins", "比赢了")
_AND_LOSES = Phrase("and loses", "比输了")
_AND_FOLDS = Phrase("and folds", "视为弃牌")
_TOPPED_UP = Phrase("{name} gets {amount} chips from the bank", "{name}补了 {amount} 筹码")
_TAKEN_BACK = Phrase("{name} gives {amount} chips back to the bank", "{name}退回了 {amount} 筹码")
_SITS_OUT = Phrase("{name} keeps timing out, and now sits out", "{name}连续超时，已改为离席")
_CALLED_OFF = Phrase("Each gets back what they paid into this pot", "这一手作废，筹码各自退回")
_TURNED_UP = Phrase("The last round is over, and the hands are turned up", "最后一轮结束，亮牌")
_TAKES = Phrase("{names} takes {pot}", "{names}赢得 {pot}")
_SPLIT = Phrase("{names} split {pot}", "{names}平分 {pot}")
_UNOPPOSED = Phrase("{won}, as the last one in", "其他人都已退出，{won}")
_WITH = Phrase("{won} with {category}", "{won}，牌型是{category}")
_A_HAND = {
    "trips": "three of a kind",
    "high_card": "a high card",
}
_BONUS = Phrase("and a bonus of {bonus} from each", "另收每人喜钱 {bonus}")


def message(event: Event, game: SanZhang, lang: Lang) -> str:
    match event:
        case Dealt(number, _, seats):
            return _DEALT(lang, number=number, count=len(seats), ante=game.betting.ante)
        case Acted():
            return _act(event, lang)
        case ToppedUp(player):
            sentence = _TOPPED_UP if event.amount > 0 else _TAKEN_BACK
            return sentence(lang, name=display_name(player, lang), amount=abs(event.amount))
        case PlayerChangedInHand(folds=True):
            return COMMA(lang).join([common_message(event, lang), _AND_FOLDS(lang)])
    return common_message(event, lang)


def more_sentences(event: Event, lang: Lang) -> Iterator[str]:
    if isinstance(event, EndedWithRefunds) and event.effect.payments:
        yield _CALLED_OFF(lang)
    if isinstance(event, Acted | PlayerChangedInHand) and (result := event.effect.result):
        if result.won_by == "showdown":
            yield _TURNED_UP(lang)
        yield _win(result, lang)
    if isinstance(event, Acted) and event.sits_out:
        yield _SITS_OUT(lang, name=display_name(event.player, lang))


def _act(act: Acted, lang: Lang) -> str:
    sentence = _ACTS[act.choice](
        lang,
        name=display_name(act.player, lang),
        blind=_BLIND(lang) if act.is_blind else "",
        price=act.price,
        stake=act.stake,
        rivals=listed(act.rivals, lang),
    )
    outcome = _AND_LOSES if act.player.seat in act.lost else _AND_WINS
    return COMMA(lang).join([sentence, outcome(lang)]) if act.lost else sentence


def _win(result: Result, lang: Lang) -> str:
    winners, won_by, pot, category, is_upset, bonus = result
    won = (_TAKES if len(winners) == 1 else _SPLIT)(lang, names=listed(winners, lang), pot=pot)
    if category:
        name = CATEGORY_NAMES[category]
        in_words = Phrase(_A_HAND.get(category, f"a {name.en.lower()}"), name.zh)
        won = _WITH(lang, won=won, category=in_words(lang))
    if won_by == "folds":
        won = _UNOPPOSED(lang, won=won)
    if is_upset:
        won += UPSET(lang)
    return COMMA(lang).join([won, _BONUS(lang, bonus=bonus)]) if bonus else won
