"""Many games between bots, and what came of them."""

from boomtable.lab.run import simulate
from boomtable.lab.tally import Tally
from boomtable.lab.trial import Trial

__all__ = ["Tally", "Trial", "simulate"]
