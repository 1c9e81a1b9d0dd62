"""What a host can set. The flags and environment variables of ``serve`` are made from these."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from boomtable.record import MOST_BYTES
from boomtable.tables.settings import TableSettings

PORT = 8321
USUAL = TableSettings()


def default_db() -> str:
    import platformdirs

    return str(Path(platformdirs.user_data_dir("boomtable", appauthor=False)) / "tables.db")


def setting(default: object, help: str, **hints: object) -> Any:
    return field(default=default, metadata={"help": help, **hints})


def limit(default: int, help: str) -> Any:
    return setting(default, help, min=1, rich_help_panel="Limits")


def watching(default: object, help: str, **hints: object) -> Any:
    return setting(default, help, rich_help_panel="Logs and metrics", **hints)


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = setting("127.0.0.1", "The address to listen on.")
    port: int = setting(PORT, "The port. 0 takes any free one.", min=0, max=65535)
    db: str | None = setting(
        None,
        "Where tables are saved: a SQLite file, or a postgresql:// URL.",
        metavar="PATH_OR_URL",
        show_default="a file in your data folder",
    )
    public_url: str | None = setting(None, "The address for links and QR codes.", metavar="URL")
    trusted_proxy: list[str] | None = setting(
        None, "Believe X-Forwarded-For from this address or network. Repeatable.", metavar="ADDRESS"
    )
    grace_seconds: float = setting(
        USUAL.grace_seconds, "How long someone may be away before a bot minds their seat.", min=0
    )
    idle_seconds: float = setting(
        USUAL.idle_seconds, "How long an empty table stays in memory.", min=1
    )
    expire_days: float = setting(
        USUAL.expire_days, "How long an unused table is kept at all.", min=0.0001
    )
    thinkers: int | None = setting(
        None,
        "Processes for expert bots and reviews.",
        min=1,
        show_default="one less than the cores",
    )
    tempo: float = setting(
        USUAL.tempo, "Speed up bots and the waits between hands, for tests.", min=0.1, max=1e6
    )

    log_level: Literal["error", "warning", "info"] = watching("warning", "The least to log.")
    log_format: Literal["text", "json"] = watching("text", "json writes an object on each line.")
    metrics_port: int | None = watching(
        None, "Serve /metrics for Prometheus on this port.", min=0, max=65535, show_default="off"
    )
    metrics_host: str = watching("127.0.0.1", "The address to serve /metrics on.")

    max_message: int = limit(4096, "Bytes in a socket message.")
    max_body: int = limit(16384, "Bytes in a request's body.")
    max_record: int = limit(MOST_BYTES, "Bytes in a record sent for replay or review.")
    max_reviews: int = limit(USUAL.max_reviews, "Replays and reviews under way at once.")
    max_retry_bytes: int = limit(
        USUAL.max_retry_bytes, "Bytes an hour that one address stores by Try again."
    )
    max_name: int = limit(USUAL.max_name, "Letters in a name.")
    max_log: int = limit(
        USUAL.max_log, "Moves and other changes in a table's life, and so in a record."
    )
    max_moves: int = limit(
        USUAL.max_moves, "Messages a second from a socket. Five seconds' worth may bunch."
    )
    max_backlog: int = limit(262_144, "Unread bytes for a socket, before it is dropped.")
    max_sockets: int = limit(USUAL.max_sockets, "Sockets in all.")
    max_address_sockets: int = limit(USUAL.max_address_sockets, "Sockets from one address.")
    max_spectators: int = limit(USUAL.max_spectators, "Spectators at a table.")
    max_tables: int = limit(USUAL.max_tables, "Tables in use at once.")
    max_new_tables: int = limit(USUAL.max_new_tables, "New tables a minute from one address.")
    max_guesses: int = limit(USUAL.max_guesses, "Wrong codes a minute from one address.")

    def for_tables(self) -> TableSettings:
        return TableSettings(**{it.name: getattr(self, it.name) for it in fields(TableSettings)})
