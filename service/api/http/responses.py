"""Builds responses that do not wait long for a client that has stopped reading."""

import errno
import socket
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import gevent.socket
import msgspec
from flask import Request, Response

_PIECE_BYTES = 64 * 1024
_STALLED_SECONDS = 5
_READ = 1


def json_reply(body: object, status: int = 200, *, replayed: bool = False) -> Response:
    encoded = (body if isinstance(body, bytes) else msgspec.json.encode(body)) + b"\n"
    response = Response(encoded, status, content_type="application/json")
    if len(encoded) > _PIECE_BYTES:
        response.response = in_pieces(encoded)
    if replayed:
        response.headers["Idempotent-Replayed"] = "true"
    return response


def bytes_reply(content: bytes, media: str) -> Response:
    response = Response(content, mimetype=media)
    response.response = in_pieces(content)
    return response


def file_reply(content: bytes, media: str, name: str) -> Response:
    response = bytes_reply(content, media)
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def in_pieces(content: bytes) -> Iterator[bytes]:
    starts = range(0, len(content), _PIECE_BYTES)
    return with_send_timeout(content[start : start + _PIECE_BYTES] for start in starts)


def with_send_timeout(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """A client that stops reading is treated as one that hung up."""
    for piece in pieces:
        stalled = ConnectionResetError(errno.ECONNRESET, "The client has stopped reading")
        with gevent.Timeout(_STALLED_SECONDS, stalled):
            yield piece


@contextmanager
def on_hang_up(request: Request, tell: Callable[[], None]) -> Iterator[None]:
    """Calls `tell` when the client leaves. A write would fail only two heartbeats later."""
    client = request.environ.get("gunicorn.socket")
    if not isinstance(client, gevent.socket.socket):
        yield
        return

    def readable() -> None:
        watcher.stop()
        with suppress(ValueError):  # TLS allows no peeking.
            if not _peek(client):
                tell()

    watcher = gevent.get_hub().loop.io(client.fileno(), _READ)
    watcher.start(readable)
    try:
        yield
    finally:
        watcher.stop()
        watcher.close()


def _peek(client: socket.socket) -> bytes:
    with suppress(OSError):
        return client.recv(1, socket.MSG_PEEK)
    return b""
