"""Each game's ladder, and every bot's rating. ``python -m bench.ladder`` measures them."""

import json
from functools import cache
from pkgutil import get_data
from typing import Any

from boomtable.games import find_box


@cache
def _measured() -> dict[str, Any]:
    found: dict[str, Any] = json.loads(get_data("boomtable.bots", "ladders.json") or "")
    return found


def ladder(game: str) -> list[str]:
    """The bots to climb past at two seats, weakest first."""
    return list(_measured()[find_box(game).name]["ladder"])


def ratings(game: str) -> dict[str, int]:
    """On an Elo scale of the game's own. Those off the ladder have one too."""
    return dict(_measured()[find_box(game).name]["ratings"])
