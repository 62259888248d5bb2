"""The playoff in words."""

from service.api.bobing import wording as bobing
from service.api.bobing.sentences import SKIPPED, of_correction, of_roll
from service.api.wording import Term, common_message, display_name, with_reason
from service.engine.events import Corrected, Event
from service.engine.playoff.awards import PlacesChanged
from service.engine.playoff.game import Playoff
from service.engine.playoff.moves import Rolled, Skipped
from service.phrase import Lang, Phrase

GAME = Term(
    Phrase("Playoff", "王中王"),
    Phrase(
        "Bo Bing's final: the best roll wins, and ties are rolled off.",
        "博饼的决赛：各取最好的一把排名次，并列则加赛。",
    ),
)

ROLL_OFF_PROMPT = Phrase(
    "Roll-off for place {place}: {name}, please roll", "加赛争第 {place} 名，{name}请掷骰子"
)
PLACE = Phrase("Place", "名次")
BEST = Phrase("Best roll", "最好成绩")
DICE = Phrase("Dice", "点数")
PRIZE = Phrase("Prize", "奖品")
UNNAMED_PRIZE = Phrase("Prize for place {place}", "第 {place} 名的奖品")

_REPRICED = Phrase("The organiser puts the prizes right", "组织者更正了奖品")
_ALONE = Phrase("{name} is in place {place}", "{name}排第 {place} 名")
_LEVEL = Phrase("{name} shares place {place}", "{name}并列第 {place} 名")
_ROLLS_OFF = Phrase("{name} rolls off for place {place}", "{name}加赛争第 {place} 名")
_WINS_IT = Phrase("{name} wins the roll-off for place {place}", "{name}加赛胜出，获第 {place} 名")
_LOSES_IT = Phrase(
    "{name} loses the roll-off for place {place}", "{name}加赛落败，未能争得第 {place} 名"
)

_PRESETS = {
    "classic": Phrase(
        "Six 4s rank first, and champion rolls of one pattern are level.",
        "六杯红最大，同级状元不比带点。",
    ),
    "xiamen": Phrase(
        "As in refereed contests: 状元插金花 ranks first, and odd dice break ties.",
        "参照厦门比赛规则：插金花最大，同级比带点。",
    ),
}
PRESETS = {
    name: term._replace(description=_PRESETS.get(name, term.description))
    for name, term in bobing.PRESETS.items()
}

_CHAMPIONS, _KICKERS = bobing.OPTIONS["champions"], bobing.OPTIONS["kickers"]
OPTIONS = {
    "champions": _CHAMPIONS._replace(
        description=Phrase(
            "Which rolls rank above 对堂, best first. 五子登科 and four 4s always do.",
            "哪些点数算状元，从大到小。五子登科和四红必选。",
        )
    ),
    "kickers": _KICKERS._replace(
        values=_KICKERS.values | {"none": Phrase("Nothing: they are level", "不比，算并列")}
    ),
    "two_triples": bobing.OPTIONS["two_triples"],
}


def message(event: Event, game: Playoff, lang: Lang) -> str:
    match event:
        case Rolled(player, for_place, dice, pattern):
            phrase = _LEVEL if event.is_shared else _ALONE
            if for_place == event.place and event.is_shared:
                phrase = _ROLLS_OFF
            elif for_place:
                phrase = _WINS_IT if for_place == event.place else _LOSES_IT
            outcome = phrase(lang, name=display_name(player, lang), place=for_place or event.place)
            return of_roll(dice, pattern, outcome, lang)
        case Skipped(player, _, reason):
            return with_reason(SKIPPED(lang, name=display_name(player, lang)), reason, lang)
        case Corrected():
            return of_correction(event, lang)
        case PlacesChanged():
            return _REPRICED(lang)
    return common_message(event, lang)
