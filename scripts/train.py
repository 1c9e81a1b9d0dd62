"""Remake the bots' weights by self-play: python -m scripts.train [NAME ...]

It is seeded, and starts from the plain guesses below. It needs numpy, and takes some minutes on a
compiled build. docs/programmers/bots.md has the method.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boomtable.bots.policy import Weights, boom, countdown, kaboom
from boomtable.bots.policy.kaboom_value import FACTS, KaboomValue
from boomtable.games import BOXES
from boomtable.games.dice import Dice, seeded
from boomtable.games.state import State

FOLDER = Path(__file__).parent.parent / "src/boomtable/bots/policy"
SEED = 1
DEALS_A_NUDGE = 8
VALUE_GAMES = 150_000
MOST_FACTS = 24

Guesses = dict[str, list[tuple[float, float]]]
"""For each weight: where it starts, and how far it is nudged."""
Numbers = NDArray[np.float64]


def about(values: list[float], nudge: float) -> list[tuple[float, float]]:
    return [(value, nudge) for value in values]


@dataclass(frozen=True)
class Course:
    guesses: Guesses
    tables: list[tuple[int, dict[str, Any]]]
    """Numbers of seats, with their house rules. It plays at each in turn."""
    policy: Callable[[Any, Weights], Any]
    """Makes one for a position."""
    duel: Callable[[Any, list[Any], Dice], list[float]]
    nudges: int
    rate: float


GRADE_WORTH = [-1.0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 11, 12, 14, 13, 14]
KABOOM_STAGE: Guesses = {
    "keep": about(GRADE_WORTH, 1.5),
    "cards": [(0, 1.5), (0, 1.5), (1, 0.8), (0.14, 0.1), (0, 2)],
    "stick": [(1.5, 2), (0.4, 0.5), (0, 0.06), (10, 10), (0, 2), (0, 0.2)],
    "clear": [(5, 2), (0, 0.4), (0, 0.05), (5, 2), (2, 2)],
    "after": [(0, 2), (0, 0.3), (0, 2), (0, 1)],
    "pickup": [(-15, 3), (-3, 1), (0.2, 0.15), (-14, 3)],
}
COUNTDOWN_STAGE: Guesses = {
    "burden": about([3 + 0.7 * number for number in range(11)], 1),
    "cards": [(0, 0.6), (0.05, 0.1), (0, 0.3), (10, 3), (12, 3), (1, 0.5)],
    "draw": [(-6, 1), (0.5, 0.25), (0, 1), (0, 0.15)],
    "gifts": [(1, 1), (3, 3), (0, 0.4), (1, 1.2)],
}
BOOM_STANCE: Guesses = {
    **{name: about([0] * 5, 1.5) for name in ("number", "with a wild", "threat", "pause")},
    "wild": about([-3] * 5, 1.5),
    "below": about([1] * 5, 1.5),
    "above": about([1] * 5, 1.5),
    "spare": about([0.5] * 5, 1),
    "wait": about([-3] * 5, 1.5),
    "shelter": about([3, 3, 0], 1.5),
    "more": about([2, 0, -5, 0, 0, 0, 0], 1.5),
}


def for_each(names: list[str], guesses: Guesses) -> Guesses:
    return {f"{name} {part}": each for name in names for part, each in guesses.items()}


def kaboom_course(tables: list[tuple[int, dict[str, Any]]], nudges: int) -> Course:
    swap = {"face up": about(GRADE_WORTH, 1.5), "pairs": about([1, 0], 1.5)}
    return Course(
        for_each(["early", "late"], KABOOM_STAGE) | swap,
        tables,
        lambda state, weights: kaboom.KaboomPolicy(state.powers, weights),
        kaboom.duel,
        nudges,
        rate=0.003,
    )


PALACE, PLAIN_PALACE = (BOXES["kaboom"].preset(name) for name in ("Palace", "Plain Palace"))
COURSES = {
    "boom": Course(
        for_each(["armed", "unarmed"], BOOM_STANCE),
        [(2, {}), (2, {}), (2, BOXES["boom"].preset("For two")), (4, {})],
        lambda state, weights: boom.BoomPolicy(weights),
        boom.duel,
        nudges=120_000,
        rate=0.003,
    ),
    "countdown": Course(
        for_each(["few", "some", "many"], COUNTDOWN_STAGE) | {"call": about([2, 0, 0], 0.5)},
        [(2, {}), (2, {}), (3, {}), (4, {})],
        lambda state, weights: countdown.CountdownPolicy(weights),
        countdown.duel,
        nudges=160_000,
        rate=0.003,
    ),
    "kaboom": kaboom_course([(2, {}), (2, PALACE), (2, {}), (2, PLAIN_PALACE)], 100_000),
    "kaboom-crowd": kaboom_course(
        [(4, {}), (3, {}), (4, {}), (4, PALACE | {"chance": "allowed"})], 60_000
    ),
}


def named(guesses: Guesses, numbers: Numbers) -> Weights:
    rest = iter(numbers.tolist())
    return {name: list(islice(rest, len(each))) for name, each in guesses.items()}


def dealt(empty: State, dice: Dice) -> State:
    state, cards = empty.copy(), empty.due.copy()
    dice.shuffle(cards)
    state.take_shuffle(cards)
    return state


def learn_policy(name: str) -> Weights:
    """Simultaneous perturbation (SPSA): nudge every weight up or down at random, play that and its
    opposite on the same deals, and move toward whichever did better."""
    course = COURSES[name]
    numbers, sizes = np.array([each for part in course.guesses.values() for each in part]).T.copy()
    box = BOXES[name.removesuffix("-crowd")]
    tables = [box.open(players, rules) for players, rules in course.tables]
    coin, dice = np.random.default_rng(SEED), seeded(SEED, name)
    for step in range(course.nudges):
        empty = tables[step % len(tables)]
        nudge = sizes * (coin.integers(0, 2, len(sizes)) * 2 - 1)
        up, down = (
            course.policy(empty, named(course.guesses, numbers + by)) for by in (nudge, -nudge)
        )
        # At a larger table the others play as usual, or those nudged alike would team up.
        others = [course.policy(empty, named(course.guesses, numbers))] if empty.players > 2 else []
        gain = 0.0
        for number in range(DEALS_A_NUDGE):
            deal, seat = dealt(empty, dice), number % empty.players
            for sign, own, rival in [(2, up, down), (-2, down, up)]:
                policies = (others or [rival]) * empty.players
                policies[seat] = own
                gain += sign * course.duel(deal.copy(), policies, dice.copy())[seat]
        numbers += course.rate * (1 - step / course.nudges) * gain * nudge
    return named(course.guesses, numbers)


def kaboom_positions(weights: Weights, players: int) -> Iterator[list[list[int]]]:
    """From the policy's own games, when the pile is empty: each seat's facts, winner first."""
    dice = seeded(SEED, "value", players)
    tables = [BOXES["kaboom"].open(players, rules) for rules in ({}, PALACE, {}, PLAIN_PALACE)]
    parts = [(kaboom.KaboomPolicy(it.powers, weights), KaboomValue(it.powers, [])) for it in tables]
    for number in range(2 * VALUE_GAMES // players):
        policy, value = parts[number % len(tables)]
        state, seen = dealt(tables[number % len(tables)], dice), []
        for seat in range(players):
            state.apply(seat, policy.best(state, seat))
        while not state.out and state.moves < 400:
            if not state.pile.cards and dice.below(3) == 0:
                seen.append([value.facts(state, seat) for seat in range(players)])
            state.apply(state.turn, policy.move(state, dice))
        for facts in seen if state.out else []:
            yield facts[state.out[0] :] + facts[: state.out[0]]


def learn_value(weights: Weights, players: int) -> list[float]:
    """Softmax regression, by Adagrad."""
    numbers, coin = np.zeros(FACTS + 1), np.random.default_rng(SEED)  # the last pads short rows
    squares = np.full(FACTS + 1, 30.0)
    positions = kaboom_positions(weights, players)
    padded = (row + [FACTS] * (MOST_FACTS - len(row)) for rows in positions for row in rows)
    facts = np.fromiter(padded, (np.int16, MOST_FACTS)).reshape(-1, players, MOST_FACTS)
    for _ in range(3):
        for rows in np.array_split(coin.permutation(len(facts)), len(facts) // 2000):
            batch = facts[rows]
            odds = np.exp(numbers[batch].sum(2))
            errors = -odds / odds.sum(1, keepdims=True)
            errors[:, 0] += 1
            slope = np.bincount(batch.ravel(), errors.repeat(MOST_FACTS), FACTS + 1)
            squares += slope**2
            numbers[:-1] += (0.12 * slope / np.sqrt(squares))[:-1]
    return list(numbers[:-1])


def save(name: str, weights: Weights) -> Weights:
    rounded = {
        part: [round(float(each), 2) + 0.0 for each in values] for part, values in weights.items()
    }
    lines = ",\n".join(f"{json.dumps(part)}: {json.dumps(row)}" for part, row in rounded.items())
    (FOLDER / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")
    return rounded


def train(name: str) -> None:
    weights = save(name, learn_policy(name))
    if name.startswith("kaboom"):
        save(name, weights | {"value": learn_value(weights, COURSES[name].tables[0][0])})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(COURSES)[::-1])
    with ProcessPoolExecutor() as pool:
        list(pool.map(train, parser.parse_args().names))


if __name__ == "__main__":
    main()
