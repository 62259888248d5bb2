"""Each game at the terminal: its questions, its turns and its last table. The API has the rules."""

from collections.abc import Callable
from typing import NamedTuple

from service.api.bobing.wording import TOTAL
from service.api.wording import NAME, SEAT, Phrase
from service.api.zhajinhua.wording import WINS
from service.cli.client import Client, Json, Problem
from service.cli.drawing import draw_dice
from service.cli.terminal import Terminal

_HOW_MANY = Phrase("How many {chinese_name} ({name}) prizes?", "{name}几个？")
_NO_PRIZES = Phrase("There must be at least one prize.", "至少要有一个奖品。")
_PRESS_ENTER = Phrase("{prompt} (Enter)", "{prompt}（回车）")
_LEFT = Phrase("Left: {left}", "剩余：{left}")
_OVER = Phrase("The game is over.", "本局结束。")
_ENDINGS = {
    "prizes_gone": Phrase("Every prize is won.", "奖品全部博出，本局结束。"),
    "round_limit": Phrase("The last round is played.", "已博完最后一圈，本局结束。"),
}
_DEAL_AGAIN = Phrase("Deal again?", "再来一局？")
_HAND_HEADINGS = (Phrase("Cards", "手牌"), Phrase("Hand", "牌型"), Phrase("Place", "名次"))
_SUITS = {"s": "♠", "h": "♥", "c": "♣", "d": "♦"}


class Sitting(NamedTuple):
    client: Client
    terminal: Terminal
    rulebook: Json
    path: str

    def move(self, route: str, after: Json) -> Json | None:
        """The event, or None if somebody else moved first."""
        try:
            return self.client.post(f"{self.path}/{route}", {"if_seq": after["seq"]})
        except Problem as problem:
            if problem.code != "stale_seq":
                raise
            return None

    def show_results(self, headings: list[str], scores: Callable[[Json], list[int]]) -> None:
        lang, players = self.terminal.lang, self.client.get(f"{self.path}/results")["players"]
        rows = [[player["seat"], player["name"], *scores(player)] for player in players]
        self.terminal.table([SEAT(lang), NAME(lang), *headings], rows)


def ask_prizes(terminal: Terminal, rulebook: Json) -> dict[str, int]:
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


def play_bobing(sitting: Sitting, now: Json) -> None:
    terminal = sitting.terminal
    tiers = {tier["tier"]: tier["chinese_name"] for tier in sitting.rulebook["tiers"]}
    while now["turn"]:
        if terminal.auto:
            terminal.say(now["turn"]["prompt"])
        else:
            terminal.ask(_PRESS_ENTER(terminal.lang, prompt=now["turn"]["prompt"]))
        if roll := sitting.move("roll", now):
            terminal.show(draw_dice(roll["dice"]))
            terminal.say(roll["message"], "bold" if roll["transfers"] else None)
            left = "  ".join(f"{tiers[tier]} {count}" for tier, count in roll["left"].items())
            terminal.say(_LEFT(terminal.lang, left=left), "dim")
            terminal.say()
        now = roll or sitting.client.get(sitting.path)
    terminal.say(_ENDINGS.get(now["end_reason"], _OVER)(terminal.lang), "bold")
    sitting.show_results(
        [*tiers.values(), TOTAL(terminal.lang)],
        lambda player: [*player["prizes"].values(), player["total"]],
    )


def play_cards(sitting: Sitting, now: Json) -> None:
    terminal, until_told = sitting.terminal, now["deals"] is None
    while now["status"] == "playing":
        if deal := sitting.move("deal", now):
            _show_deal(sitting, deal)
        now = deal or sitting.client.get(sitting.path)
        if now["status"] == "playing" and (
            until_told if terminal.auto else not terminal.confirm(_DEAL_AGAIN(terminal.lang))
        ):
            now = sitting.client.post(f"{sitting.path}/end", {})
    sitting.show_results([WINS(terminal.lang)], lambda player: [player["wins"]])


def _show_deal(sitting: Sitting, deal: Json) -> None:
    lang = sitting.terminal.lang
    categories = {each["value"]: each["name"] for each in sitting.rulebook["results"]}

    def row(hand: Json) -> list[object]:
        signs = " ".join(_SUITS[suit] + rank.replace("T", "10") for rank, suit in hand["cards"])
        cards = hand["label"] if lang == "zh" else signs
        return [hand["name"], cards, categories[hand["category"]], hand["place"]]

    headings = [heading(lang) for heading in (NAME, *_HAND_HEADINGS)]
    sitting.terminal.table(headings, map(row, deal["hands"]))
    sitting.terminal.say(deal["message"], "bold")


PLAYS = {"bobing": play_bobing, "zhajinhua": play_cards}
