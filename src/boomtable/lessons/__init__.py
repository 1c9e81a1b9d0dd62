"""A short lesson for each game: a script, played through the real rules on a stacked deck."""

from functools import cache

from boomtable.games.box import Box
from boomtable.games.parts import Part
from boomtable.lessons.rehearsal import rehearse
from boomtable.lessons.script import Script
from boomtable.protocol.lesson import Lesson

SCRIPTS: Part[Script] = Part("lesson", "boomtable.lessons.{name}:SCRIPT")


@cache
def lesson_of(box: Box) -> Lesson:
    return rehearse(SCRIPTS[box.name])
