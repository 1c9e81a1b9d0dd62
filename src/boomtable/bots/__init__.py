"""Bots. Each gets one seat's view and legal moves, and nothing else."""

from boomtable.bots.advice import Advice
from boomtable.bots.levels import LEVELS, advise, find_level

__all__ = ["LEVELS", "Advice", "advise", "find_level"]
