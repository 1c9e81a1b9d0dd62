"""The built web client, and what a server or a static site adds to it."""

import hashlib
import html
import os
from pathlib import Path

INDEX = "index.html"
SERVICE_WORKER = "sw.js"
MISSING = "This copy of Boomtable was installed without its web client."
POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'; "
    "script-src 'self' 'wasm-unsafe-eval'"
)


def built_folder() -> Path:
    return Path(os.environ.get("BOOMTABLE_CLIENT") or Path(__file__).with_name("static")).resolve()


def marked(page: str, name: str, value: str) -> str:
    """Tell the client how it is hosted. web/src/hosted.ts reads it."""
    return page.replace("<html", f'<html data-{name}="{html.escape(value)}"', 1)


def stamped(service_worker: bytes, page: str) -> bytes:
    """A browser looks for updates only in the service worker, so it must change with the page."""
    revision = hashlib.sha256(page.encode()).hexdigest()[:16]
    return f'self.PAGE_REVISION = "{revision}";\n'.encode() + service_worker
