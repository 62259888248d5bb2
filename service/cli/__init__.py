"""The `jinhua` command."""

import click

from service.cli.backup import backup, restore
from service.cli.games import games
from service.cli.play import play
from service.cli.serve import serve
from service.cli.verify import verify


@click.group(
    commands=[serve, play, verify, games, backup, restore], context_settings={"show_default": True}
)
@click.version_option(package_name="jinhua", prog_name="jinhua")
def main() -> None:
    """Jinhua (金花) referees Bo Bing (博饼) and Zha Jin Hua (诈金花)."""
