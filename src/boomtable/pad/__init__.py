"""The score pad, for games played with real cards. It keeps nothing: a sheet is scored whole."""

from collections.abc import Callable
from typing import Any

from boomtable.games import find_box
from boomtable.games.news import who
from boomtable.games.parts import Part
from boomtable.pad.scorer import Entry, ImpossibleEntryError, Scorer
from boomtable.protocol.pad import PadLine, PadScores, PadSheet
from boomtable.sentences import say

# Each takes the number of players, and its own game's house rules.
SCORERS: Part[Callable[[int, Any], Scorer]] = Part("score pad", "boomtable.pad.{name}:{Name}Scorer")


def score(game: str, asked: PadSheet) -> PadScores:
    box = find_box(game)
    rules = box.open(asked.players, asked.rules).rules
    scorer = SCORERS[box.name](asked.players, rules)
    lines = [_line(scorer, scorer.read(text)) for text in asked.entries]
    return PadScores(
        feats=scorer.feats,
        asks_totals=scorer.asks_totals,
        house_rules=scorer.house_rules,
        lines=lines,
        goal=scorer.goal(),
        scores=scorer.scores,
        unit=scorer.unit,
        target=scorer.target,
        playing=scorer.playing,
        winner=scorer.winner,
        rounds=scorer.rounds,
        finished=scorer.finished(),
    )


def _line(scorer: Scorer, entry: Entry) -> PadLine:
    title, playing, playoff = scorer.title(), scorer.playing, scorer.playoff
    if scorer.winner is not None:
        return PadLine("", playing, [], say("pad-already-won", name=who(scorer.winner)))
    try:
        return PadLine(title, playing, scorer.add(entry), playoff=playoff)
    except ImpossibleEntryError as error:
        return PadLine(title, playing, [], error.args[0], playoff)
