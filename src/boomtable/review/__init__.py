"""Looking back over a game from one seat, on what that seat could know at the time."""

from boomtable.review.choices import Decision, Mistake, Verdict, decisions, judge, mistakes
from boomtable.review.races import Races, races

__all__ = ["Decision", "Mistake", "Races", "Verdict", "decisions", "judge", "mistakes", "races"]
