"""Plays a script through the rules, and notes what the learner's table shows at each step."""

from collections import Counter
from itertools import count

from boomtable import protocol
from boomtable.lessons.script import Scene, Script, Step
from boomtable.protocol.lesson import Lesson, LessonMove, LessonScene, LessonStep

YOU, PIP = 0, 1
NAMES = ["You", "Pip"]


def rehearse(script: Script) -> Lesson:
    """Raises :class:`IllegalMoveError` if the script breaks a rule."""
    return Lesson([Rehearsal(script, scene).run() for scene in script.scenes], script.recap)


def listed(moves: str) -> list[str]:
    return moves.split(", ") if moves else []


def stacked(scene: Scene, due: list[str]) -> list[str]:
    rounds = zip(scene.yours.split(), scene.pips.split(), strict=True)
    top = [card for pair in rounds for card in pair] + scene.then.split()
    return [*top, *(Counter(due) - Counter(top)).elements()]


def seat_of(seat: int) -> protocol.SeatInfo:
    return protocol.SeatInfo(
        name=NAMES[seat],
        avatar=seat,
        bot="normal" if seat == PIP else None,  # "easy" would light up other cards too
        free=False,
        present=True,
        minded=False,
        host=False,
        wins=0,
    )


class Rehearsal:
    def __init__(self, script: Script, scene: Scene) -> None:
        self.script = script
        self.scene = scene
        self.box = script.box
        self.state = self.box.open(len(NAMES))
        self.news_numbers = count()

    def run(self) -> LessonScene:
        state = self.state
        state.shuffle(stacked(self.scene, state.shuffle_due()))
        for move in listed(self.scene.earlier):
            state.play(state.movers()[0], self.box.parse(move))
        return LessonScene(self.picture(), [self.take(step) for step in self.scene.steps])

    def take(self, step: Step) -> LessonStep:
        answers = self.answers()
        moves = [LessonMove(move, self.play(YOU, move)) for move in listed(step.you)]
        moves += [LessonMove(None, self.play(PIP, move)) for move in listed(step.pip)]
        return LessonStep(step.say, step.tap, step.within, answers, moves)

    def play(self, seat: int, move: str) -> protocol.Snapshot:
        self.state.news = []
        self.state.play(seat, self.box.parse(move))
        return self.picture()

    def answers(self) -> dict[str, str]:
        """What the rules say of each card that the learner might tap instead."""
        answers = {}
        for tap, text in self.script.tries.items():
            move = self.box.parse(text)
            if self.state.allows(YOU, move):
                answers[tap] = "That fits too! But try this first."
            elif (refusal := self.state.refusal(YOU, move)).code not in ("not-held", "swapping"):
                answers[tap] = f"Good try! {refusal}"
        return answers

    def picture(self) -> protocol.Snapshot:
        state = self.state
        table = protocol.TableInfo(
            code="",
            phase="over" if state.over else "playing",
            game=self.box.name,
            rules={},
            speed="normal",
            turn_seconds=0,
            paced=False,
            hints=False,
            locked=True,
            seats=[seat_of(YOU), seat_of(PIP)],
            room=False,
            games=1,
            break_by=None,
            seed_hash=None,
            next_seed_hash="",
        )
        news = [
            protocol.News(n, each.kind, each.sentence(NAMES), each.seat, each.cards, each.amount)
            for each, n in zip(state.news or [], self.news_numbers, strict=False)
        ]
        return protocol.Snapshot(
            seq=state.moves,
            over=state.over,
            legal=[move.text for move in state.legal(YOU)],
            view=state.view(YOU),
            table=table,
            you=protocol.You(YOU, host=False, nudge=False),
            news=news,
            wait=None,
            deadlines=[],
            choosing=None,
        )
