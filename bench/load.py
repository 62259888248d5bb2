"""A load generator on bare sockets: a heavier client would share the CPUs and flatter a ratio."""

import re
import selectors
import socket
import time
from collections.abc import Sequence
from contextlib import ExitStack

_LENGTH = re.compile(rb"Content-Length: (\d+)")
_PATIENCE_SECONDS = 30


def request(method: str, path: str) -> bytes:
    return f"{method} {path} HTTP/1.1\r\nHost: bench\r\nContent-Length: 0\r\n\r\n".encode()


def connect(port: int) -> socket.socket:
    return socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS)


def rate(port: int, requests: Sequence[bytes], connections: int) -> float:
    """Requests a second, with one in flight on each connection. Any reply but 200 stops the run."""
    waiting, answered = iter(requests), 0
    with ExitStack() as opened, selectors.DefaultSelector() as selector:
        lines = [opened.enter_context(connect(port)) for _ in range(connections)]
        began = time.perf_counter()
        for line in lines:
            selector.register(line, selectors.EVENT_READ, (line, bytearray()))
            line.sendall(next(waiting, b""))
        while answered < len(requests):
            if not (ready := selector.select(_PATIENCE_SECONDS)):
                raise TimeoutError("The server has stopped answering")
            for key, _ in ready:
                line, reply = key.data
                if not (received := line.recv(65_536)):
                    raise ConnectionError("The server closed a connection")
                reply += received
                if _is_whole(reply):
                    reply.clear()
                    answered += 1
                    line.sendall(next(waiting, b""))
        return answered / (time.perf_counter() - began)


def _is_whole(reply: bytearray) -> bool:
    head, gap, body = reply.partition(b"\r\n\r\n")
    length = _LENGTH.search(head)
    if not gap or not length or len(body) < int(length[1]):
        return False
    if not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(reply.decode())
    return True
