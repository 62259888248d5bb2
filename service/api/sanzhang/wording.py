"""拼三张 in words."""

from service.api.wording import Term
from service.phrase import Phrase

GAME = Term(
    Phrase("San Zhang", "拼三张"),
    Phrase(
        "Zha Jin Hua with hidden hands and bets. Chips are a score, never money.",
        "暗牌下注的诈金花。筹码只是记分，与金钱无关。",
    ),
)

ACTION_NAMES = {
    "call": Phrase("Call", "跟注"),
    "raise": Phrase("Raise", "加注"),
    "compare": Phrase("Compare", "比牌"),
    "all_in": Phrase("All in", "孤注一掷"),
    "look": Phrase("Look", "看牌"),
    "fold": Phrase("Fold", "弃牌"),
}
PROMPT = Phrase("{name}, your turn", "轮到{name}")
CHIPS = Phrase("Chips", "筹码")
BOUGHT = Phrase("From the bank", "领取")
NET = Phrase("Net", "输赢")

BETTING = {
    "chips": Term(
        Phrase("Chips", "起始筹码"),
        Phrase(
            "What each seat starts with, a latecomer too.", "每人开始时的筹码，后来的人也一样。"
        ),
    ),
    "ante": Term(
        Phrase("Ante", "底注"),
        Phrase(
            "What each pays to be dealt in, and the first stake.",
            "发牌前每人先付的筹码，也是最初的单注。",
        ),
    ),
    "max_stake": Term(
        Phrase("Highest stake", "封顶"),
        Phrase(
            "No raise goes above it. Ten antes, unless you set it.",
            "单注的上限。不填则是底注的十倍。",
        ),
    ),
    "seen_factor": Term(
        Phrase("Factor after looking", "看牌倍数"),
        Phrase(
            "A seat that has looked pays this many times the stake.", "看过牌的人要付单注的几倍。"
        ),
    ),
    "blind_rounds": Term(
        Phrase("Blind rounds", "必闷轮数"),
        Phrase(
            "Nobody looks or compares in the first so many rounds.", "前几轮不能看牌，也不能比牌。"
        ),
    ),
    "compare_from": Term(
        Phrase("Compare from round", "第几轮起可比牌"),
        Phrase("The first round in which a seat may compare.", "从这一轮起可以比牌。"),
    ),
    "compare_factor": Term(
        Phrase("Cost of comparing", "比牌倍数"),
        Phrase("Comparing costs this many calls.", "比牌要付跟注的几倍。"),
    ),
    "max_rounds": Term(
        Phrase("Most rounds", "最多轮数"),
        Phrase("After this round all hands are turned up.", "这一轮结束后，所有人亮牌比大小。"),
    ),
    "bonus_trips": Term(
        Phrase("Bonus for three of a kind", "豹子喜钱"),
        Phrase(
            "Chips from each other seat to a winner with it.", "以豹子获胜时，其他每人另付的筹码。"
        ),
    ),
    "bonus_straight_flush": Term(
        Phrase("Bonus for a straight flush", "同花顺喜钱"),
        Phrase(
            "Chips from each other seat to a winner with it.",
            "以同花顺获胜时，其他每人另付的筹码。",
        ),
    ),
}
