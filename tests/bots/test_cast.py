"""Each character's habit can be told from its records, and it plays soundly anywhere."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from boomtable import new_game
from boomtable.bots import advise
from boomtable.bots.cast import CAST
from boomtable.bots.policy.kaboom import RESET_GRADE, grades_of
from boomtable.bots.reaction import PACES
from boomtable.games import BOXES
from boomtable.games.kaboom.moves import CARD_NUMBERS, Play, Ready
from boomtable.games.kaboom.powers import powers_of
from boomtable.lab import Trial, simulate
from boomtable.lab.batch import Kept
from boomtable.record import Moved, advance, first_position
from tests.bots.claims import Said, boom, check, countdown, kaboom  # noqa: F401 (they register)
from tests.house_rules import mix

# A sign reads one move of a record, with the view and the choices that its seat had. It is true
# if the habit shows, false if it does not, and None if the move could not have shown it.


def chose(move, legal, test):
    """Whether it made such a move, when it could have made either kind."""
    return test(move) if len({bool(test(each)) for each in legal}) == 2 else None


def steers(view, legal, move):
    numbered = [each for each in legal if each.number]
    if move.number and "boom" not in view.hand:
        return chose(move, numbered, lambda each: each.number < view.count)
    return None


def shows_a_boom(view, legal, move):
    armed, numbered = "boom" in view.hand, [each for each in legal if each.number]
    down = chose(move, numbered, lambda each: each.number < view.count) if move.number else None
    return None if down is None else down == armed


def grade(view, card):
    return grades_of(powers_of(view.rules))[card]


def plays(legal):
    return [each for each in legal if isinstance(each, Play) and not each.wilds]


def highest(view, legal, move):
    top = max((grade(view, each.rank) for each in plays(legal)), default=0)
    lowest = min((grade(view, each.rank) for each in plays(legal)), default=0)
    if not isinstance(move, Play) or top == lowest:
        return None
    return bool(move.wilds) or grade(view, move.rank) > lowest


def splits(view, legal, move):
    if move in plays(legal) and (held := view.hand.count(move.text.split()[1])) > 1:
        return move.count < held
    return None


def splits_a_strong_set(view, legal, move):
    strong = move in plays(legal) and grade(view, move.rank) > 9
    return splits(view, legal, move) if strong else None


def lone(view, legal, move):
    plain = [each for each in plays(legal) if grade(view, each.rank) < RESET_GRADE]
    if move in plain and view.hand:
        return chose(move, plain, lambda each: view.hand.count(each.text.split()[1]) == 1)
    return None


def worst_up(view, legal, move):
    if not isinstance(move, Ready):
        return None
    six = [CARD_NUMBERS[card] for card in view.hand + view.face_up[view.seat]]
    return 2 * sum(grade(view, it) for it in move.cards) < sum(grade(view, it) for it in six)


def forgets(view, legal, move):
    """Where it matters whether one remembers the rival's pickups."""
    if len(legal) == 1 or not view.known[1 - view.seat]:
        return None
    blank = replace(view, known=[[], []])
    mindful, forgetful = (advise("normal", it, legal, 0).move for it in (view, blank))
    return None if mindful is forgetful or view.tried else move is forgetful


def discards(legal):
    return [each for each in legal if each.text.startswith("discard")]


def takes(view, legal, move):
    return None if view.covered is None else move.text == "draw discard"


def calls(view, legal, move):
    texts = [each.text for each in legal]
    return move.text == "countdown" if "countdown" in texts and "blastoff" not in texts else None


def hurries(view, legal, move):
    """It calls if it can, and otherwise throws its highest number."""
    if move in discards(legal):
        return move.card == int(view.hand[-1]) and calls(view, legal, move) is None
    return calls(view, legal, move)


def feeds(view, legal, move):
    """Where the number that the rival took is a high one, which it would want to be rid of."""
    if move not in discards(legal):
        return None
    wanted, held = view.known[1 - view.seat], Counter(view.hand)
    if any(held[card] and int(card) > 5 for card in wanted) and len(held.keys() - wanted) > 1:
        return str(move.card) in wanted
    return None


def biggest_set(view, legal, move):
    sizes = set(Counter(view.hand).values())
    return move.count == max(sizes) if move in discards(legal) and len(sizes) > 1 else None


def starts(text):
    return lambda view, legal, move: chose(move, legal, lambda each: each.text.startswith(text))


def high_on_a_big_pile(view, legal, move):
    return highest(view, legal, move) if len(view.pile) >= 6 else None


