"""The times and limits of tables. Each is also a flag of ``serve``, which shows its help."""

from dataclasses import dataclass, field
from typing import Any

DAY = 86_400


def setting(default: object, help: str, **hints: object) -> Any:
    return field(default=default, metadata={"help": help, **hints})


def limit(default: int, help: str) -> Any:
    return setting(default, help, min=1, heading="Limits")


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    grace_seconds: float = setting(
        20.0, "How long someone may be away before a bot minds their seat.", min=0
    )
    idle_seconds: float = setting(120.0, "How long an empty table stays in memory.", min=1)
    expire_days: float = setting(30.0, "How long an unused table is kept at all.", min=0.0001)
    tempo: float = setting(
        1.0, "Speed up bots and the waits between hands, for tests.", min=0.1, max=1e6
    )

    max_reviews: int = limit(8, "Replays and reviews under way at once.")
    max_retry_bytes: int = limit(4_000_000, "Bytes an hour that one address stores by Try again.")
    max_name: int = limit(40, "Letters in a name.")
    max_log: int = limit(200_000, "Moves and other changes in a table's life, and so in a record.")
    max_moves: int = limit(200, "Messages a second from a socket. Five seconds' worth may bunch.")
    max_sockets: int = limit(20_000, "Sockets in all.")
    max_address_sockets: int = limit(2500, "Sockets from one address.")
    max_spectators: int = limit(50, "Spectators at a table.")
    max_tables: int = limit(10_000, "Tables in use at once.")
    max_new_tables: int = limit(600, "New tables a minute from one address.")
    max_guesses: int = limit(120, "Wrong codes a minute from one address.")
    max_new_people: int = limit(1200, "New people and families an hour from one address.")
    max_changes: int = limit(
        1200, "Changes to people, families and notifications a minute from one address."
    )
    max_upload_bytes: int = limit(1_000_000_000, "Bytes of history an hour from one address.")
    max_history: int = limit(100_000, "Games in a family's history, or a person's.")
    max_history_bytes: int = limit(5_000_000_000, "Bytes in such a history, with its records.")
