"""What a host can set. The flags and environment variables of ``serve`` are made from these."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from boomtable.release import MOST_RECORD_BYTES
from boomtable.tables.settings import TableSettings, limit, setting

PORT = 8321
MOST_BACKUP_BYTES = 2_000_000_000
ORIGIN = re.compile(r"https?://([\w.-]{1,100}|\[[0-9a-fA-F:]{2,39}\])(:\d{1,5})?", re.ASCII)


def default_db() -> str:
    import platformdirs

    return str(Path(platformdirs.user_data_dir("boomtable", appauthor=False)) / "tables.db")


def watching(default: object, help: str, **hints: object) -> Any:
    return setting(default, help, heading="Logs and metrics", **hints)


@dataclass(frozen=True, kw_only=True)
class Settings(TableSettings):
    host: str = setting("127.0.0.1", "The address to listen on.")
    port: int = setting(PORT, "The port. 0 takes any free one.", min=0, max=65535)
    db: str | None = setting(
        None,
        "Where tables are saved: a SQLite file, or a postgresql:// URL.",
        metavar="PATH_OR_URL",
        show_default="a file in your data folder",
    )
    private: bool = setting(
        False, "Let only the owner and the members of families open tables or ask for reviews."
    )
    backups: str | None = setting(
        None,
        "The folder for the backups of a SQLite store.",
        metavar="DIR",
        show_default="beside the store",
    )
    max_backup_bytes: int = setting(
        MOST_BACKUP_BYTES, "Bytes in all of the store's backups.", min=1
    )
    public_url: str | None = setting(None, "The address for links and QR codes.", metavar="URL")
    trusted_proxy: list[str] | None = setting(
        None, "Believe X-Forwarded-For from this address or network. Repeatable.", metavar="ADDRESS"
    )
    allow_origin: list[str] | None = setting(
        None, "Let the pages of this static site use the server. Repeatable.", metavar="ORIGIN"
    )
    push_service: list[str] | None = setting(
        None, "Send notifications through this push service too. Repeatable.", metavar="ORIGIN"
    )
    thinkers: int | None = setting(
        None,
        "Processes for expert bots and reviews.",
        min=1,
        show_default="one less than the cores, as memory allows",
    )

    log_level: Literal["error", "warning", "info"] = watching("warning", "The least to log.")
    log_format: Literal["text", "json"] = watching("text", "json writes an object on each line.")
    metrics_port: int | None = watching(
        None, "Serve /metrics for Prometheus on this port.", min=0, max=65535, show_default="off"
    )
    metrics_host: str = watching("127.0.0.1", "The address to serve /metrics on.")

    max_message: int = limit(4096, "Bytes in a socket message.")
    max_body: int = limit(16384, "Bytes in a request's body.")
    max_record: int = limit(MOST_RECORD_BYTES, "Bytes in a record sent for replay or review.")
    max_backlog: int = limit(262_144, "Unread bytes for a socket, before it is dropped.")
