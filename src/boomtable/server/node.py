"""What one server process holds, for its routes to reach."""

from dataclasses import dataclass, field

from boomtable.server.probe import Probe
from boomtable.server.settings import Settings
from boomtable.server.store.commits import Store
from boomtable.service import Service


@dataclass
class Node:
    settings: Settings
    """Once it is listening, they hold the ports really taken."""
    store: Store
    service: Service
    probe: Probe = field(default_factory=Probe)
