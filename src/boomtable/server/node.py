"""What one server process holds, for its routes to reach."""

from dataclasses import dataclass

from boomtable.server.settings import Settings
from boomtable.server.store import Store
from boomtable.service import Service
from boomtable.tables.timers import Clock


@dataclass
class Node:
    settings: Settings
    """Once it is listening, they hold the ports really taken."""
    clock: Clock
    store: Store
    service: Service
