"""The score pad. Names stay in the browser, so a sentence names seat 2 as ``{2}``."""

from typing import Any, Literal

from msgspec import Struct

from boomtable.protocol.phrases import Worded


class PadSheet(Struct):
    """The body of POST /api/pad/GAME: all that has been written down."""

    players: int
    entries: list[str]
    """Oldest first. Each is a feat's letter and a seat, as in ``b2``.

    If the game asks for totals, one follows for each seat, or ``-`` for a seat that sat out:
    ``c0 4 - 9``. They are this short so that the longest match fits in one request.
    """
    rules: dict[str, Any] | None = None


class PadFeat(Struct):
    """Something that a player can do to earn an entry."""

    letter: str
    label: str
    points: int | None = None
    """If it is always worth the same."""
    empties_hand: bool = False
    """Whoever does it has no total to give. Write 0."""


class PadAward(Struct):
    seat: int
    points: int
    reason: str
    score: int
    """The seat's figure in ``scores`` after this entry."""


class PadLine(Struct):
    """What one entry came to."""

    title: str
    playing: list[int]
    """The seats that take part at this point of the match."""
    awards: list[PadAward]
    """Best first."""
    problem: str | None = None
    """Why it is not counted. Later entries are scored as if it were not there."""
    playoff: bool = False
    """A play-off only picks the winner, so its awards are worth no points."""


class PadGame(Struct):
    """A game that has been played to its end."""

    entry: int | None
    """Its place among the entries, where each is a whole game. Otherwise the sheet is one game."""
    scores: list[int]
    winner: int


class PadScores(Worded):
    """The reply to POST /api/pad/GAME."""

    feats: list[PadFeat]
    asks_totals: bool
    house_rules: list[str]
    """The names of those that bear on the score."""
    lines: list[PadLine]
    """One for each entry."""
    goal: str
    scores: list[int]
    unit: Literal["point", "win"]
    target: int | None
    """The score that wins, where one does."""
    playing: list[int]
    """The seats that take part in the next entry."""
    winner: int | None
    rounds: int | None
    """How many the match has, where that is fixed."""
    finished: list[PadGame]
