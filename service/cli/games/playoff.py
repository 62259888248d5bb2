"""Plays the playoff at the terminal. Its published rolls read like Bo Bing's."""

import click

from service.api.playoff.schemas import NewAward
from service.api.playoff.wording import BEST, PLACE, PRIZE, UNNAMED_PRIZE
from service.api.wording import NAME, SEAT
from service.cli.client import Json
from service.cli.game_cli import GameCli
from service.cli.games import bobing
from service.cli.play.session import PlaySession
from service.cli.terminal import Terminal, split_names
from service.engine.commands import Command
from service.engine.notation import normalize
from service.engine.playoff.awards import ChangePlaces
from service.engine.playoff.game import SEAT_COUNTS, Playoff


def ask_setup(terminal: Terminal, rulebook: Json, flags: Json) -> Json:
    if "places" not in flags:
        return {}
    if not (count := normalize(flags["places"])).isdecimal():
        return {"places": split_names(flags["places"])}
    if int(count) > SEAT_COUNTS[-1]:
        raise click.UsageError(f"--places takes a count up to {SEAT_COUNTS[-1]}, or names.")
    return {"places": [{}] * int(count)}


def play(session: PlaySession, game: Json) -> None:
    terminal, lang = session.terminal, session.terminal.lang
    while game["turn"]:
        if roll := bobing.take_turn(session, game):
            terminal.say(roll["message"], "bold" if roll["place"] == 1 else None)
            terminal.say()
        game = roll or session.client.get(session.path)

    def row(player: Json) -> list[object]:
        place, best, prize = player["place"], player["best"], player["prize"]
        rolled = f"{''.join(map(str, best['dice']))} {best['pattern_name']}" if best else ""
        won = (prize["name"] or UNNAMED_PRIZE(lang, place=place)) if prize else ""
        return [place, player["seat"], player["name"], rolled, won]

    players = session.client.get(f"{session.path}/results")["players"]
    headings = [heading(lang) for heading in (PLACE, SEAT, NAME, BEST, PRIZE)]
    terminal.table(headings, sorted(map(row, players)))


def original_setup(game: Json, events: list[Json]) -> Json:
    changes = (event for event in events if event["type"] == "places")
    return next(({"places": event["former_places"]} for event in changes), {})


def read_command(event: Json, typed_in: bool) -> Command:
    if event["type"] == "places":
        return ChangePlaces(places=tuple(NewAward().load(each) for each in event["places"]))
    return bobing.read_command(event, typed_in)


_FLAGS = (
    click.Option(["--places"], help="The playoff's prizes: a count, or their names, best first."),
    click.Option(["--rolls"], type=int, help="The playoff's rounds before any roll-off."),
    click.Option(
        ["--until-champion"],
        is_flag=True,
        default=None,
        help="Play further rounds of the playoff until there is a champion roll.",
    ),
)

CLI = GameCli(
    Playoff.name, read_command, original_setup, play=play, ask_setup=ask_setup, flags=_FLAGS
)
