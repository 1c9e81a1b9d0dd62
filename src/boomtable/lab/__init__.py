"""Many games between bots, and what came of them."""

from boomtable.bots.reaction import Pace
from boomtable.lab.errors import FaultError, WorkerError
from boomtable.lab.intervals import Estimate
from boomtable.lab.pairing import Contrast, Pairing
from boomtable.lab.ranking import Ranking
from boomtable.lab.run import simulate
from boomtable.lab.sweep import Curve, Sweep
from boomtable.lab.tally import Tally
from boomtable.lab.tournament import Tournament
from boomtable.lab.trial import Trial

__all__ = [
    "Contrast",
    "Curve",
    "Estimate",
    "FaultError",
    "Pace",
    "Pairing",
    "Ranking",
    "Sweep",
    "Tally",
    "Tournament",
    "Trial",
    "WorkerError",
    "simulate",
]
