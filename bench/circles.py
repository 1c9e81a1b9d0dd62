"""How often bots reach a fifth repeat at Kaboom: python -m bench.circles LEVEL GAMES [SEATS]"""

import sys
from collections import Counter
from collections.abc import Mapping

from boomtable.bots.levels import decide
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.games.state import MOST_REPEATS
from boomtable.lab.trial import MOST_MOVES
from tests.house_rules import mix

KABOOM = BOXES["kaboom"]
RULES: dict[str, Mapping[str, object]] = {
    "Default": {},
    "Plain 3s": {"threes": "plain"},
    **KABOOM.presets,
}


def goes_round(level: str, seats: int, rules: Mapping[str, object], seed: int) -> bool:
    """Whether a live table would end this game by repetition."""
    state, visits = KABOOM.open(seats, rules), Counter[int | None]()
    seeded(seed).shuffle(cards := state.due.copy())
    state.take_shuffle(cards)
    while not state.over:
        seat = state.movers()[0]
        state.play(seat, decide(level, "kaboom", state, seat, seed).move)
        visits[position := state.position()] += 1
        if visits[position] == MOST_REPEATS:
            return True
        if state.moves == MOST_MOVES:
            assert level == "random"  # with no wild 3s, it can wander for very long
            break
    return False


def main(level: str, games: int, seats: int = 2) -> None:
    for name in [*RULES, "Mixes"]:
        circles = sum(
            goes_round(level, seats, RULES.get(name, mix(KABOOM, seed)), seed)
            for seed in range(games)
        )
        print(f"{level}, {seats} seats, {name}: {circles} of {games}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
