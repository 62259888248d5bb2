"""Finds redis-server, or installs it."""

import os
import shlex
import shutil
import subprocess
import sys

import click
from platformdirs import user_data_path

_PREFIX = user_data_path("jinhua") / "redis"
_FROM_CONDA_FORGE = [
    "create",
    "-qy",
    "-p",
    str(_PREFIX),
    "--override-channels",
    "-c",
    "conda-forge",
]

# Package manager: whether it needs root, and its commands' arguments.
_INSTALLERS = {
    "micromamba": (False, [[*_FROM_CONDA_FORGE, "redis-server"]]),
    "conda": (False, [[*_FROM_CONDA_FORGE, "redis-server"]]),
    "brew": (False, [["install", "redis"]]),
    "apt-get": (True, [["update"], ["install", "-y", "redis-server"]]),
    "dnf": (True, [["install", "-y", "/usr/bin/redis-server"]]),  # Redis or Valkey, by release
}


def redis_program(*, install: bool) -> str:
    if found := _find():
        return found
    commands = _install_commands()
    shown = " && ".join(shlex.join(command) for command in commands)
    if not commands:
        raise click.ClickException("No redis-server found. Install Redis 6.2+, or set REDIS_URL.")
    if not install:
        raise click.ClickException(f"No redis-server found. Add --install-redis, or run: {shown}")
    click.echo(f"Installing Redis: {shown}", err=True)
    if all(subprocess.call(each, stdout=sys.stderr) == 0 for each in commands) and (
        found := _find()
    ):
        return found
    raise click.ClickException("Redis did not install. Install it yourself, or set REDIS_URL.")


def _find() -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), str(_PREFIX / "bin")])
    return shutil.which("redis-server", path=path) or shutil.which("valkey-server", path=path)


def _install_commands() -> list[list[str]]:
    for manager, (needs_root, commands) in _INSTALLERS.items():
        sudo = ["sudo"] if needs_root and os.geteuid() != 0 else []
        if all(shutil.which(program) for program in [*sudo, manager]):
            return [[*sudo, manager, *arguments] for arguments in commands]
    return []


@click.command()
def main() -> None:
    """For scripts/test, which needs the program but no server."""
    click.echo(f"Redis: {redis_program(install=True)}")
