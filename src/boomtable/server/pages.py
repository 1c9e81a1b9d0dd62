"""Serving the web client's files."""

import gzip
import mimetypes
import os
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from boomtable.server.refusal import RefusalError

# Windows takes these from its registry, where they are often wrong.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class File:
    content_type: str
    plain: bytes
    packed: bytes


class Pages:
    """The built client. It is small, so each file is read and compressed once, when first asked."""

    def __init__(self) -> None:
        built = os.environ.get("BOOMTABLE_CLIENT") or Path(__file__).parent / "static"
        self._folder = Path(built).resolve()
        self._files: dict[Path, tuple[int, File]] = {}

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        is_asset = "." in name.rpartition("/")[2]
        file = self._find(name if is_asset else "index.html")
        if file is None and not is_asset:
            sentence = "This copy of Boomtable was installed without its web client."
            raise RefusalError("no-client", sentence, 503)
        if file is None:
            raise web.HTTPNotFound
        # The build puts a hash of each asset's content in its name.
        keep = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {"Cache-Control": keep, "Vary": "Accept-Encoding"}
        body = file.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = file.packed, "gzip"
        return web.Response(body=body, content_type=file.content_type, headers=headers)

    def _find(self, name: str) -> File | None:
        try:
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                return None
            changed = path.stat().st_mtime_ns
            if path not in self._files or self._files[path][0] != changed:
                plain = path.read_bytes()
                kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "text/plain"
                self._files[path] = changed, File(kind, plain, gzip.compress(plain))
        except (OSError, ValueError):
            return None
        return self._files[path][1]
