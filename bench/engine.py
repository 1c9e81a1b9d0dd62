"""The engine's speed beside OpenSpiel's crazy_eights and RLCard's uno, all at four seats.

Run it where a wheel is installed, with the extra "bench": python -m bench.engine [lab|rules]
"""

import argparse
import copy
import itertools
import random
import time
from collections.abc import Callable
from functools import partial

import pyspiel
from rlcard.games.uno.game import UnoGame

import boomtable
from bench.rates import Work, report
from boomtable.bots import advise
from boomtable.bots.expert import study
from boomtable.bots.expert.steps import finish
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.lab import Trial, simulate

CRAZY_EIGHTS = pyspiel.load_game("crazy_eights", {"players": 4})
PLAYOUTS = 200
seeds = itertools.count()


def our_game(name: str) -> int:
    """The README's loop, with every move checked."""
    game, moves = boomtable.new_game(name, players=4, seed=next(seeds)), 0
    while not game.over:
        seat = random.choice(game.movers())
        game.play(seat, random.choice(game.legal(seat)))
        moves += 1
    return moves


def spiel_game(count_deals: bool) -> int:
    """OpenSpiel deals and draws by steps of chance. Here they take its quickest route."""
    state, moves = CRAZY_EIGHTS.new_initial_state(), 0
    while not state.is_terminal():
        moves += count_deals or not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return moves


def uno_game() -> int:
    game, moves = UnoGame(num_players=4), 0
    game.init_game()
    while not game.is_over():
        game.step(random.choice(game.get_legal_actions()))
        moves += 1
    return moves


def under_way(name: str) -> boomtable.Game:
    game = boomtable.new_game(name, players=4, seed=1)
    for _ in range(12):
        seat = game.movers()[0]
        game.play(seat, advise("normal", game.view(seat), game.legal(seat), 1).move)
    return game


def repeated(action: Callable[[], object], times: int = 100) -> Work:
    return lambda: sum(action() is not None for _ in range(times))


def our_playouts(name: str) -> Work:
    """As the expert makes them: an imagined deal, then a copy played out for each choice."""
    game = under_way(name)
    seat = game.movers()[0]
    decision = study(game.view(seat), game.legal(seat), seeded(1))
    lines = decision.lines()
    return lambda: sum(len(finish(decision.trying(lines))) for _ in range(20))


def thinking_ms(name: str) -> float:
    start = time.process_time()
    moves = simulate(Trial(name, ["expert"] * 2), 3).moves
    return 1000 * (time.process_time() - start) / moves


class Outside:
    """The least that somebody's own bot can do."""

    def choose(self, view: View, legal: list[Move]) -> Move:
        return random.choice(legal)


def spiel_bots() -> Work:
    """Whole games in C++. Counting their moves is slow, so an average is taken off the clock."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def game() -> pyspiel.State:
        state = CRAZY_EIGHTS.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        return state

    moves = sum(step.player >= 0 for _ in range(1000) for step in game().full_history())
    return lambda: sum(game() is not None for _ in range(500)) * moves // 1000


def simulated(name: str, bot: str | type[Outside], moves: int) -> Work:
    """Each call sets up a trial of about so many moves, and keeps its rows."""
    games = 1 + 20 * moves // simulate(Trial(name, [bot] * 4), 20).moves
    return lambda: simulate(Trial(name, [bot] * 4, seed=next(seeds)), games).moves


def lab() -> None:
    report(
        "Moves a second in whole games between bots",
        {
            "OpenSpiel's evaluate_bots": spiel_bots(),
            **{f"{name}, random": simulated(name, "random", 200_000) for name in BOXES},
            **{f"{name}, normal": simulated(name, "normal", 50_000) for name in BOXES},
            **{f"{name}, an outside bot": simulated(name, Outside, 20_000) for name in BOXES},
        },
    )


def rules() -> None:
    report(
        "Random moves a second",
        {
            "OpenSpiel": partial(spiel_game, count_deals=False),
            "OpenSpiel, chance steps counted": partial(spiel_game, count_deals=True),
            "RLCard": uno_game,
            **{name: partial(our_game, name) for name in BOXES},
        },
    )
    spiel = CRAZY_EIGHTS.new_initial_state()
    while spiel.is_chance_node() or len(spiel.legal_actions()) < 2:
        spiel.apply_action(spiel.legal_actions()[0])
    uno = UnoGame(num_players=4)
    uno.init_game()
    report(
        "Copies a second",
        {
            "OpenSpiel": repeated(spiel.clone),
            "RLCard": repeated(partial(copy.deepcopy, uno), 5),
            **{name: repeated(under_way(name).copy) for name in BOXES},
        },
    )
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    search = pyspiel.MCTSBot(CRAZY_EIGHTS, evaluator, 2.0, PLAYOUTS, 100, False, 1, False)
    report(
        "Search playouts a second (OpenSpiel's are random, and run in C++)",
        {
            "OpenSpiel": lambda: search.mcts_search(spiel).explore_count,
            **{name: our_playouts(name) for name in BOXES},
        },
    )
    for name in BOXES:
        print(f"The expert at {name} takes {thinking_ms(name):.0f} ms a move, at two seats")


def main() -> None:
    parts = {"lab": lab, "rules": rules}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="only this one")
    chosen = parser.parse_args().part
    print(f"Boomtable from {boomtable.game.__file__}")
    for name in [chosen] if chosen else parts:
        parts[name]()


if __name__ == "__main__":
    main()
