"""Parses a workbook or a long list in a process of its own, within limits of memory and time.

No file can then hold up the games of the worker that received it, or crash that worker.
"""

import os
import resource
import subprocess
import sys
import threading
import warnings
from contextlib import suppress
from pathlib import Path

from msgspec import json

from service.engine.refusals import InvalidInput
from service.party.guest_list import markup, parser, workbook
from service.party.guest_list.grid import Hints
from service.party.guest_list.parser import ParsedList
from service.phrase import Phrase
from service.referee.locks import Busy, locked

_SHORT_BYTES = 4_096
_CPU_SECONDS = 15
_WAIT_SECONDS = 25
_MAX_MEMORY = 512 * 2**20
_REFUSED, _OUT_OF_MEMORY = 3, 4

_process_slots = threading.Semaphore(2)


def parse(raw: bytes, hints: Hints) -> ParsedList:
    if len(raw) <= _SHORT_BYTES and not (workbook.is_workbook(raw) or markup.is_web_page(raw)):
        return parser.parse(raw, hints)
    with locked(_process_slots), suppress(subprocess.TimeoutExpired):
        process = subprocess.run(
            [sys.executable, "-m", __name__],
            input=json.encode(hints) + b"\n" + raw,
            capture_output=True,
            cwd=Path(__file__).parents[3],
            timeout=_WAIT_SECONDS,
        )
        if process.returncode == _REFUSED:
            phrase, path = json.decode(process.stdout, type=tuple[Phrase, list[str]])
            raise InvalidInput(*phrase, *path)
        if process.returncode in (0, 1):  # Status 1 is a bug, which `check_returncode` raises.
            process.check_returncode()
            return json.decode(process.stdout, type=ParsedList)
        raise workbook.too_large()
    raise Busy(
        "The server is too busy to read this list now. Try again soon.",
        "服务器太忙，暂时读不了这份名单。请稍后再试。",
    )


def _main() -> int:
    os.nice(3)  # Games come first, but a list must still be read on a busy machine.
    warnings.simplefilter("ignore")
    # openpyxl would load numpy, whose buffers count against the memory limit.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    for limit, maximum in ((resource.RLIMIT_AS, _MAX_MEMORY), (resource.RLIMIT_CPU, _CPU_SECONDS)):
        with suppress(ValueError, OSError):  # The limit is lower already, or macOS lacks it.
            resource.setrlimit(limit, (maximum, maximum))
    hints = json.decode(sys.stdin.buffer.readline(), type=Hints)
    try:
        sys.stdout.buffer.write(json.encode(parser.parse(sys.stdin.buffer.read(), hints)))
    except InvalidInput as refusal:
        sys.stdout.buffer.write(json.encode((refusal.phrase, refusal.path)))
        return _REFUSED
    except MemoryError:
        return _OUT_OF_MEMORY
    return 0


if __name__ == "__main__":
    raise SystemExit(_main())
