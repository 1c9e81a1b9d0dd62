"""Plays a script through the rules, and notes what the learner's table shows at each step."""

from collections import Counter

import msgspec

from boomtable import protocol
from boomtable.games.dice import seeded
from boomtable.games.errors import said
from boomtable.lessons.script import Scene, Script, Step
from boomtable.protocol.lesson import Lesson, LessonMove, LessonScene, LessonStep
from boomtable.sentences import say
from boomtable.tables.decisions.schedule import Schedule
from boomtable.tables.log import entries, folding
from boomtable.tables.log.names import NAMELESS
from boomtable.tables.output.snapshots import Snapshots
from boomtable.tables.people.guest import Guest
from boomtable.tables.people.presence import Presence
from boomtable.tables.settings import TableSettings

YOU, PIP = 0, 1
LEARNER = "learner"
SEED = "00"  # no shuffle comes from it


def rehearse(script: Script) -> Lesson:
    """Raises :class:`IllegalMoveError` if the script breaks a rule."""
    scenes = [Rehearsal(script, scene).run() for scene in script.scenes]
    return Lesson(scenes, [say(key) for key in script.recap])


def listed(moves: str) -> list[str]:
    return moves.split(", ") if moves else []


def stacked(scene: Scene, due: list[str]) -> list[str]:
    rounds = zip(scene.yours.split(), scene.pips.split(), strict=True)
    top = [card for pair in rounds for card in pair] + scene.then.split()
    return [*top, *(Counter(due) - Counter(top)).elements()]


class Rehearsal:
    """A table with no clock and no log, whose only guest is the learner."""

    def __init__(self, script: Script, scene: Scene) -> None:
        self.script = script
        self.scene = scene
        self.box = script.box
        # A gentle bot would make the client light up other cards too.
        opened = entries.Opened(entries.Options(self.box.name), [None, "normal"], "", SEED)
        self.table = folding.begin("", opened)
        folding.apply(self.table, entries.Sat(YOU, NAMELESS, YOU, LEARNER, unnamed=True))
        folding.apply(self.table, entries.Profiled(PIP, "Pip", PIP))
        folding.apply(self.table, entries.Started(SEED, retry=0))
        assert self.table.match
        self.match, self.state = self.table.match, self.table.match.state
        self.sent: list[bytes] = []
        self.learner = Guest(self.sent.append, key=LEARNER)
        self.presence, self.schedule = Presence(TableSettings(), 0), Schedule(1, seeded(0))
        self.presence.guests.append(self.learner)

    def run(self) -> LessonScene:
        folding.apply(self.table, entries.Dealt(stacked(self.scene, self.state.shuffle_due())))
        for move in listed(self.scene.earlier):
            folding.apply(self.table, entries.Played(self.state.movers()[0], move))
        self.learner.told = self.table.news_count
        return LessonScene(self.snapshot(), [self.take(step) for step in self.scene.steps])

    def take(self, step: Step) -> LessonStep:
        answers = self.answers()
        moves = [LessonMove(move, self.play(YOU, move)) for move in listed(step.you)]
        moves += [LessonMove(None, self.play(PIP, move)) for move in listed(step.pip)]
        return LessonStep(say(step.key), step.tap, step.within, answers, moves)

    def play(self, seat: int, move: str) -> protocol.Snapshot:
        folding.apply(self.table, entries.Played(seat, move))
        return self.snapshot()

    def answers(self) -> dict[str, str]:
        """What the rules say of each card that the learner might tap instead."""
        answers = {}
        for tap, text in self.script.tries.items():
            move = self.box.parse(text)
            if self.state.allows(YOU, move):
                answers[tap] = say("lesson-also-fits")
            elif (refusal := self.state.refusal(YOU, move)).code not in ("not-held", "swapping"):
                answers[tap] = say("lesson-good-try", refusal=said(refusal))
        return answers

    def snapshot(self) -> protocol.Snapshot:
        self.presence.count(self.table, 0)
        self.schedule.open(self.match, 0)
        snapshots = Snapshots(self.presence, self.schedule, TableSettings())
        snapshots.redraw(self.table)
        snapshots.send(self.table, 0)
        return msgspec.json.decode(self.sent.pop(), type=protocol.Snapshot)
