"""A game's box: all that the rest of the program needs to know about one game."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import get_data
from typing import Any

from boomtable.games import RULES
from boomtable.games.dice import Dice
from boomtable.games.errors import SetupError, quote, suggest
from boomtable.games.house import HouseRules, RuleValue
from boomtable.games.integers import whole
from boomtable.games.move import Move
from boomtable.games.news import NewsKind
from boomtable.games.state import State
from boomtable.games.view import View
from boomtable.sentences import say

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8


@dataclass(frozen=True)
class Figure:
    """Something that the lab counts: the rules ``note`` it by name each time that it happens."""

    name: str
    """Its key in a tally, and in JSON."""
    label: str


@dataclass(frozen=True, kw_only=True)
class Timing:
    """The seconds that a live table gives people to take in each kind of news."""

    results: Mapping[NewsKind, float] = field(default_factory=dict)
    """Before the next deal."""
    watch: Mapping[NewsKind, float] = field(default_factory=dict)
    """In a game with turns: before a bot moves."""
    beats: Mapping[NewsKind, float] = field(default_factory=dict)
    """In a race: before anyone may move."""
    count_in: Sequence[NewsKind] = ()
    """In a race: the kinds that a 3-2-1 follows."""


@dataclass(frozen=True, eq=False, repr=False)
class Box:
    name: str
    title: str
    tagline: str
    race: bool
    """Whether players move all at once, so that time matters and who can move is a secret."""
    solo_seats: int
    """How many seats make a good game for one person and bots."""
    cards: Sequence[str]
    moves: Sequence[Move]
    rules: type[HouseRules]
    view: type[View]
    state: Callable[[int, Any], State]
    parse: Callable[[str], Move]
    imagine: Callable[[Any, Dice], State]
    """A whole position that fits a view, with the unseen cards placed by the dice."""
    kinds: type[NewsKind]
    timing: Timing
    figures: Sequence[Figure]
    presets: Mapping[str, dict[str, RuleValue]] = field(default_factory=dict)
    preset_seats: Mapping[str, int] = field(default_factory=dict)
    """The presets that are made for one number of seats. In the app such a table starts from it."""
    daily: Mapping[str, RuleValue] | None = None
    """The house rules of its deal of the day, if it has one."""
    follow_ups: Sequence[str] = ()
    """Moves that only finish the decision begun by the move before, and go back with it."""
    left_out: Callable[[Any], Container[str]] = lambda rules: ()
    """The spellings of the cards and moves that a game with these house rules does not have."""

    def __reduce__(self) -> tuple[object, ...]:
        return _find, (self.name,)

    def open(self, players: int, rules: Mapping[str, object] | None = None) -> State:
        """A new game, waiting for its first shuffle."""
        seats = whole(players)
        if seats is None or not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
            raise SetupError(
                "bad-players",
                say(
                    "refusal-players",
                    game=self.title,
                    low=FEWEST_PLAYERS,
                    high=MOST_PLAYERS,
                    value=quote(players),
                ),
            )
        return self.state(seats, self.rules.read(rules or {}, seats))

    def preset(self, name: str) -> dict[str, RuleValue]:
        """By its name in any letter case, with or without its spaces."""
        by_word = {"-".join(each.lower().split()): each for each in self.presets}
        for each, rules in self.presets.items():
            if _letters(each) == _letters(name):
                return dict(rules)
        advice = suggest(name, by_word) if by_word else "It has none."
        raise SetupError("no-such-preset", f"{self.title} has no preset {quote(name)}. {advice}")

    def how_to_play(self) -> str:
        """The rules in English, as Markdown, without the house rules."""
        return (get_data("boomtable", f"locales/en/{self.name}.md") or b"").decode()


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _find(name: str) -> Box:
    return RULES[name]
