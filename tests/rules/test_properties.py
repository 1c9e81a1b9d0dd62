"""What must hold in every game, for every player count and house rule. All of it is seeded."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, fields, is_dataclass
from itertools import pairwise

import pytest
from msgspec.json import encode

from boomtable import IllegalMoveError, Record, new_game
from boomtable.games import BOXES
from boomtable.games.box import Box
from boomtable.games.cards import spread
from boomtable.games.dice import seeded
from boomtable.games.hand import Hand
from boomtable.games.state import State
from boomtable.record import Shuffled, advance, first_position, last_position
from tests.house_rules import each_choice, mix

MOST_MOVES = 600
# Few numbers and many special cards, for the rare paths: reserves with no number, and no lead.
ODD_DECK = dict.fromkeys(["1", "2", "3", "4", "5"], 5) | dict.fromkeys(
    ["boom", "wild", "pause", "shelter"], 6
)

# For each game: where its cards lie outside the hands, and what lies open for all to see.
# This is read from the true position, so that it does not lean on the views that it checks.
ELSEWHERE = {
    "boom": lambda state: [*state.reserves, state.pile, spread(state.gone)],
    "kaboom": lambda state: [
        *map(Hand.cards, state.face_up),
        Hand(state.gone).cards(),
        *([card for card in slots if card >= 0] for slots in state.face_down),
        state.pile.cards,
        state.draw,
    ],
    "countdown": lambda state: [*state.piles, state.draw],
}
IN_SIGHT = {
    "boom": lambda state: state.dead and state.show(state.hands),
    "kaboom": lambda state: state.show(state.face_up),
    "countdown": lambda state: (state.piles, state.revealed() and state.show(state.hands)),
}


def house_rules(box):
    """The defaults, each other choice, the ends of each range, and the presets."""
    yield {}
    yield from each_choice(box)
    for name, rule in box.rules.described().items():
        values = {"choice": [], "number": [rule.low, rule.high], "deck": [ODD_DECK]}
        yield from ({name: value} for value in values[rule.kind])
    yield from box.presets.values()


def label(rules):
    return ",".join(name if name == "deck" else f"{name}={rules[name]}" for name in rules)


CASES = {
    f"{box.name}-{players}-{label(rules) or 'default'}": (box, players, rules)
    for box in BOXES.values()
    for rules in house_rules(box)
    for players in range(2, 9)
}
MIXES = {
    f"kaboom-mix-{seed}": (BOXES["kaboom"], 2 + seed % 7, mix(BOXES["kaboom"], seed))
    for seed in range(140)
}
# The default rules are tried at every size. For a house rule, these take in each way to deal,
# to end a match, and to skip or go out. The mixes try Kaboom's many rules together.
TELLING_SIZES = (2, 5, 8)
SHORT = [
    name
    for name, (box, players, rules) in CASES.items()
    if not rules or (players in TELLING_SIZES and (box.name != "kaboom" or len(rules) > 1))
]
SHORT += list(MIXES)[:21]
CASES |= MIXES


def case(name):
    return pytest.param(name, marks=[] if name in SHORT else [pytest.mark.long])


@dataclass
class Played:
    """A game, with its position before each event and after the last."""

    box: Box
    record: Record
    states: list[State]
    last_views: list
    luck: random.Random

    def sample(self):
        """The first and last positions, some that await a shuffle, and some of the rest."""
        waiting = [state for state in self.states if state.due]
        return [*waiting[:3], *self.luck.choices(self.states, k=8), self.states[-1]]


def play_at_random(box, players, rules, seed, luck):
    game = new_game(box.name, players, seed=seed, rules=rules)
    for _ in range(MOST_MOVES):
        if game.over:
            break
        seat = luck.choice(game.movers())
        moves = game.legal(seat)
        # Long moves shed most cards, which brings on the endings.
        hurry = luck.random() < 0.5
        game.play(
            seat, max(moves, key=lambda move: len(str(move))) if hurry else luck.choice(moves)
        )
    return game


def play(box, players, rules, seed):
    luck = random.Random(seed)
    game = play_at_random(box, players, rules, seed, luck)
    record = game.record()
    states = [first_position(record)]
    for event in record.events:
        states.append(states[-1].copy())
        advance(states[-1], box, event)
    return Played(box, record, states, [game.view(seat) for seat in seats(states[0])], luck)


@pytest.fixture(scope="module", params=[case(name) for name in CASES])
def games(request, scale):
    first = 100 * list(CASES).index(request.param)
    return [play(*CASES[request.param], first + number) for number in range(scale(1, 20))]


def seats(state):
    return [None, *range(state.players)]


def cards(box, state):
    places = [*map(Hand.cards, state.hands), *ELSEWHERE[box.name](state)]
    return Counter(card for place in places for card in place)


def whole(thing):
    """All that a position holds, secrets too, in a form that can be compared."""
    if isinstance(thing, list):
        return [whole(each) for each in thing]
    if is_dataclass(thing):
        return repr(thing)
    if type(thing).__module__.startswith("boomtable"):
        return {name: whole(part) for name, part in thing.__getstate__().items()}
    return thing


def test_cards_are_conserved(games):
    for game in games:
        deck = Counter(game.states[0].due)
        for state in game.states[1:]:
            assert cards(game.box, state) == deck
            assert state.hand_sizes() == [len(hand.cards()) for hand in state.hands]


def test_someone_can_move_unless_a_shuffle_is_due_or_it_is_over(games):
    for game in games:
        for state in game.states:
            movers = [seat for seat in range(state.players) if state.legal(seat)]
            assert state.movers() == movers
            assert state.mover_bits() == sum(1 << seat for seat in movers)
            assert state.first_mover() == min(movers, default=-1)
            assert bool(movers) + bool(state.shuffle_due()) + state.over == 1
            assert bool(state.winners) == state.over


def test_offered_moves_are_accepted_and_others_refused_with_no_change(games):
    every_game = [box.moves[0] for box in BOXES.values()]
    for game in games:
        for state in game.sample():
            before = whole(state)
            for seat in {game.luck.randrange(state.players), *state.movers()[:2]}:
                offered = state.legal(seat)
                allowed = [move for move in game.box.moves if state.allows(seat, move)]
                assert Counter(offered) == Counter(allowed)
                for move in offered:
                    state.copy().play(seat, game.box.parse(str(move)))
                for move in game.luck.sample(game.box.moves, 14) + every_game:
                    if move not in offered:
                        with pytest.raises(IllegalMoveError, match=r"^\S.+\.$"):
                            state.play(seat, move)
            assert whole(state) == before


def test_a_view_that_is_passed_round_keeps_nothing_of_the_seat_before(games):
    for game in games:
        for state in game.sample():
            view = state.view(state.players - 1)
            for seat in seats(state):
                state.look_from(seat, view)
                assert view == state.view(seat)


def test_swapping_two_unseen_cards_leaves_a_view_the_same(games):
    for game in games:
        shuffles = [at for at, event in enumerate(game.record.events) if type(event) is Shuffled]
        deals = list(pairwise([*shuffles, len(game.record.events)]))
        compared = sum(compare_after_a_swap(game, *game.luck.choice(deals)) for _ in range(12))
        assert compared


def compare_after_a_swap(game, start, stop):
    """Play one shuffle's moves again with two cards swapped, for as long as a seat cannot tell."""
    shuffle, *moves = game.record.events[start:stop]
    order = shuffle.cards.copy()
    a = game.luck.randrange(len(order))
    b = game.luck.choice([place for place, card in enumerate(order) if card != order[a]])
    order[a], order[b] = order[b], order[a]
    real, other = game.states[start].copy(), game.states[start].copy()
    unaware, compared, in_sight = seats(real), 0, IN_SIGHT[game.box.name]
    for event in [shuffle, *moves]:
        real.news, other.news = [], []
        advance(real, game.box, event)
        try:
            advance(other, game.box, Shuffled(order) if event is shuffle else event)
        except IllegalMoveError:
            break
        if real.news != other.news or in_sight(real) != in_sight(other):
            break
        unaware = [seat for seat in unaware if real.hand(seat) == other.hand(seat)]
        for seat in unaware if event is shuffle else [game.luck.choice(unaware)]:
            assert encode(real.view(seat)) == encode(other.view(seat))
            compared += 1
    return compared


