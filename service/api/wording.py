"""Sentences that all games share, in English and Chinese."""

from typing import Literal, NamedTuple

from service.engine.events import (
    Claimed,
    Ended,
    Event,
    Joined,
    Ordered,
    Player,
    PlayerChanged,
    Reopened,
    Started,
    TimerSet,
    Undone,
)
from service.phrase import Lang, Phrase


class Term(NamedTuple):
    name: Phrase
    description: Phrase

    def into(self, lang: Lang) -> tuple[str, str]:
        return self.name(lang), self.description(lang)


class Option(NamedTuple):
    kind: Literal["choice", "flag", "set", "ranking", "number"]
    name: Phrase
    description: Phrase
    values: dict[str | int, Phrase]


COMMA = Phrase(", ", "，")
FULL_STOP = Phrase(". ", "。")
SEAT = Phrase("Seat", "座位")
NAME = Phrase("Name", "姓名")
REF = Phrase("Ref", "编号")

_UNNAMED = Phrase("Player {seat}", "{seat}号玩家")
_NAMESAKE = Phrase("{name} (seat {seat})", "{name}（{seat}号）")
_JOINED = Phrase("{name} joins the table", "{name}入座")
_RENAMED = Phrase("{former} is now called {name}", "{former}改名为{name}")
_AWAY = Phrase("{name} is away", "{name}暂时离席")
_PRESENT = Phrase("{name} is at the table", "{name}已在座")
_UNDONE = Phrase("Move {seq} is taken back", "第{seq}步已撤销")
_ENDED = Phrase("The host ends the game", "主持人结束了游戏")
_REOPENED = Phrase("The result is opened again for correction", "结果已重新打开，可以更正")
_ASKS_IN = Phrase("{name} asks to join the table", "{name}申请入座")
_NEW_REF = Phrase("{name} has a new ref", "{name}换了编号")
_ORDERED = Phrase("The order of turns is now: seats {seats}", "现在的顺序是：{seats} 号")
_CLAIMED = Phrase("{name} is in", "{name}已进入")
_RELEASED = Phrase("{name}'s seat is released", "{name}的座位已释放")
_STARTED = Phrase("The game begins", "游戏开始")
_PAUSED = Phrase("The host pauses the timer", "主持人暂停了计时")
_RESUMED = Phrase("The timer goes on", "继续计时")
TIMED_OUT = Phrase("timed out", "超时")
_BECAUSE = Phrase("{sentence} ({reason})", "{sentence}（{reason}）")


def name_of(player: Player, lang: Lang) -> str:
    return player.name or _UNNAMED(lang, seat=player.seat)


def display_name(player: Player, lang: Lang) -> str:
    """Returns the name for a sentence, with the seat if another player has the same name."""
    name = name_of(player, lang)
    return _NAMESAKE(lang, name=name, seat=player.seat) if player.has_namesake else name


def with_reason(sentence: str, reason: str | None, lang: Lang) -> str:
    return _BECAUSE(lang, sentence=sentence, reason=reason) if reason else sentence


def common_message(event: Event, lang: Lang) -> str:
    match event:
        case Joined(player):
            return (_ASKS_IN if player.away else _JOINED)(lang, name=display_name(player, lang))
        case PlayerChanged(player, former):
            name, sentences = display_name(player, lang), []
            if player.name != former.name:
                sentences.append(_RENAMED(lang, former=display_name(former, lang), name=name))
            elif player.ref != former.ref:
                sentences.append(_NEW_REF(lang, name=name))
            if player.away != former.away or not sentences:
                sentences.append((_AWAY if player.away else _PRESENT)(lang, name=name))
            return COMMA(lang).join(sentences)
        case Undone(undoes, reason):
            return with_reason(_UNDONE(lang, seq=undoes), reason, lang)
        case Ordered(seats):
            return _ORDERED(lang, seats=", ".join(map(str, seats)))
        case Claimed(player, claimed):
            return (_CLAIMED if claimed else _RELEASED)(lang, name=display_name(player, lang))
        case Started():
            return _STARTED(lang)
        case TimerSet(paused):
            return (_PAUSED if paused else _RESUMED)(lang)
        case Ended(reason):
            return with_reason(_ENDED(lang), reason, lang)
        case Reopened(reason):
            return with_reason(_REOPENED(lang), reason, lang)
    raise TypeError(f"{type(event).__name__} belongs to one game")
