"""`jinhua verify` fetches or opens the public record of a game, party or campaign."""

import json
import os
import re
from contextlib import ExitStack
from pathlib import Path

import click
from marshmallow import ValidationError

from service.cli import client
from service.cli.client import Json
from service.cli.terminal import printable
from service.cli.verify.campaign import record as campaign_record
from service.cli.verify.campaign.report import verify_campaign
from service.cli.verify.comparison import Mismatch
from service.cli.verify.game import Report, fetch_game, verify_game
from service.cli.verify.party.record import fetch_party, verify_party
from service.cli.verify.replay import NewerRelease
from service.engine.refusals import Refusal

GAME_FORMAT, PARTY_FORMAT = 1, 2  # A saved file has one of these as its `format`.
WRONG, UNREADABLE, UNFINISHED = 1, 2, 3

TOKEN_VARIABLE = "JINHUA_ORGANISER_TOKEN"

_LINK = re.compile(
    r"(?P<service>.+)/(?:games|table|(?P<party>parties|party))/(?P<id>[0-9a-f]{32})(?:[/?#].*)?"
)
_CAMPAIGN_LINK = re.compile(r"(?P<service>.+)/campaigns?/(?P<id>[0-9a-f]{32})(?:[/?#].*)?")
_NEEDS_A_PARTY = "--sheet needs a party's link, or a file that was saved with --sheet."


class Unreadable(click.ClickException):
    exit_code = UNREADABLE


@click.command()
@click.argument("source")
@click.option("--commitment", metavar="HEX", help="The one that you noted before play began.")
@click.option("--save", type=click.Path(path_type=Path), help="Keep the record in this file.")
@click.option("--hidden", is_flag=True, help="List the hidden cards too, once the seed is out.")
@click.option(
    "--sheet",
    is_flag=True,
    help="Check a party's prize sheet too. This asks for the organiser's link or token, "
    f"unless {TOKEN_VARIABLE} has it.",
)
@click.option("--player", metavar="PLAYER_ID", help="Check only this player of a campaign.")
def verify_command(
    source: str,
    commitment: str | None,
    save: Path | None,
    hidden: bool,
    sheet: bool,
    player: str | None,
) -> None:
    """Check the dice, rules and results of a game, a party or a campaign. SOURCE is its link, or a
    file from --save.

    Exits with 0 if all holds, 1 if something is wrong, 2 if the record cannot be read, and 3 if
    a seed is still secret: its game is unfinished, or not all its players have agreed to show it.
    """
    try:
        if _is_campaign(source):
            if sheet:
                raise Unreadable(_NEEDS_A_PARTY)
            report = _verify_in_pages(source, commitment, save, player)
        elif player is not None:
            raise Unreadable("--player needs a campaign's link, or a file that was saved from one.")
        else:
            report = _verify_whole(source, commitment, save, hidden, sheet)
    except Mismatch as mismatch:
        for fault in mismatch.args:
            click.echo(f"WRONG. {printable(fault)}")
        raise SystemExit(WRONG) from None
    except NewerRelease as error:
        raise Unreadable(f"{printable(error)} Upgrade Jinhua to check it.") from None
    except (client.ApiError, OSError) as error:
        raise Unreadable(str(error)) from None
    except (LookupError, TypeError, ValueError, AttributeError, ValidationError, Refusal) as error:
        raise Unreadable(f"This is not a whole game record: {printable(repr(error))}") from None
    click.echo("\n".join(map(printable, report.lines)))
    if report.is_unfinished:
        raise SystemExit(UNFINISHED)


def _is_campaign(source: str) -> bool:
    is_link = bool(_CAMPAIGN_LINK.fullmatch(source))
    return is_link or ("://" not in source and campaign_record.is_saved_in(Path(source)))


def _verify_in_pages(
    source: str, noted: str | None, save: Path | None, player: str | None
) -> Report:
    if player is not None and not re.fullmatch("[0-9a-f]{16}", player := player.strip().lower()):
        raise Unreadable("--player takes a player_id: the 16 hex digits in each of their rolls.")
    with ExitStack() as stack:
        if link := _CAMPAIGN_LINK.fullmatch(source):
            api = stack.enter_context(client.remote(link["service"], {"Accept-Language": "en"}))
            pages = campaign_record.fetch(api, link["id"], player)
        else:
            pages = campaign_record.read(Path(source))
        if save:  # It is saved first, so that a wrong record is kept whole too.
            campaign_record.save(pages, save)
            pages = campaign_record.read(save)
        return verify_campaign(pages, noted, player)


def _verify_whole(
    source: str, noted: str | None, save: Path | None, hidden: bool, sheet: bool
) -> Report:
    record = _load(source, sheet)
    if sheet and "sheet" not in record:
        raise Unreadable(_NEEDS_A_PARTY)
    if save:
        _save(record, save)
    if record["format"] == PARTY_FORMAT:
        return verify_party(record, noted)
    if record["format"] == GAME_FORMAT:
        return verify_game(record, noted, hidden)
    raise NewerRelease("This file is of a later format.")


def _save(record: Json, path: Path) -> None:
    if "sheet" in record:
        path.touch(0o600)
        path.chmod(0o600)
        click.echo("The saved file has the guests' refs and the prices. Keep it private.", err=True)
    path.write_text(json.dumps(record, ensure_ascii=False), encoding="utf-8")


def _organiser_token() -> str:
    """No option takes it, since anybody on the machine can read a command's arguments."""
    given = os.environ.get(TOKEN_VARIABLE) or click.prompt(
        "The organiser's link or token", hide_input=True, err=True
    )
    if not (token := re.search(r"(?:^|#organiser=)(o_[\w-]+)$", given.strip(), re.ASCII)):
        raise Unreadable("That is not the organiser's link, nor a token that starts with o_.")
    return token[1]


def _load(source: str, with_sheet: bool) -> Json:
    if link := _LINK.fullmatch(source):
        headers = {"Accept-Language": "en"}
        if with_sheet and link["party"]:
            headers["Authorization"] = f"Bearer {_organiser_token()}"
        with client.remote(link["service"], headers) as api:
            if link["party"]:
                record = fetch_party(api, link["id"], with_sheet=with_sheet)
                return {"format": PARTY_FORMAT, **record}
            return {"format": GAME_FORMAT, **fetch_game(api, link["id"])}
    if "://" in source:
        raise Unreadable(
            "Give the link of a game, with /games/<id> or /table/<id>, "
            "of a party, with /parties/<id> or /party/<id>, "
            "or of a campaign, with /campaigns/<id> or /campaign/<id>."
        )
    return dict(json.loads(Path(source).read_bytes()))