def test_an_imagined_position_fits_the_view_and_has_the_whole_deck(games):
    for game in games:
        for number, state in enumerate(game.sample()):
            seat = game.luck.choice(seats(state))
            imagined = game.box.imagine(state.view(seat), seeded(number))
            assert imagined.view(seat) == state.view(seat)
            assert cards(game.box, imagined) == cards(game.box, state)
            if seat is not None and not state.due:
                assert imagined.legal(seat) == state.legal(seat)


def test_copies_pickles_and_views_share_nothing_that_changes(games):
    for game in games:
        for at in game.luck.choices(range(len(game.states)), k=4):
            state, events = game.states[at], game.record.events[at : at + 40]
            before = whole(state)
            for twin in (state.copy(), pickle.loads(pickle.dumps(state))):
                assert whole(twin) == before
                for event in events:
                    advance(twin, game.box, event)
                assert whole(twin) == whole(game.states[at + len(events)])
            assert whole(state) == before
        for state in game.sample():
            before = whole(state)
            empty_every_list(state.view(0))
            assert whole(state) == before


def empty_every_list(thing):
    if is_dataclass(thing):
        for field in fields(thing):
            empty_every_list(getattr(thing, field.name))
    elif isinstance(thing, list):
        while thing:
            empty_every_list(thing.pop())


def test_a_record_replays_to_the_same_position(games):
    for game in games:
        read = Record.loads(game.record.dumps())
        assert read == game.record
        state = last_position(read)
        assert [state.view(seat) for seat in seats(state)] == game.last_views
        assert all(sentence[-1] in ".!" and "{" not in sentence for sentence in read.story())


def records(step):
    games = (play_at_random(*each, 7, random.Random(7)) for each in list(CASES.values())[::step])
    return "".join(game.record().dumps() for game in games)


def test_a_seed_gives_the_same_game_in_another_process(pytestconfig, scale):
    step = scale(6, 1)  # with seven sizes to each house rule, this still meets every rule
    program = f"from tests.rules.test_properties import *; print(records({step}), end='')"
    there = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        text=True,
    )
    assert there.splitlines() == records(step).splitlines()
