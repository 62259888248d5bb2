"""Replies on their way out. None waits long for a client that has stopped reading."""

import errno
from collections.abc import Iterable, Iterator

import gevent
import msgspec
from flask import Response

_PIECE_BYTES = 64 * 1024
_STALLED_SECONDS = 5


def json_reply(body: object, status: int = 200, *, replayed: bool = False) -> Response:
    encoded = (body if isinstance(body, bytes) else msgspec.json.encode(body)) + b"\n"
    response = Response(encoded, status, content_type="application/json")
    if len(encoded) > _PIECE_BYTES:
        starts = range(0, len(encoded), _PIECE_BYTES)
        response.response = promptly(encoded[start : start + _PIECE_BYTES] for start in starts)
    if replayed:
        response.headers["Idempotent-Replayed"] = "true"
    return response


def promptly(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """A client that stops reading is treated as one that hung up."""
    for piece in pieces:
        stalled = ConnectionResetError(errno.ECONNRESET, "The client has stopped reading")
        with gevent.Timeout(_STALLED_SECONDS, stalled):
            yield piece
