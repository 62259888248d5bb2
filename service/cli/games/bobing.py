"""Plays Bo Bing at the terminal, and reads its published record."""

import click
from msgspec.structs import asdict

from service.api.bobing.prizes import NewPrize
from service.api.bobing.wording import TOTAL
from service.cli.client import Json
from service.cli.game_cli import GameCli
from service.cli.games.dice import draw_dice
from service.cli.play.session import PlaySession
from service.cli.terminal import Terminal
from service.engine.bobing.dice import read_dice
from service.engine.bobing.game import BoBing
from service.engine.bobing.hosting import CallLastRound, ChangePrizes
from service.engine.bobing.moves import Roll, Skip
from service.engine.bobing.readings import NO_PATTERN, Reading, reading_of
from service.engine.commands import Command, Correct
from service.engine.notation import normalize
from service.phrase import Phrase

_HOW_MANY = Phrase("How many {chinese_name} ({name}) prizes?", "{name}几个？")
_NO_PRIZES = Phrase("There must be at least one prize.", "至少要有一个奖品。")
_PRESS_ENTER = Phrase("{prompt} (Enter)", "{prompt}（回车）")
_LEFT = Phrase("Left: {left}", "剩余：{left}")
_OVER = Phrase("The game is over.", "本局结束。")
_ENDINGS = {
    "prizes_gone": Phrase("Every prize is won.", "奖品全部博出，本局结束。"),
    "round_limit": Phrase("The last round is played.", "已博完最后一圈，本局结束。"),
}


def ask_setup(terminal: Terminal, rulebook: Json, flags: Json) -> Json:
    if "prizes" not in flags:
        return {"prizes": _ask_prizes(terminal, rulebook)}
    tiers, counts = rulebook["tiers"], normalize(flags["prizes"]).replace(",", " ").split()
    if len(counts) != len(tiers):
        raise click.UsageError(f"--prizes takes {len(tiers)} counts, such as 1,2,4,8,16,32.")
    return {"prizes": {tier["tier"]: count for tier, count in zip(tiers, counts, strict=True)}}


def _ask_prizes(terminal: Terminal, rulebook: Json) -> dict[str, int]:
    while True:
        prizes = {
            tier["tier"]: terminal.ask_number(
                _HOW_MANY(terminal.lang, **tier), tier["standard"], 0, tier["most"]
            )
            for tier in rulebook["tiers"]
        }
        if any(prizes.values()):
            return prizes
        terminal.say(_NO_PRIZES(terminal.lang), "yellow")


def take_turn(session: PlaySession, game: Json) -> Json | None:
    """Rolls, shows the dice and returns the event. Returns None if somebody else moved first."""
    terminal = session.terminal
    if terminal.auto:
        terminal.say(game["turn"]["prompt"])
    else:
        terminal.ask(_PRESS_ENTER(terminal.lang, prompt=game["turn"]["prompt"]))
    if roll := session.move("roll", game):
        terminal.console.print(draw_dice(roll["dice"]))
    return roll


def play(session: PlaySession, game: Json) -> None:
    terminal = session.terminal
    tiers = {tier["tier"]: tier["chinese_name"] for tier in session.rulebook["tiers"]}
    while game["turn"]:
        if roll := take_turn(session, game):
            terminal.say(roll["message"], "bold" if roll["transfers"] else None)
            left = "  ".join(f"{tiers[tier]} {count}" for tier, count in roll["left"].items())
            terminal.say(_LEFT(terminal.lang, left=left), "dim")
            terminal.say()
        game = roll or session.client.get(session.path)
    terminal.say(_ENDINGS.get(game["end_reason"], _OVER)(terminal.lang), "bold")
    session.show_results(
        [*tiers.values(), TOTAL(terminal.lang)],
        lambda player: [*player["prizes"].values(), player["total"]],
    )


def original_setup(game: Json, events: list[Json]) -> Json:
    prizes = {
        tier: {"count": prize["total"], "name": prize["name"], "value": prize.get("value")}
        for tier, prize in game["prizes"].items()
    }
    for event in reversed(events):
        prizes |= event.get("former_prizes", {})
    return {"prizes": prizes}


def read_command(event: Json, typed_in: bool) -> Command:
    match event["type"]:
        case "skip":
            return Skip(seat=event["seat"], reason=event["reason"])
        case "correct":
            dice = _reading(event)
            return Correct(seq=event["corrects"], dice=dice, reason=event["reason"], drop=True)
        case "last_round":
            return CallLastRound(cancel=event["last_round"] is None)
        case "prizes":
            prizes = event["prizes"].items()
            return ChangePrizes(changes={tier: asdict(NewPrize().load(p)) for tier, p in prizes})
    rolled = _reading(event) if typed_in else None
    return Roll(seat=event["seat"], salt=event["salt"], dice=rolled)


def _reading(event: Json) -> Reading:
    if event["dice"] is not None:
        return read_dice(event["dice"])
    fours = None if event["fours"] is None else (0, 1, 2).index(event["fours"])
    return reading_of(None, event["pattern"] or NO_PATTERN, fours) or NO_PATTERN


_PRIZES = click.Option(
    ["--prizes"], help="Bo Bing's six counts from 状元 down, such as 1,2,4,8,16,32."
)

CLI = GameCli(
    BoBing.name, read_command, original_setup, play=play, ask_setup=ask_setup, flags=(_PRIZES,)
)
