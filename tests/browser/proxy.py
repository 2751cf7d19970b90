"""A reverse proxy on loopback that mounts a test's server under /games/, and can lose traffic."""

import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

PREFIX = b"/games"


class Proxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = ("127.0.0.1", server.port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{PREFIX.decode()}"
        self.paths = []
        """All that was asked for, inside the prefix or not."""
        self.losing = set()
        """Holds "up", "down" or both: the directions in which bytes vanish without a word."""
        self.failing = ()
        """Endings of the paths for which it acts as if the server were down."""
        self.upgrading = True
        """If false, it drops the header that asks for a WebSocket, as nginx does by default."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(StreamRequestHandler):
    def handle(self):
        head = list(iter(lambda: self.rfile.readline().rstrip(), b""))
        if not head:
            return
        path = head[0].split()[1]
        self.server.paths.append(path.decode())
        if not path.startswith(PREFIX + b"/"):
            self.wfile.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
            return
        if path.decode().endswith(self.server.failing):
            self.wfile.write(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")
            return
        head[0] = head[0].replace(PREFIX, b"", 1)
        if not self.server.upgrading:
            head = [line for line in head if not line.lower().startswith(b"upgrade:")]
        if b"upgrade: websocket" not in map(bytes.lower, head):
            # One request a connection, so that each passes through the lines above.
            head = [line for line in head if not line.lower().startswith(b"connection:")]
            head.append(b"Connection: close")
        with socket.create_connection(self.server.upstream) as upstream:
            upstream.sendall(b"\r\n".join([*head, b"", b""]))
            up = threading.Thread(target=self._pump, args=("up", self.rfile.read1, upstream))
            up.daemon = True
            up.start()
            self._pump("down", upstream.recv, self.connection)
            up.join()

    def _pump(self, direction, read, sink):
        with suppress(OSError):
            while data := read(65536):
                if direction not in self.server.losing:
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
