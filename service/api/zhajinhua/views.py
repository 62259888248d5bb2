"""What Zha Jin Hua adds to each reply."""

from collections.abc import Sequence

from msgspec.structs import asdict

from service.api.presenter import (
    Presenter,
    Rows,
    View,
    named_values,
    options_view,
    preset_view,
    who,
)
from service.api.wording import Lang
from service.api.zhajinhua import wording
from service.api.zhajinhua.schemas import SEAT_COUNTS, NewZhaJinHuaGame
from service.engine.events import Player
from service.engine.zhajinhua.cards import Hand, check_one_deck
from service.engine.zhajinhua.game import Dealt, ZhaJinHua
from service.engine.zhajinhua.hands import odds
from service.engine.zhajinhua.rules import PRESETS, Rules
from service.engine.zhajinhua.showdown import Showdown, show_down
from service.referee.record import Entry


def game(state: ZhaJinHua, lang: Lang) -> View:
    return {"rules": asdict(state.rules), "deals": state.deals, "dealt": state.dealt}


def event(entry: Entry, lang: Lang) -> View:
    if isinstance(entry.event, Dealt):
        return _showdown(entry.event.showdown, lang) | {"salt": entry.event.salt}
    return {}


def results(state: ZhaJinHua, lang: Lang) -> View:
    last = state.last_deal
    return {
        "players": [
            who(player, lang) | {"wins": state.wins.get(player.seat, 0)}
            for player in sorted(state.players)
        ],
        "leaders": state.leaders,
        "last_deal": last and {"seq": last.seq} | _showdown(last.showdown, lang),
    }


def sheet_columns(state: ZhaJinHua, lang: Lang) -> Rows:
    seats = [player.seat for player in sorted(state.players)]
    wins: Rows = [[state.wins.get(seat, 0)] for seat in seats]
    return [[wording.WINS(lang)], *wins]


def verdicts(hands: Sequence[Hand], rules: Rules, lang: Lang) -> View:
    check_one_deck(hands, rules.deck)
    players = [Player(seat) for seat in range(1, len(hands) + 1)]
    return _showdown(show_down(players, hands, rules), lang)


def rulebook(lang: Lang) -> View:
    return {
        "name": wording.GAME.name(lang),
        "description": wording.GAME.description(lang),
        "min_players": SEAT_COUNTS[0],
        "max_players": SEAT_COUNTS[-1],
        "results": named_values(wording.CATEGORY_NAMES.items(), lang),
        "presets": [
            preset_view(
                wording.PRESETS[name],
                rules,
                {each: odds(rules)[each] for each in rules.order},
                lang,
            )
            for name, rules in PRESETS.items()
        ],
        "options": options_view(wording.OPTIONS, lang),
    }


def _showdown(showdown: Showdown, lang: Lang) -> View:
    return {
        "hands": [
            who(hand.player, lang)
            | {
                "cards": hand.cards,
                "label": wording.label(hand.cards),
                "category": hand.category,
                "category_name": wording.CATEGORY_NAMES[hand.category].zh,
                "strength": hand.strength,
                "place": hand.place,
            }
            for hand in showdown.hands
        ],
        "winners": [player.seat for player in showdown.winners],
        "special_235": showdown.special_235,
        "message": wording.deal_message(showdown, lang),
    }


PRESENTER = Presenter(NewZhaJinHuaGame(), game, event, results, sheet_columns, rulebook)
