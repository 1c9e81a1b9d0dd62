"""What a host can set."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs


def default_db() -> str:
    return str(Path(platformdirs.user_data_dir("boomtable", appauthor=False)) / "tables.db")


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8321
    db: str
    public_url: str | None = None
    tempo: float = 1.0
    """How many times faster than life the bots and the pauses between hands run."""
    idle_seconds: float = 120
    max_name: int = 20
