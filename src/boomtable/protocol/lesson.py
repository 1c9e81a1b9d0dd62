"""The reply to GET /api/lessons/NAME."""

from msgspec import Struct

from boomtable.protocol.from_server import Snapshot
from boomtable.protocol.phrases import Worded


class LessonMove(Struct):
    move: str | None
    """What the learner's table must send. With none, it is the other player's move."""
    state: Snapshot
    """The table after it."""


class LessonStep(Worded):
    """One sentence and one tap."""

    say: str
    tap: str | None
    """The id (`data-control`) of the button to tap. With none, there is only reading."""
    within: str | None
    """The id (`data-area`) of the group that holds the button, where its own id is not enough."""
    answers: dict[str, str]
    """What to say to a tap on another card, by its id."""
    moves: list[LessonMove]
    """What follows the tap. A tap that only selects a card has none."""


class LessonScene(Struct):
    state: Snapshot
    steps: list[LessonStep]


class Lesson(Worded):
    """A whole lesson, already played through by the rules, so that the server keeps nothing."""

    scenes: list[LessonScene]
    recap: list[str]
