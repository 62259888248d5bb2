"""Sentences that all games share, in English and Chinese."""

from typing import Literal, NamedTuple

from service.engine.events import Ended, Event, Joined, Player, PlayerChanged, Undone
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
_BECAUSE = Phrase("{sentence} ({reason})", "{sentence}（{reason}）")


def name_of(player: Player, lang: Lang) -> str:
    return player.name or _UNNAMED(lang, seat=player.seat)


def called(player: Player, lang: Lang) -> str:
    """In a sentence, where two of one name must be told apart."""
    name = name_of(player, lang)
    return _NAMESAKE(lang, name=name, seat=player.seat) if player.has_namesake else name


def with_reason(sentence: str, reason: str | None, lang: Lang) -> str:
    return _BECAUSE(lang, sentence=sentence, reason=reason) if reason else sentence


def common_message(event: Event, lang: Lang) -> str:
    match event:
        case Joined(player):
            return _JOINED(lang, name=called(player, lang))
        case PlayerChanged(player, former):
            name, sentences = called(player, lang), []
            if player.name != former.name:
                sentences.append(_RENAMED(lang, former=called(former, lang), name=name))
            if player.away != former.away or not sentences:
                sentences.append((_AWAY if player.away else _PRESENT)(lang, name=name))
            return COMMA(lang).join(sentences)
        case Undone(undoes, reason):
            return with_reason(_UNDONE(lang, seq=undoes), reason, lang)
        case Ended(reason):
            return with_reason(_ENDED(lang), reason, lang)
    raise TypeError(f"{type(event).__name__} belongs to one game")
