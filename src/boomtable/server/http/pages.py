"""Serving the web client's files."""

import gzip
import mimetypes
import os
import re
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

INDEX = "index.html"
# After a table's code, a dot is only the end of someone's sentence.
FILE_NAME = re.compile(r"(?!tv?/).*\.\w+")
# Windows takes these from its registry, where they are often wrong.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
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

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        """The path of ``--public-url``, such as ``/cards``, or nothing."""
        built = os.environ.get("BOOMTABLE_CLIENT") or Path(__file__).parents[1] / "static"
        self._folder = Path(built).resolve()
        self._files: dict[Path, tuple[int, File]] = {}

    async def serve(self, request: web.Request) -> web.Response:
        name = f"/{request.match_info['name']}"
        if f"{name}/".startswith(f"{self.prefix}/"):
            name = name.removeprefix(self.prefix)
        name = name[1:]
        file = None if name == INDEX else self._find(name)
        if file is None:
            return self._page(request, name)
        # The build puts a hash of each asset's content in its name.
        keep = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {"Cache-Control": keep, "Vary": "Accept-Encoding"}
        body = file.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = file.packed, "gzip"
        return web.Response(body=body, content_type=file.content_type, headers=headers)

    def _page(self, request: web.Request, name: str) -> web.Response:
        """Any address that is not a file gets the client, which makes of it what it can."""
        index = self._find(INDEX)
        if index is None:
            sentence = "This copy of Boomtable was installed without its web client."
            return web.Response(text=sentence, status=503)
        # The build names its files as they are seen from the top, and a page may be further down.
        depth = request.rel_url.raw_path.count("/") - 1
        top = f"{self.prefix}/" if self.prefix else "../" * depth or "./"
        return web.Response(
            text=index.plain.decode().replace('="./', f'="{top}'),
            status=404 if name != INDEX and FILE_NAME.fullmatch(name) else 200,
            content_type="text/html",
            headers={"Cache-Control": "no-cache"},
        )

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
