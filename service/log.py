"""One line of JSON on standard error for each thing that happens.

Callers pass no text that a user wrote, and no token, key or seed.
"""

import logging
import sys
from datetime import UTC, datetime

import msgspec


def write(level: str, message: str, **fields: object) -> None:
    sys.stderr.write(_line(level, message, fields) + "\n")


class Formatter(logging.Formatter):
    """The same lines for gunicorn's own messages."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        # These go on to quote the request, whose headers may hold a token.
        for opening in ("Invalid request", "Error handling request"):
            if message.startswith(opening):
                message = opening
        fields = {"traceback": self.formatException(record.exc_info)} if record.exc_info else {}
        return _line(record.levelname.lower(), message, {**fields})


def _line(level: str, message: str, fields: dict[str, object]) -> str:
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    return msgspec.json.encode(line).decode()
