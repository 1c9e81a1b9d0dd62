"""What counts in Boom's races."""

from boomtable.games.boom.moves import PLAY_BOOM, PLAY_PAUSE
from boomtable.review.races import RaceTerms

TERMS = RaceTerms(prize=PLAY_BOOM, prize_name="Boom", always_fit=[PLAY_PAUSE])
