"""Each rule of thumb, in a position set up by hand."""

from dataclasses import replace

import pytest

from boomtable import new_game
from boomtable.bots import advise
from boomtable.games import find_box
from boomtable.games.dice import seeded

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def ask(level, game, seed=0, rules=None, **facts):
    """Advice for seat 0 of a game for two, where the table shows these facts."""
    view = replace(new_game(game, 2, seed=1, rules=rules).view(0), **facts)
    state = find_box(game).imagine(view, seeded(seed))
    return advise(level, state.view(0), state.legal(0), seed)


def boom(level, hand, count):
    hand = hand.split()
    return ask(level, "boom", hand=hand, count=count, pile=[str(count)], tucked=[[], []])


def kaboom(level, hand, pile, theirs="", moves=10, seed=0, **rules):
    hand, pile, theirs = hand.split(), pile.split(), theirs.split()
    sizes = [len(hand), len(theirs) or 3]
    return ask(
        level,
        "kaboom",
        seed,
        rules,
        moves=moves,
        swapping=[],
        turn=0,
        hand=hand,
        hand_sizes=sizes,
        known=[[], theirs],
        face_up=[[], []],
        draw_size=52 - 6 - sum(sizes) - len(pile),
        pile=pile,
        top=pile[-1],
        run_rank=pile[-1],
        run=pile.count(pile[-1]),
    )


def countdown(level, hand, left="10", right="10", theirs="", covered=None):
    hand, theirs = hand.split(), theirs.split()
    return ask(
        level,
        "countdown",
        hand=hand,
        hand_sizes=[len(hand), len(theirs) or 8],
        known=[[], theirs],
        piles=[[left], [right]],
        covered=covered,
    )


@both_levels
def test_a_boom_is_played_at_once(level):
    advice = boom(level, "2 2 boom wild pause", count=1)
    assert (str(advice.move), advice.hold) == ("boom", False)


@both_levels
def test_a_number_goes_before_a_wild(level):
    assert str(boom(level, "1 1 4 wild shelter", count=5).move) == "4"


@both_levels
def test_a_pause_that_leads_nowhere_is_held(level):
    advice = boom(level, "1 1 2 2 pause", count=5)
    assert (str(advice.move), advice.hold) == ("pause", True)


def test_normal_brings_the_count_to_one_only_for_its_own_boom():
    assert str(boom("normal", "1 3 5 5 boom", count=2).move) == "1"
    assert str(boom("normal", "1 3 5 5 5", count=2).move) == "3"


@both_levels
def test_weak_cards_go_first_and_together(level):
    assert str(kaboom(level, "3 6 6 10 K 2", pile="5").move) == "play 6 6"


@both_levels
def test_strong_cards_go_one_at_a_time(level):
    assert str(kaboom(level, "4 10 10", pile="K").move) == "play 10"


@both_levels
def test_a_poor_pile_is_not_picked_up_by_choice(level):
    assert str(kaboom(level, "4 5 A", pile="4 5 6 7 K", pickup="any-time").move) == "play A"


@both_levels
def test_play_varies_once_a_game_runs_long(level):
    def choices(moves):
        return {str(kaboom(level, "6 9 K", "5", moves=moves, seed=n).move) for n in range(60)}

    assert choices(moves=10) == {"play 6"}
    assert choices(moves=500) == {"play 6", "play 9", "play K"}


@both_levels
def test_a_card_is_valued_by_its_power(level):
    assert str(kaboom(level, "4 8", pile="4").move) == "play 4"
    assert str(kaboom(level, "4 8", pile="4", fours="mirror").move) == "play 8"
    assert str(kaboom(level, "3 K", pile="3", threes="plain").move) == "play 3"


@both_levels
def test_a_chance_is_taken_when_nothing_fits_and_not_to_save_a_poor_card(level):
    assert str(kaboom(level, "4 5 6", pile="K", chance="allowed").move) == "chance"
    assert str(kaboom(level, "4 5 8", pile="7", chance="allowed").move) == "play 8"


def test_normal_puts_its_strongest_cards_face_up():
    advice = ask("normal", "kaboom", hand=["3", "10", "A"], face_up=[["4", "5", "K"], ["6"] * 3])
    assert str(advice.move) == "ready 3 10 A"


def test_normal_makes_four_of_a_kind():
    advice = kaboom("normal", "Q Q K", pile="5 Q Q")
    assert str(advice.move) == "play Q Q"
    assert advice.why == (
        "Four of a kind clears 5 cards, and you go again, when even your King will fit."
    )


def test_normal_remembers_what_the_next_player_picked_up():
    advice = kaboom("normal", "4 8 9", pile="4 5 6 7", theirs="5 6 8")
    assert str(advice.move) == "play 9"
    assert advice.why == "The next player can play only a 5, a 6 and an 8, so must pick up 5 cards."


@both_levels
def test_a_winning_call_is_made(level):
    assert str(countdown(level, "0 1 2").move) == "countdown"
    assert str(countdown(level, "9 9 9").move) == "blastoff"


@both_levels
def test_a_call_that_is_known_to_lose_is_not_made(level):
    assert str(countdown(level, "2 3", theirs="0 1").move).startswith("discard")


@both_levels
def test_a_matching_discard_is_taken_and_a_useless_one_left(level):
    assert str(countdown(level, "2 5 7 7", right="7", covered=0).move) == "draw discard"
    assert str(countdown(level, "2 5 7 7", right="9", covered=0).move) == "draw deck"


def test_normal_keeps_the_set_that_it_can_add_to():
    advice = countdown("normal", "6 8 9 9", left="9")
    assert str(advice.move) == "discard 8 right"
    assert advice.why.startswith("This leaves the left pile open. Take the 9: it joins your two 9s")


@both_levels
def test_a_pickup_breaks_a_circle_of_forced_plays(level):
    def choices(moves):
        advice = [
            kaboom(level, "4 A", "4 5 6 7 K", "", moves, n, pickup="any-time") for n in range(60)
        ]
        return {str(each.move) for each in advice}

    assert choices(moves=200) == {"play A"}
    assert choices(moves=1000) == {"play A", "pickup"}
