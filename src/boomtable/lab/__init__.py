"""Many games between bots, and what came of them."""

from boomtable.bots.reaction import Pace
from boomtable.lab.errors import FaultError, WorkerError
from boomtable.lab.pairing import Contrast, Pairing
from boomtable.lab.run import simulate
from boomtable.lab.tally import Tally
from boomtable.lab.trial import Trial

__all__ = ["Contrast", "FaultError", "Pace", "Pairing", "Tally", "Trial", "WorkerError", "simulate"]
