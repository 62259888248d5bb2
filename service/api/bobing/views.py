"""What Bo Bing adds to each reply."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import asdict

from service.api.bobing import replies, sentences, wording
from service.api.bobing.prizes import as_number
from service.api.bobing.schemas import EXAMPLES, PLAY_FIELDS, NewBoBingGame
from service.api.presenter import Presenter, Rows, person_fields
from service.api.schemas.replies import Turn
from service.api.schemas.reply import Reply
from service.api.schemas.rulebook import build_rulebook
from service.api.wording import COMMA, display_name
from service.engine import seating
from service.engine.bobing import patterns
from service.engine.bobing.dice import Dice
from service.engine.bobing.game import BoBing, Position
from service.engine.bobing.hosting import LastRoundCalled, PrizesChanged
from service.engine.bobing.moves import Rolled, Skipped
from service.engine.bobing.prizes import Prize
from service.engine.bobing.readings import Reading, as_dice, entered_dice, entered_fours
from service.engine.bobing.rules import (
    MAX_PRIZES,
    PRESETS,
    SEAT_COUNTS,
    STANDARD_PRIZES,
    TIERS,
    Rules,
)
from service.engine.events import Corrected, Player, Undone
from service.phrase import Lang
from service.referee.record import Entry

_NOTHING = dict.fromkeys(TIERS, 0)


def game(state: BoBing, lang: Lang) -> replies.GameFields:
    return replies.GameFields(
        _prizes(state), _turn(state.position(), state.rules, lang), state.last_round
    )


def event(entry: Entry, state: BoBing, lang: Lang) -> list[Reply]:
    fact, position = entry.event, entry.position
    moved = fact.transfers if isinstance(fact, Rolled | Undone | Corrected) else ()
    common = replies.EventFields(
        transfers=[replies.Transfer(*transfer) for transfer in moved],
        left=dict(zip(TIERS, position.left, strict=True)),
        turn=_turn(position, state.rules, lang),
    )
    match fact:
        case Rolled(player, dice, pattern, outcome, _, salt):
            roll = thrown(dice, pattern)
            return [
                replies.RollFields(
                    *person_fields(player, lang), *roll, salt, outcome, entered_fours(dice)
                ),
                common,
            ]
        case Corrected():
            return [*correction(fact, state.rules, lang), common]
        case Skipped(player, reason):
            return [replies.SkipFields(*person_fields(player, lang), reason), common]
        case LastRoundCalled(called_round, former):
            return [replies.LastRoundFields(called_round, former), common]
        case PrizesChanged(prizes, former_prizes):
            return [replies.PrizeChangeFields(_terms(prizes), _terms(former_prizes)), common]
    return [common]


def results(state: BoBing, lang: Lang) -> replies.ResultFields:
    champions = [
        replies.Champion(
            *person_fields(seating.find(state, seat), lang),
            dice,
            *thrown(dice, pattern)[1:],
            seq,
            rank,
        )
        for rank, (seat, seq, dice, pattern, _) in enumerate(state.champions, 1)
    ]
    return replies.ResultFields(champions, _prizes(state))


def player_record(state: BoBing, player: Player, lang: Lang) -> replies.BoBingRecord:
    seat, name, ref = person_fields(player, lang)
    prizes = {**_NOTHING, **state.prizes.held.get(seat, {})}
    won = [f"{wording.TIER_NAMES[tier].zh} ×{count}" for tier, count in prizes.items() if count]
    listed = COMMA(lang).join(won) or wording.NO_PRIZES(lang)
    summary = wording.SUMMARY(lang, name=display_name(player, lang), prizes=listed)
    rolls, value = state.rolls.get(seat, 0), as_number(state.prizes.cents_held(seat))
    return replies.BoBingRecord(
        seat, name, ref, rolls, prizes, sum(prizes.values()), summary, value
    )


def sheet_columns(state: BoBing, lang: Lang) -> Rows:
    rows: Rows = [
        [
            *(wording.tier_heading(tier, state.prizes.tiers[tier].name, lang) for tier in TIERS),
            wording.TOTAL(lang),
            wording.ROLLS(lang),
            wording.RANK(lang),
            wording.VALUE(lang),
        ]
    ]
    for player in sorted(state.players):
        won = player_record(state, player, lang)
        ranks = [rank for rank, roll in enumerate(state.champions, 1) if roll.seat == player.seat]
        rank = ranks[0] if len(ranks) == 1 else " & ".join(map(str, ranks))
        rows.append(
            [
                *won.prizes.values(),
                won.total,
                won.rolls,
                rank,
                "" if won.value is None else won.value,
            ]
        )
    return rows


def verdicts(rolls: Iterable[Dice], rules: Rules) -> replies.Verdicts:
    def verdict(dice: Dice) -> replies.Verdict:
        pattern, tiers, strength = patterns.judge(dice, rules)
        return replies.Verdict(dice, *thrown(dice, pattern)[1:], tiers, strength)

    return replies.Verdicts([verdict(dice) for dice in rolls])


def rulebook(lang: Lang) -> replies.TieredRulebook:
    presets = [(wording.PRESETS[name], rules, odds(rules)) for name, rules in PRESETS.items()]
    results = wording.PATTERN_NAMES
    common = build_rulebook(wording.GAME, SEAT_COUNTS, results, presets, wording.OPTIONS, lang)
    tiers = [
        replies.Tier(tier, name(lang), name.zh, STANDARD_PRIZES[tier], MAX_PRIZES[tier])
        for tier, name in wording.TIER_NAMES.items()
    ]
    return replies.TieredRulebook(**asdict(common), tiers=tiers)


def odds(rules: Rules) -> dict[str | None, int]:
    best_first = (*rules.champions, *patterns.ORDINARY_TIERS, None)
    return {pattern: patterns.odds(rules)[pattern] for pattern in best_first}


def thrown(dice: Reading, pattern: str | None) -> tuple[Dice | None, str | None, str]:
    return entered_dice(dice), pattern, wording.pattern_name(pattern).zh


def correction(event: Corrected, rules: Rules, lang: Lang) -> Iterator[Reply]:
    now, was, person = event.dice, event.former_dice, person_fields(event.player, lang)
    dice = entered_dice(now), entered_dice(was)
    yield replies.CorrectionFields(*person, event.corrects, *dice, event.dropped, event.reason)
    if None in dice:
        pattern, former = (patterns.judge(as_dice(each), rules).pattern for each in (now, was))
        yield replies.CorrectedPatternFields(
            pattern, former, entered_fours(now), entered_fours(was)
        )


def _prizes(state: BoBing) -> dict[str, replies.Prize]:
    return {
        tier: replies.Prize(
            prize.name, prize.total, state.prizes.pool[tier], as_number(prize.cents)
        )
        for tier, prize in state.prizes.tiers.items()
    }


def _terms(prizes: Mapping[str, Prize]) -> dict[str, replies.PrizeTerms]:
    return {
        tier: replies.PrizeTerms(prize.total, prize.name, as_number(prize.cents))
        for tier, prize in prizes.items()
    }


def _turn(position: Position, rules: Rules, lang: Lang) -> Turn | None:
    if (player := position.next_up) is None:
        return None
    is_last = position.is_in_last_round(rules)
    prompt = (wording.LAST_PROMPT if is_last else wording.PROMPT)(
        lang, name=display_name(player, lang)
    )
    return Turn(*person_fields(player, lang), position.round, prompt, is_last)


PRESENTER = Presenter(
    term=wording.GAME,
    new_game=NewBoBingGame(),
    game=game,
    event=event,
    results=results,
    player_record=player_record,
    message=sentences.message,
    sheet_columns=sheet_columns,
    rulebook=rulebook,
    reply_parts=replies.PARTS,
    play_fields=PLAY_FIELDS,
    examples=EXAMPLES,
)
