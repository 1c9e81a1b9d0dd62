"""Bots. Each gets one seat's view and legal moves, and nothing else."""

from boomtable.bots.advice import Advice
from boomtable.bots.levels import LEVELS, advise
from boomtable.bots.seating import Bot

__all__ = ["LEVELS", "Advice", "Bot", "advise"]