MORE, LESS = 1, -1
SIGNS = [
    ("boom", "dot", starts("wild"), MORE),
    ("boom", "bolt", steers, MORE),
    ("boom", "otto", starts("pause"), MORE),
    ("boom", "juno", shows_a_boom, MORE),
    ("kaboom", "pip", highest, MORE),
    ("kaboom", "dot", splits, MORE),
    ("kaboom", "bolt", starts("play 10"), MORE),
    ("kaboom", "mabel", worst_up, MORE),
    ("kaboom", "otto", forgets, MORE),
    ("kaboom", "juno", lone, MORE),
    ("kaboom", "rex", high_on_a_big_pile, MORE),
    ("kaboom", "vega", splits_a_strong_set, LESS),
    ("countdown", "pip", takes, LESS),
    ("countdown", "dot", takes, MORE),
    ("countdown", "bolt", hurries, MORE),
    ("countdown", "mabel", calls, LESS),
    ("countdown", "otto", feeds, MORE),
    ("countdown", "juno", calls, LESS),
    ("countdown", "rex", feeds, LESS),
    ("countdown", "vega", biggest_set, MORE),
]
SELDOM = {
    ("countdown", "dot"): 100,
    ("kaboom", "bolt"): 10,
    ("kaboom", "mabel"): 5,
    ("kaboom", "otto"): 12,
    ("kaboom", "vega"): 5,
    ("countdown", "vega"): 12,
}
"""A short run waits for fewer of the signs that a game seldom gives."""
# Slowness shows in who won the races that both seats could have won.
SLOW = [
    ("pip", lambda view, legal: any(each.text == "boom" for each in legal)),
    ("mabel", lambda view, legal: all(each.text.startswith("wild") for each in legal)),
    ("rex", lambda view, legal: "boom" not in view.hand and {it.number for it in legal} == {1}),
    ("vega", lambda view, legal: view.sheltered),
]


@cache
def record_of(game, bot, number):
    """Against normal at the same pace, with the seat that it had."""
    rules = {"countdown": {"call_at": 10}, "boom": {"target": 100}}.get(game)
    trial = Trial(game, [bot, "normal"], seed=5, rules=rules, paces={"normal": PACES[bot]})
    sitting = trial._dealer(Kept(1, records={})).play(number, {})
    return sitting.record(), sitting.seating.index(0)


def replayed(game, bot):
    """Each position of as many records as are wanted, with the move made and the bot's seat."""
    for number in range(1000):
        record, seat = record_of(game, bot, number)
        state = first_position(record)
        for event in record.events:
            if isinstance(event, Moved):
                yield state, event, seat
            advance(state, BOXES[game], event)


def share(signs, count):
    seen = []
    for sign in signs:
        seen += [] if sign is None else [bool(sign)]
        if len(seen) == count:
            return sum(seen) / count
    raise AssertionError("The habit had too few chances to show.")


def signs_of(game, bot, sign):
    for state, event, seat in replayed(game, bot):
        if event.seat == seat:
            yield sign(state.view(seat), state.legal(seat), BOXES[game].parse(event.move))


def test_every_character_has_a_habit_with_a_sign_in_every_game():
    told = {(game, bot) for game, bot, _, _ in SIGNS} | {("boom", bot) for bot, _ in SLOW}
    assert told == {(game, bot) for game in BOXES for bot in CAST}


@pytest.mark.parametrize(
    ("game", "bot", "sign", "way"), SIGNS, ids=[f"{a}-{b}" for a, b, *_ in SIGNS]
)
def test_a_habit_shows_in_the_records(game, bot, sign, way, scale):
    count = scale(SELDOM.get((game, bot), 40), 300)
    own, usual = (share(signs_of(game, each, sign), count) for each in (bot, "normal"))
    assert way * (own - usual) > 0.08, (own, usual)


@pytest.mark.parametrize(("bot", "puzzled"), SLOW, ids=[bot for bot, _ in SLOW])
def test_slowness_shows_in_the_races_lost(bot, puzzled, scale):
    def races(bot):
        for state, event, seat in replayed("boom", bot):
            if len(state.movers()) == 2 and puzzled(state.view(seat), state.legal(seat)):
                yield event.seat == seat

    assert share(races(bot), scale(20, 200)) < 0.2 < share(races("normal"), scale(20, 200))


@pytest.mark.parametrize("name", BOXES)
def test_their_reasons_are_true_under_any_rules(name, scale):
    for seed in range(scale(4, 200)):
        players = [2, 8, 3, 5][seed % 4]
        game = new_game(name, players, seed=seed, rules=mix(BOXES[name], seed) if seed else {})
        for number in range(160):
            if movers := game.movers():
                seat, bot = movers[number % len(movers)], list(CAST)[number // 2 % len(CAST)]
                advice = advise(bot, game.view(seat), game.legal(seat), seed, effort=0.1)
                check(Said(game, seat, advice))
                game.play(seat, advice.move)


@pytest.mark.parametrize("bot", CAST)
@pytest.mark.parametrize("game", BOXES)
def test_a_table_of_one_character_finishes(game, bot, scale):
    short = {"boom": {"target": 40}, "countdown": {"rounds": 1}}.get(game, {})
    for seed in range(scale(1, 21)):
        seats = 2 + (seed + 6 * (bot != "vega")) % 7
        rules = {**mix(BOXES[game], seed), **short}
        tally = simulate(Trial(game, [bot] * seats, seed=seed, rules=rules), 1)
        assert tally.unfinished == 0, (seats, rules)


@pytest.mark.parametrize(
    ("game", "rules", "moves", "wins"),
    [
        ("boom", {"target": 100}, 629, (0, 4, 2)),
        ("kaboom", {}, 400, (0, 2, 4)),
        ("countdown", {"rounds": 2}, 706, (0, 2, 4)),
    ],
)
def test_habits_leave_the_seeded_games_of_the_levels_alone(game, rules, moves, wins):
    tally = simulate(Trial(game, ["easy", "normal", "normal"], seed=1, rules=rules), 6)
    assert (tally.moves, tally.wins) == (moves, wins)
