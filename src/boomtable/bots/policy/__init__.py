"""Quick ways to play, with weights learned by self-play. ``python -m scripts.train`` makes them.

A policy is given a whole position, real or imagined, but reads only what its seat could see.
"""

import json
from functools import cache
from pkgutil import get_data

Weights = dict[str, list[float]]


@cache
def learned(name: str) -> Weights:
    weights: Weights = json.loads(get_data(__name__, f"{name}.json") or "")
    return weights
