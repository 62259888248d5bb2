"""Proxies before Redis that can lose the reply to a write which Redis did store."""

import socket
import socketserver
import threading
from contextlib import suppress

import httpx


class LossyProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, redis_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.redis_port = redis_port
        self.url = f"redis://127.0.0.1:{self.server_address[1]}"
        self.to_pass = self.to_lose = self.lost = 0
        self.meanwhile = lambda: None
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def answers_a_write(self, reply):
        return reply == b"$6\r\nstored\r\n"


class WriteCutter(LossyProxy):
    """Counts every write, whatever its command. It asks Redis, so give it one request at a time."""

    def __init__(self, redis):
        super().__init__(redis.port)
        self._redis, self._seen = redis, 0

    def answers_a_write(self, _):
        before, self._seen = self._seen, self._changes()
        return self._seen > before

    def cut(self, writes, send):
        """Loses the reply to that write of `send`, and calls `meanwhile` before the server knows.

        Returns whether `send` made so many writes, and its reply unless the connection dropped.
        """
        lost, self._seen = self.lost, self._changes()
        self.to_pass, self.to_lose = writes - 1, lost + 1
        try:
            reply = send()
        except httpx.TransportError:
            reply = None
        finally:
            self.to_lose = 0
        return self.lost > lost, reply

    def _changes(self):
        return self._redis.client.info("persistence")["rdb_changes_since_last_save"]


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy = self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", proxy.redis_port)) as redis:
            threading.Thread(target=self._forward, args=[redis], daemon=True).start()
            while reply := redis.recv(65_536):
                if proxy.lost < proxy.to_lose and proxy.answers_a_write(reply):
                    if not proxy.to_pass:
                        proxy.lost += 1
                        proxy.meanwhile()
                        return
                    proxy.to_pass -= 1
                self.request.sendall(reply)

    def _forward(self, redis):
        with suppress(OSError):
            while command := self.request.recv(65_536):
                redis.sendall(command)
            redis.shutdown(socket.SHUT_RDWR)
