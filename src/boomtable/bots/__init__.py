"""Bots. Each chooses from what one seat's view tells, and nothing else."""

from boomtable.bots.advice import Advice
from boomtable.bots.ladders import ladder
from boomtable.bots.levels import BOTS, LEVELS, advise
from boomtable.bots.seating import Bot

__all__ = ["BOTS", "LEVELS", "Advice", "Bot", "advise", "ladder"]
