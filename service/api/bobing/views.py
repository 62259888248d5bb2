"""What Bo Bing adds to each reply."""

from collections.abc import Iterable

from msgspec.structs import asdict

from service.api.bobing import wording
from service.api.bobing.schemas import NewBoBingGame
from service.api.presenter import (
    Presenter,
    Rows,
    View,
    named_values,
    options_view,
    preset_view,
    who,
)
from service.api.wording import COMMA, Lang, name_of, with_reason
from service.engine import roster
from service.engine.bobing import patterns
from service.engine.bobing.dice import Dice
from service.engine.bobing.game import BoBing, Position, Rolled, Skipped
from service.engine.bobing.rules import (
    MAX_PRIZES,
    PRESETS,
    SEAT_COUNTS,
    STANDARD_PRIZES,
    TIERS,
    Rules,
)
from service.engine.events import Player
from service.referee.record import Entry


def game(state: BoBing, lang: Lang) -> View:
    return {
        "rules": asdict(state.rules),
        "prizes": _prizes(state),
        "turn": _turn(state.position(), lang),
    }


def event(entry: Entry, lang: Lang) -> View:
    view: View = {}
    match fact := entry.event:
        case Rolled():
            view = who(fact.player, lang) | _roll(fact.dice, fact.pattern)
            view |= {"salt": fact.salt, "outcome": fact.outcome}
            view["message"] = wording.roll_message(fact, lang)
        case Skipped(player, reason):
            message = with_reason(wording.SKIPPED(lang, name=name_of(player, lang)), reason, lang)
            view = who(player, lang) | {"reason": reason, "message": message}
    view["transfers"] = [
        {"tier": tier, "count": amount, "from": giver, "to": taker}
        for tier, amount, giver, taker in getattr(fact, "transfers", ())
    ]
    view["left"] = dict(zip(TIERS, entry.position.left, strict=True))
    view["turn"] = _turn(entry.position, lang)
    return view


def results(state: BoBing, lang: Lang) -> View:
    return {
        "players": [_record(state, player, lang) for player in sorted(state.players)],
        "champions": [
            who(roster.find(state, roll.seat), lang)
            | {"seq": roll.seq}
            | _roll(roll.dice, roll.pattern)
            for roll in state.champions
        ],
        "prizes": _prizes(state),
    }


def sheet_columns(state: BoBing, lang: Lang) -> Rows:
    def heading(tier: str) -> str:
        name, prize = wording.TIER_NAMES[tier], state.prizes.tiers[tier].name
        title = name.zh if lang == "zh" else f"{name.zh} {name.en}"
        return f"{title} ({prize})" if prize else title

    records = [_record(state, player, lang) for player in sorted(state.players)]
    return [
        [*map(heading, TIERS), wording.TOTAL(lang), wording.ROLLS(lang)],
        *([*each["prizes"].values(), each["total"], each["rolls"]] for each in records),
    ]


def verdicts(rolls: Iterable[Dice], rules: Rules) -> View:
    def verdict(dice: Dice) -> View:
        pattern, tiers, strength = patterns.judge(dice, rules)
        return _roll(dice, pattern) | {"tiers": tiers, "strength": strength}

    return {"rolls": [verdict(dice) for dice in rolls]}


def rulebook(lang: Lang) -> View:
    def odds(rules: Rules) -> dict[str | None, int]:
        best_first = (*rules.champions, *patterns.ORDINARY_TIERS, None)
        return {pattern: patterns.odds(rules)[pattern] for pattern in best_first}

    return {
        "name": wording.GAME.name(lang),
        "description": wording.GAME.description(lang),
        "min_players": SEAT_COUNTS[0],
        "max_players": SEAT_COUNTS[-1],
        "tiers": [
            {
                "tier": tier,
                "name": name(lang),
                "chinese_name": name.zh,
                "standard": STANDARD_PRIZES[tier],
                "most": MAX_PRIZES[tier],
            }
            for tier, name in wording.TIER_NAMES.items()
        ],
        "results": named_values(wording.PATTERN_NAMES.items(), lang),
        "presets": [
            preset_view(wording.PRESETS[name], rules, odds(rules), lang)
            for name, rules in PRESETS.items()
        ],
        "options": options_view(wording.OPTIONS, lang),
    }


def _roll(dice: Dice, pattern: str | None) -> View:
    return {"dice": dice, "pattern": pattern, "pattern_name": wording.pattern_name(pattern).zh}


def _prizes(state: BoBing) -> View:
    return {
        tier: {"name": prize.name, "total": prize.total, "left": state.prizes.pool[tier]}
        for tier, prize in state.prizes.tiers.items()
    }


def _turn(position: Position, lang: Lang) -> View | None:
    if position.next_up is None:
        return None
    view = who(position.next_up, lang)
    return view | {"round": position.round, "prompt": wording.PROMPT(lang, name=view["name"])}


def _record(state: BoBing, player: Player, lang: Lang) -> View:
    prizes = {**dict.fromkeys(TIERS, 0), **state.prizes.held.get(player.seat, {})}
    won = [f"{wording.TIER_NAMES[tier].zh} ×{count}" for tier, count in prizes.items() if count]
    listed = COMMA(lang).join(won) or wording.NO_PRIZES(lang)
    return who(player, lang) | {
        "rolls": state.rolls.get(player.seat, 0),
        "prizes": prizes,
        "total": sum(prizes.values()),
        "summary": wording.SUMMARY(lang, name=name_of(player, lang), prizes=listed),
    }


PRESENTER = Presenter(NewBoBingGame(), game, event, results, sheet_columns, rulebook)
