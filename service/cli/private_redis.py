"""The Redis that `jinhua` runs for itself: no TCP port, and each write on disk before its reply."""

import fcntl
import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import click
import redis

from service.cli.child import Child

_LONGEST_SOCKET_PATH = 100
_LEFTOVER_SECONDS = 30


class FolderInUse(click.ClickException):
    pass


class PrivateRedis:
    def __init__(self, program: str, folder: Path) -> None:
        self.folder = folder.resolve()
        self._program = program
        self._child: Child | None = None
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._owner_lock = (self.folder / "jinhua.lock").open("a")
            self.socket = _socket_path(self.folder)
        except OSError as error:
            problem = f"Cannot keep data in {folder}: {error.strerror}."
            raise click.ClickException(f"{problem} Choose another --data-dir.") from None
        self.url = f"unix://{quote(str(self.socket))}"

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.running

    def start(self) -> None:
        if not _lock(self._owner_lock):
            raise FolderInUse(
                f"Another jinhua is using {self.folder}. Stop it, or choose another --data-dir."
            )
        self._stop_child()
        # Redis inherits this lock, so two of them never write one file, whoever was killed.
        with (self.folder / "redis.lock").open("a") as writer_lock:
            self._outwait_leftover(writer_lock)
            # Redis will not start under a locale that is set but not installed.
            env = {**os.environ, "LC_ALL": "C"}
            self._child = Child(self._command(), env=env, pass_fds=[writer_lock.fileno()])
        while not self._send("PING"):
            if not self.running:
                raise click.ClickException(f"Redis did not start. See {self.folder / 'redis.log'}.")
            time.sleep(0.02)

    def close(self) -> None:
        self._stop_child()
        self._owner_lock.close()

    def _stop_child(self) -> None:
        if self._child:
            self._child.stop()
            self._child = None

    def _command(self) -> list[str]:
        settings = {
            "port": "0",
            "unixsocket": str(self.socket),
            "unixsocketperm": "700",
            "dir": str(self.folder),
            "logfile": "redis.log",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
        }
        return [self._program, *(word for k, v in settings.items() for word in (f"--{k}", v))]

    def _outwait_leftover(self, writer_lock: IO[str]) -> None:
        deadline = time.monotonic() + _LEFTOVER_SECONDS
        while not _lock(writer_lock):
            if time.monotonic() > deadline:
                raise FolderInUse(f"A redis-server still holds {self.folder}. Stop it first.")
            self._send("SHUTDOWN")
            time.sleep(0.1)

    def _send(self, command: str) -> bool:
        with suppress(redis.RedisError), redis.Redis.from_url(self.url, protocol=2) as client:
            return bool(client.execute_command(command))
        return False


def _lock(file: IO[str]) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def _socket_path(folder: Path) -> Path:
    if len(bytes(beside_data := folder / "redis.sock")) <= _LONGEST_SOCKET_PATH:
        return beside_data
    short = Path(f"/tmp/jinhua-{os.getuid()}")
    short.mkdir(mode=0o700, exist_ok=True)
    if short.lstat().st_uid != os.getuid() or short.lstat().st_mode & 0o077:
        raise PermissionError(0, f"its path is too long for a socket, and {short} is not private")
    return short / f"{hashlib.sha256(bytes(folder)).hexdigest()[:16]}.sock"
