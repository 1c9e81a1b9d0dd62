"""Quick ways to play, with weights learned by self-play. ``python -m scripts.train`` makes them.

A policy is given a whole position, real or imagined, but reads only what its seat could see.
"""

import json
from functools import cache
from importlib.resources import files

Weights = dict[str, list[float]]


@cache
def learned(name: str) -> Weights:
    weights: Weights = json.loads((files(__name__) / f"{name}.json").read_text("utf-8"))
    return weights
