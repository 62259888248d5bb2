"""What happened at the table, in a sentence that says who won and who lost."""

from collections import defaultdict
from collections.abc import Iterator

from service.api.bobing.wording import TIER_NAMES, pattern_name
from service.api.wording import COMMA, common_message, display_name, with_reason
from service.engine import seating
from service.engine.bobing.game import BoBing
from service.engine.bobing.hosting import LastRoundCalled, PrizesChanged
from service.engine.bobing.moves import Rolled, Skipped
from service.engine.bobing.readings import NO_PATTERN, Reading, entered_dice, entered_fours
from service.engine.events import Corrected, Event, Player, Transfer, Undone
from service.phrase import Lang, Phrase

SKIPPED = Phrase("{name}'s turn is skipped", "{name}本轮跳过")
_ROLL = Phrase("{dice}{pattern} ({gloss}): {outcome}", "{dice}{pattern}，{outcome}")
_CORRECTED = Phrase(
    "Move {seq}, {name}'s roll, is corrected from {former} to {dice}",
    "第{seq}步{name}的点数由 {former} 更正为 {dice}",
)
_DROPPED = Phrase("moves taken back from {first} on: {count}", "自第{first}步起的 {count} 步作废")
_WITH_FOURS = {1: "带一秀", 2: "带二举"}
_CHEER = Phrase("{said}", "恭喜{said}")
_SWEEPS = {
    "all": Phrase("{name} sweeps the table", "{name}通吃全场"),
    "unclaimed": Phrase("{name} sweeps what is left", "{name}通吃剩余奖品"),
}
_KEEPS = Phrase("{name} keeps {prize}", "{name}保住{prize}")
_OUTRANKED = Phrase("not enough for {name} to take 状元", "{name}没能追过状元")
_RUN_OUT = Phrase("no {tier} is left for {name}", "{tier}已博完，{name}没有得奖")
_NOT_OFFERED = Phrase(
    "this table has no {tier} prize for {name}", "本桌不设{tier}奖，{name}没有得奖"
)
_NOTHING = Phrase("better luck next time, {name}", "继续努力，{name}")
_WINS = Phrase("{taker} wins {prizes}", "{taker}得{prizes}")
_TAKES = Phrase("{taker} takes {prizes} from {giver}", "{taker}从{giver}手中拿走{prizes}")
_PUTS_BACK = Phrase("{giver} puts {prizes} back", "{giver}退回{prizes}")
_HANDS_BACK = Phrase("{giver} hands {prizes} back to {taker}", "{giver}把{prizes}还给{taker}")
_LAST_ROUND = Phrase("The host makes round {round} the last", "主持人宣布第 {round} 圈是最后一圈")
_NO_LAST_ROUND = Phrase("This is no longer the last round", "主持人取消了最后一圈")
_REPRICED = Phrase("The host changes the prizes for {tiers}", "主持人修改了{tiers}的奖品")
_PRIZE = Phrase("{tier} ({name})", "{tier}（{name}）")
_AND_SO = Phrase("; ", "；")
_AND = Phrase(COMMA.en, "、")


def message(event: Event, game: BoBing, lang: Lang) -> str:
    match event:
        case Rolled():
            outcome = _AND_SO(lang).join(_outcome(event, game, lang))
            if event.outcome in ("sweep", "leading", "won"):
                outcome = _CHEER(lang, said=outcome)
            return of_roll(event.dice, event.pattern, outcome, lang)
        case Skipped(player, reason):
            return with_reason(SKIPPED(lang, name=display_name(player, lang)), reason, lang)
        case LastRoundCalled(last):
            return (_LAST_ROUND if last else _NO_LAST_ROUND)(lang, round=last)
        case PrizesChanged(prizes):
            return _REPRICED(lang, tiers=_AND(lang).join(TIER_NAMES[tier].zh for tier in prizes))
        case Undone() | Corrected():
            phrase = _HANDS_BACK if isinstance(event, Undone) else _TAKES
            sentences = _transfer_sentences(event.transfers, event.named, game, lang, phrase)
            said = (
                common_message(event, lang)
                if isinstance(event, Undone)
                else of_correction(event, lang)
            )
            return _AND_SO(lang).join([said, *sentences])
    return common_message(event, lang)


def of_roll(dice: Reading, pattern: str | None, outcome: str, lang: Lang) -> str:
    name, faces = pattern_name(pattern), f"{_written(dice)} " if entered_dice(dice) else ""
    return _ROLL(lang, dice=faces, pattern=name.zh, gloss=name.en.lower(), outcome=outcome)


def of_correction(event: Corrected, lang: Lang) -> str:
    name, dropped = display_name(event.player, lang), event.dropped
    was, now = _written(event.former_dice), _written(event.dice)
    said = _CORRECTED(lang, seq=event.corrects, name=name, former=was, dice=now)
    lost = [_DROPPED(lang, first=dropped[0], count=len(dropped))] if dropped else []
    return COMMA(lang).join([with_reason(said, event.reason, lang), *lost])


def _written(reading: Reading) -> str:
    if not isinstance(reading, str):
        return ",".join(map(str, reading))
    pattern = None if reading == NO_PATTERN else reading.partition(":")[0]
    return pattern_name(pattern).zh + _WITH_FOURS.get(entered_fours(reading) or 0, "")


def _outcome(roll: Rolled, game: BoBing, lang: Lang) -> Iterator[str]:
    name, seat = display_name(roll.player, lang), roll.player.seat
    match roll.outcome:
        case "sweep":
            yield _SWEEPS[game.rules.sweep](lang, name=name)
        case "leading" if not any(
            each.tier == "zhuangyuan" and each.taker == seat for each in roll.transfers
        ):
            yield _KEEPS(lang, name=name, prize=_prize("zhuangyuan", 1, game, lang))
        case "outranked":
            yield _OUTRANKED(lang, name=name)
        case "exhausted":
            tier = roll.pattern if roll.pattern in TIER_NAMES else "zhuangyuan"
            lacking = _RUN_OUT if game.prizes.tiers[tier].total else _NOT_OFFERED
            yield lacking(lang, name=name, tier=TIER_NAMES[tier].zh)
        case "nothing":
            yield _NOTHING(lang, name=name)
    if roll.transfers:
        own_first = tuple(sorted(roll.transfers, key=lambda each: each.taker != seat))
        yield from _transfer_sentences(own_first, (roll.player, *roll.named), game, lang, _TAKES)


def _transfer_sentences(
    transfers: tuple[Transfer, ...],
    named: tuple[Player, ...],
    game: BoBing,
    lang: Lang,
    between_seats: Phrase,
) -> Iterator[str]:
    def name(seat: int | None) -> str | None:
        # Format 1 stored no names with an event.
        then = next((player for player in named if player.seat == seat), None)
        return display_name(then or seating.find(game, seat), lang) if seat else None

    prizes: dict[tuple[int | None, int | None], list[str]] = defaultdict(list)
    for tier, amount, giver, taker in transfers:
        prizes[giver, taker].append(_prize(tier, amount, game, lang))
    for (giver, taker), listed in prizes.items():
        phrase = _WINS if giver is None else _PUTS_BACK if taker is None else between_seats
        yield phrase(lang, giver=name(giver), taker=name(taker), prizes=_AND(lang).join(listed))


def _prize(tier: str, amount: int, game: BoBing, lang: Lang) -> str:
    said = TIER_NAMES[tier].zh
    if name := game.prizes.tiers[tier].name:
        said = _PRIZE(lang, tier=said, name=name)
    return f"{said} ×{amount}" if amount > 1 else said
