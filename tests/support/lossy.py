"""A proxy before Redis that can lose the reply to a commit which Redis did store."""

import socket
import socketserver
import threading
from contextlib import suppress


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


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy = self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", proxy.redis_port)) as redis:
            threading.Thread(target=self._forward, args=[redis], daemon=True).start()
            while reply := redis.recv(65_536):
                if reply == b"$6\r\nstored\r\n" and proxy.lost < proxy.to_lose:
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
