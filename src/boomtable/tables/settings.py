"""The times and limits of tables. The server's flags explain each, and take their defaults here."""

from dataclasses import dataclass

DAY = 86_400


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    grace_seconds: float = 20.0
    idle_seconds: float = 120.0
    expire_days: float = 30.0
    tempo: float = 1.0
    max_name: int = 40
    max_log: int = 200_000
    max_spectators: int = 50
    max_tables: int = 10_000
    max_reviews: int = 8
    max_retry_bytes: int = 4_000_000
    max_moves: int = 200
    max_sockets: int = 20_000
    max_address_sockets: int = 2500
    max_new_tables: int = 600
    max_guesses: int = 120
