from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from service.cli import options
from service.cli.admin_connection import admin_connection
from service.cli.backup.campaign import copy_campaign, restore_campaign
from service.cli.backup.file import BackupReader, Header, create_backup
from service.cli.backup.party import AnyParty, copy_party, party_in, restore_party, with_its_games
from service.cli.terminal import plural, progress
from service.store import expiry
from service.store.archive import PARTY, Copy, Outline
from service.store.campaign_archive import is_campaign

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file_argument
@options.data_dir
def backup_command(file: Path, data_dir: Path) -> None:
    """Copy every game, party and campaign to FILE, while play goes on."""
    with _os_errors(file), create_backup(file) as writer, admin_connection(data_dir) as admin:
        archive, catalogue = admin.archive, admin.retrying(admin.archive.catalogue)
        writer.add([Header(admin.retrying(archive.secret))])

        def copy_game(game_id: str) -> list[Outline]:
            copy = archive.read(game_id, catalogue[game_id])
            return [writer.add_copy(copy)] if copy else []

        saved, in_parties = Counter[str](), set[str]()
        campaign_ids = {each for each, parts in catalogue.items() if is_campaign(parts)}
        others = [each for each in catalogue if each not in campaign_ids]
        parties_first = sorted(others, key=lambda each: PARTY not in catalogue[each])
        for each in progress(parties_first, len(parties_first)):
            if PARTY in catalogue[each]:
                written, game_ids = admin.retrying(copy_party, admin, writer, each, catalogue[each])
                in_parties |= game_ids
            else:
                written = [] if each in in_parties else admin.retrying(copy_game, each)
            for outline in written:
                saved += _count(outline)
        for each in sorted(campaign_ids):
            saved["campaigns"] += admin.retrying(copy_campaign, admin.campaigns, writer, each)
    click.echo(f"Saved {_describe(saved)} to {file}. It holds their tokens and seeds: guard it.")


@click.command()
@_file_argument
@click.option("--overwrite", is_flag=True, help="Replace games that exist, and their later moves.")
@click.option(
    "--only", metavar="ID", multiple=True, help="This game, party or campaign. Repeatable."
)
@options.data_dir
def restore_command(file: Path, overwrite: bool, only: tuple[str, ...], data_dir: Path) -> None:
    """Bring back the games, parties and campaigns in FILE. If it is interrupted, run it again."""
    with _os_errors(file), file.open("rb") as stream:
        reader, keeps_for_ever = BackupReader(stream), not options.settings().keep_days
        selected, source = _select(reader, set(only)), reader.digest[:8].hex()
        with admin_connection(data_dir, create=True) as admin:
            archive, catalogue = admin.archive, admin.retrying(admin.archive.catalogue)
            same_secret = not reader.secret or admin.retrying(archive.offer_secret, reader.secret)

            def restore_game(copy: Copy) -> bool:
                outline, present = copy.outline, catalogue.get(copy.outline.id, ())
                if present and not overwrite:
                    return False
                archive.stage(copy, source)
                commit, _ = archive.party_head(outline.id) if outline.is_party else (b"", False)
                is_restored = archive.install(
                    outline, source, present=present, overwrite=overwrite, party_commit=commit
                )
                archive.announce([outline.id])
                return is_restored

            def restore_one(id: str, party: AnyParty | None) -> dict[str, Counter[str]]:
                copy, kept = reader.copy(id), set[str]()
                if party:
                    old_games = reader.ids & {*party.games.values()}
                    if not overwrite and id not in catalogue:
                        kept = old_games & catalogue.keys()  # They have outlived their party.
                    copy = with_its_games(copy, map(reader.copy, old_games - kept))
                copy = expiry.without_expiry(copy) if keeps_for_ever else copy
                if copy.outline.has_expired:
                    return {"expired": _count(copy.outline)}
                if party:
                    is_restored = restore_party(admin, party, copy, source, catalogue, overwrite)
                else:
                    is_restored = restore_game(copy)
                outcome = "restored" if is_restored else "kept"
                return {"kept": Counter(games=len(kept))} | {outcome: _count(copy.outline)}

            def restore_by_replay(id: str) -> str:
                copy = reader.campaign(id)
                return restore_campaign(admin.campaigns, copy, source, overwrite, keeps_for_ever)

            counts = {outcome: Counter[str]() for outcome in ("restored", "kept", "expired")}
            for each in progress(selected.items(), len(selected)):
                for outcome, count in admin.retrying(restore_one, *each).items():
                    counts[outcome] += count
            for id in sorted(reader.campaign_ids & (only or reader.campaign_ids)):
                counts[admin.retrying(restore_by_replay, id)]["campaigns"] += 1
    click.echo(f"Restored {_describe(counts['restored'])}.")
    if kept := counts["kept"]:
        click.echo(f"Kept {_describe(kept)} already there. --overwrite would replace them.")
    if expired := counts["expired"]:
        click.echo(f"Left out {_describe(expired)} past the date of expiry.")
    if not same_secret:
        click.echo(
            "This Redis keeps its own secret, so repeating the request that created one of "
            "these games would make a new game."
        )


def _select(reader: BackupReader, ids: set[str]) -> dict[str, AnyParty | None]:
    """Maps each game and party to restore to its party, if it is one.

    A party's game stands for its party.
    """
    parties = {each: party_in(reader.copy(each).pieces) for each in reader.party_ids}
    owners = {each: each for each in reader.ids}
    for party in filter(None, parties.values()):
        owners |= dict.fromkeys(party.games.values(), party.id)
    if missing := ids - owners.keys() - reader.campaign_ids:
        raise click.ClickException(
            f"This backup has no game {min(missing)!r}, and no such party or campaign."
        )
    if unknown := [each for each in ids & parties.keys() if not parties[each]]:
        raise click.ClickException(
            f"This release cannot tell which games party {min(unknown)} has. "
            "Upgrade Jinhua, or leave out --only."
        )
    wanted = sorted(owners.keys() & (ids or owners))
    return {owners[each]: parties.get(owners[each]) for each in wanted}


@contextmanager
def _os_errors(file: Path) -> Iterator[None]:
    """Turns an OSError into a message that names the file."""
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot use {file}: {error.strerror or error}.") from None


def _count(outline: Outline) -> Counter[str]:
    """A party's games count as games."""
    return Counter(games=outline.game_count, parties=outline.is_party)


def _describe(count: Counter[str]) -> str:
    kinds = {"games": "game", "parties": "party", "campaigns": "campaign"}
    named = {*+count} if count["campaigns"] else {"games", *+count}
    *others, last = (plural(count[many], kinds[many], many) for many in kinds if many in named)
    return f"{', '.join(others)} and {last}" if others else last
