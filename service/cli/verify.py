"""`jinhua verify`: fetch or open a game's public record, and check it."""

import json
import re
from pathlib import Path

import click
from marshmallow import ValidationError

from service.cli import client, proof
from service.cli.client import Json
from service.cli.comparison import Mismatch
from service.cli.terminal import printable
from service.engine.refusals import Refusal

FILE_FORMAT = 1
WRONG, UNREADABLE, UNFINISHED = 1, 2, 3

_GAME_URL = re.compile(r"(?P<service>.+)/(?:games|table)/(?P<id>[0-9a-f]{32})(?:[/?#].*)?")


class Unreadable(click.ClickException):
    exit_code = UNREADABLE


@click.command()
@click.argument("source")
@click.option("--commitment", metavar="HEX", help="The one that you noted before play began.")
@click.option("--save", type=click.Path(path_type=Path), help="Keep the record in this file.")
def verify(source: str, commitment: str | None, save: Path | None) -> None:
    """Check a game's dice, rules and results. SOURCE is its URL, or a file from --save.

    Exits with 0 if all holds, 1 if something is wrong, 2 if the record cannot be read, and 3 if
    the game is unfinished, so that its seed is still secret.
    """
    try:
        record = _fetch(url) if (url := _GAME_URL.fullmatch(source)) else _open(source)
        if save:
            save.write_text(json.dumps(record, ensure_ascii=False), encoding="utf-8")
        game = record["game"]
        drawn_again = proof.check(game, record["events"], record["results"], commitment)
    except Mismatch as mismatch:
        click.echo(f"WRONG. {printable(mismatch)}")
        raise SystemExit(WRONG) from None
    except proof.Unknown as unknown:
        raise Unreadable(f"{printable(unknown)} Upgrade Jinhua to check it.") from None
    except (client.Problem, OSError) as error:
        raise Unreadable(str(error)) from None
    except (LookupError, TypeError, ValueError, AttributeError, ValidationError, Refusal) as error:
        raise Unreadable(f"This is not a whole game record: {printable(repr(error))}") from None

    checked = f"All {game['seq']} moves and the results follow from the rules"
    if game["source"] == "table":
        click.echo(f"OK. {checked}. The dice or cards were real, so they are taken as typed in.")
        return
    click.echo(f"Commitment: {printable(game['fairness']['commitment'])}")
    if not drawn_again:
        click.echo(f"UNFINISHED. {checked}. Note the commitment, and verify again at the end.")
        raise SystemExit(UNFINISHED)
    click.echo(f"OK. {checked} and the committed seed.")
    if game["source"] == "seeded":
        click.echo("Whoever made this game chose its seed, and could know each result beforehand.")


def _fetch(url: re.Match[str]) -> Json:
    path = f"/games/{url['id']}"
    with client.remote(url["service"], {"Accept-Language": "en"}) as api:
        for _ in range(20):  # until no move falls between the two
            game, results = api.get(path), api.get(f"{path}/results")
            if game["seq"] == results["seq"]:
                break
        else:
            raise Unreadable("The game is moving too fast to read. Try again when it pauses.")
        events: list[Json] = []
        after = 0
        while after < game["seq"]:
            page = api.get(f"{path}/events", after=after, limit=min(1_000, game["seq"] - after))
            if page["next_after"] <= after:
                break
            events += page["events"]
            after = page["next_after"]
    return {"format": FILE_FORMAT, "game": game, "events": events, "results": results}


def _open(source: str) -> Json:
    if "://" in source:
        raise Unreadable("Give a game's URL, which ends in /games/<id> or /table/<id>.")
    record: Json = json.loads(Path(source).read_bytes())
    if record["format"] != FILE_FORMAT:
        raise Unreadable(f"This file is not of format {FILE_FORMAT}. Upgrade Jinhua to check it.")
    return record
