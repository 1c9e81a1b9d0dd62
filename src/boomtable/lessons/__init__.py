"""A short lesson for each game: a script, played through the real rules on a stacked deck."""

from functools import cache

from boomtable.games.box import Box
from boomtable.lessons import boom, countdown, kaboom
from boomtable.lessons.rehearsal import rehearse
from boomtable.protocol.lesson import Lesson

SCRIPTS = {script.box: script for script in (boom.SCRIPT, kaboom.SCRIPT, countdown.SCRIPT)}


@cache
def lesson_of(box: Box) -> Lesson:
    return rehearse(SCRIPTS[box])
