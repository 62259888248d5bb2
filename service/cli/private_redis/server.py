"""Supervises a Redis that has no TCP port, and puts each write on disk before it replies."""

import fcntl
import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import click
import redis

from service import log
from service.cli.child_process import ChildProcess
from service.cli.private_redis import disk, erasure, torn_write
from service.cli.private_redis.maintenance import Maintenance, maxmemory
from service.cli.private_redis.program import installed_programs, would_misread

_MAX_SOCKET_PATH = 100
_TAKEOVER_SECONDS = 30
_BAD_AOF = re.compile(r"(Unexpected end of file|Bad file format) reading the append only file")
_OTHER_VERSION = re.compile(r"Can't handle RDB format version|Wrong signature")
_CANNOT_READ = "cannot read this data, which a newer Redis or Valkey wrote"
_LOGGED_WARNING = re.compile(r"(?m)^\d+:\w .+? # (.+)")


class FolderInUse(click.ClickException):
    pass


class PrivateRedis:
    """Runs `program`, or another that is installed if that one cannot read the folder."""

    def __init__(self, program: str, folder: Path) -> None:
        self.folder = folder.resolve()
        self._program = program
        self._process: ChildProcess | None = None
        self._maintenance: Maintenance | None = None
        self._log = self.folder / "redis.log"
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._owner_lock = (self.folder / "jinhua.lock").open("a")
            self.socket = _socket_path(self.folder)
        except OSError as error:
            problem = f"Cannot keep data in {folder}: {error.strerror}."
            raise click.ClickException(f"{problem} Choose another --data-dir.") from None
        self.url = url_of(self.folder)

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.running

    def start(self) -> None:
        if not _lock(self._owner_lock):
            raise FolderInUse(
                f"Another jinhua is using {self.folder}. Stop it, or choose another --data-dir."
            )
        deadline = time.monotonic() + _TAKEOVER_SECONDS
        while not self.start_if_free():
            if time.monotonic() > deadline:
                raise FolderInUse(f"A redis-server still holds {self.folder}. Stop it first.")
            self._send("SHUTDOWN")
            time.sleep(0.1)

    def start_unless_running(self) -> None:
        """Does nothing if this process, or another that owns the folder, runs the Redis."""
        if not self.running:
            with suppress(FolderInUse):
                self.start()

    def start_if_free(self) -> bool:
        """Starts Redis without claiming the folder, so a later `start` by anybody shuts it down."""
        self._stop_process()
        try:
            # Redis inherits this lock, so two of them never write one file, whoever was killed.
            with (self.folder / "redis.lock").open("a") as writer_lock:
                if not _lock(writer_lock):
                    return False
                erasure.remove_unfinished_rewrites(self.folder)
                self._start_first_that_works(writer_lock)
        except OSError as error:
            raise click.ClickException(f"Redis did not start: {error}.") from None
        return self.running

    def close(self) -> None:
        was_running = self.running
        self._stop_process()
        if was_running and erasure.holds_deleted_games(self.folder):
            log.write("error", f"Deleted games remain in {self.folder} until the next start.")
        self._owner_lock.close()

    def _start_first_that_works(self, writer_lock: IO[str]) -> None:
        disk.update_reserve(self.folder)
        causes = []
        for program in dict.fromkeys([self._program, *installed_programs()]):
            if (cause := self._try_program(program, writer_lock)) is None:
                return
            if disk.is_full(self.folder):  # Redis could not even log why it failed.
                raise disk.DiskFull(self.folder)
            causes.append(f"{program} {cause}")
        raise click.ClickException(f"Redis did not start: {'; '.join(causes)}. See {self._log}.")

    def _try_program(self, program: str, writer_lock: IO[str]) -> str | None:
        """Starts Redis with this program. Returns None, or the reason why it failed."""
        try:
            if would_misread(program, self.folder):
                return _CANNOT_READ
            while (output := self._run(program, writer_lock)) is not None:
                if not _BAD_AOF.search(output):
                    return _cause(output)
                self._repair_aof()
        except OSError as error:
            return f"failed: {error}"
        return None

    def _run(self, program: str, writer_lock: IO[str]) -> str | None:
        """Starts the process once. Returns None, or its output if it failed."""
        with self._log.open("a+", errors="replace") as output:
            begins_at, is_disk_full = output.tell(), disk.is_full(self.folder)
            self._process = ChildProcess(
                self._command(program, is_disk_full),
                # Redis will not start under a locale that is set but not installed.
                env={**os.environ, "LC_ALL": "C"},
                pass_fds=[writer_lock.fileno()],
                stdout=output,
                stderr=output,
            )
            while self.running and not self._send("PING"):
                time.sleep(0.02)
            if self.running:
                self._maintenance = Maintenance(self.url, self.folder, is_disk_full=is_disk_full)
                return None
            if self._stop_process() == 0:  # Another jinhua told it to shut down.
                return None
            output.seek(begins_at)
            return output.read()

    def _repair_aof(self) -> None:
        if not (copy := torn_write.remove_torn_write(self.folder)):
            raise click.ClickException(
                f"Redis did not start: its append-only file in {self.folder} is damaged before "
                "its end. Keep that folder, and restore a backup to a new --data-dir."
            )
        log.write("warning", "A crash left Redis's last write unfinished.", moved_to=str(copy))

    def _stop_process(self) -> int | None:
        if self._maintenance:
            self._maintenance.stop(erase=self.running)
        status = self._process.stop() if self._process else None
        self._process = self._maintenance = None
        return status

    def _command(self, program: str, is_disk_full: bool) -> list[str]:
        settings = {
            "port": "0",
            "unixsocket": str(self.socket),
            "unixsocketperm": "700",
            "dir": str(self.folder),
            "logfile": self._log.name,
            "appendonly": "yes",
            "appendfsync": "always",
            "aof-load-truncated": "no",  # Nobody may write until a torn file is repaired.
            "save": "",
            "lazyfree-lazy-expire": "yes",  # Freeing a large campaign at once would stop all play.
            "maxmemory": maxmemory(is_disk_full),
        }
        return [program, *(word for k, v in settings.items() for word in (f"--{k}", v))]

    def _send(self, command: str) -> bool:
        with suppress(redis.RedisError), redis.Redis.from_url(self.url, protocol=2) as client:
            return bool(client.execute_command(command))
        return False


def url_of(folder: Path) -> str:
    return f"unix://{quote(str(_socket_path(folder.resolve())))}"


def _cause(output: str) -> str:
    if _OTHER_VERSION.search(output):
        return _CANNOT_READ
    lines = _LOGGED_WARNING.findall(output) or output.strip().splitlines()
    return f'says "{lines[-1].strip()}"' if lines else "stopped without a word"


def _lock(file: IO[str]) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def _socket_path(folder: Path) -> Path:
    if len(bytes(beside_data := folder / "redis.sock")) <= _MAX_SOCKET_PATH:
        return beside_data
    short = Path(f"/tmp/jinhua-{os.getuid()}")
    short.mkdir(mode=0o700, exist_ok=True)
    if short.lstat().st_uid != os.getuid() or short.lstat().st_mode & 0o077:
        raise PermissionError(0, f"its path is too long for a socket, and {short} is not private")
    return short / f"{hashlib.sha256(bytes(folder)).hexdigest()[:16]}.sock"
