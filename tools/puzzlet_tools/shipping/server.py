"""Showing a web build on this machine, and to nobody else."""

import sys
import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from puzzlet_tools.shipping.output import is_zip

_USUAL_PORT = 8642
"""A browser keeps saves by port, so the same one is used whenever it is free."""
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}


class _Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        kind, data = _TYPES.get(PurePosixPath(name).suffix), self.server.read(name)
        if kind is None or data is None:
            self.send_error(404)
            return
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    """Serves whatever build is at its path now, so a reload shows a new one."""

    allow_reuse_address = sys.platform != "win32"  # There it would take a port that is in use.

    def __init__(self, out: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self._out = out
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def read(self, name: str) -> bytes | None:
        """A file at the top of the build."""
        with suppress(OSError, KeyError, zipfile.BadZipFile):
            if is_zip(self._out):
                with zipfile.ZipFile(self._out) as archive:
                    return archive.read(name)
            return {path.name: path for path in self._out.iterdir()}[name].read_bytes()
        return None

    def close(self) -> None:
        self.shutdown()
        self.server_close()


def serve(out: Path, port: int = _USUAL_PORT) -> Server:
    """Serve a web build, a folder or a zip, at the `url` of what is returned, until that is closed."""
    try:
        return Server(out, port)
    except OSError:
        return Server(out, 0)
