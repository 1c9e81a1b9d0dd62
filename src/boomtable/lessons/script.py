"""What a lesson is written in. The learner has the first seat, and Pip the second.

Moves are spelled as in a record, with commas between them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from boomtable.games.box import Box


@dataclass(frozen=True)
class Step:
    key: str
    """Of the message that the coach says."""
    tap: str | None = None
    """The id (`data-control`) of the button to tap. With none, there is only reading."""
    you: str = ""
    """The moves that the tap makes."""
    pip: str = ""
    """Pip's moves in reply."""
    within: str | None = None
    """The id (`data-area`) of the group that holds the button, where its own id is not enough."""


@dataclass(frozen=True)
class Scene:
    yours: str
    """The cards dealt to the learner, in the order of the deal."""
    pips: str
    steps: list[Step]
    then: str = ""
    """The next cards of the deck. The rest follow, lowest first."""
    earlier: str = ""
    """Moves made before the scene opens, each by whoever is to move."""


@dataclass(frozen=True, eq=False)
class Script:
    box: Box
    scenes: list[Scene]
    recap: list[str]
    """The keys of messages."""
    tries: Mapping[str, str] = field(default_factory=dict)
    """By a card's id, the move that a stray tap on it stands for, for the rules to answer."""
