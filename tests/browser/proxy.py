"""A proxy on loopback that, like nginx's plain ``proxy_pass``, puts its own Host on a request."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def _pour(read, sink):
    with suppress(OSError, ValueError):  # either end may have closed
        while data := read(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


class _Relay(socketserver.StreamRequestHandler):
    def handle(self):
        proxy, lines = self.server, []
        while (line := self.rfile.readline().decode()).strip():
            lines.append(line)
        if not lines:
            return
        method, path, version = lines[0].split()
        if not path.startswith(f"{proxy.path}/"):
            self.wfile.write(b"HTTP/1.0 404 Not Found\r\n\r\n")
            return
        upgrade = proxy.sockets and path.endswith("/socket")
        head = [
            f"{method} {path.removeprefix(proxy.path) if proxy.strip else path} {version}\r\n",
            f"Host: 127.0.0.1:{proxy.to}\r\n",
            "Connection: upgrade\r\nUpgrade: websocket\r\n" if upgrade else "Connection: close\r\n",
            *(line for line in lines[1:] if not re.match("Host:|Connection:|Upgrade:", line)),
            "\r\n",
        ]
        with socket.create_connection(("127.0.0.1", proxy.to)) as node:
            node.sendall("".join(head).encode())
            threading.Thread(target=_pour, args=(self.rfile.read1, node), daemon=True).start()
            _pour(node.recv, self.connection)


@contextmanager
def proxy(to=None, path="", strip=False, sockets=True):
    """Serves ``path`` alone, from the port ``to``, which may also be set later."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay) as server:
        server.daemon_threads = True
        server.to, server.path, server.strip, server.sockets = to, path, strip, sockets
        server.port = server.server_address[1]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
