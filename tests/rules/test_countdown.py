"""Countdown, rule by rule."""

from collections import Counter

import pytest

from boomtable.games.cards import number_all
from boomtable.games.countdown.moves import CARD_NUMBERS
from boomtable.games.hand import hand_of
from tests.rules.stacked import ANN, BEN, CY, DI, StackedGame, round_the_table


def deal(*hands, then="", **rules):
    """Full hands that include these cards. ``then`` is left pile, right pile and top of deck."""
    table = StackedGame("countdown", len(hands), rules)
    table.stack(round_the_table([hand.split() for hand in hands], 12) + then.split())
    return table


def late(*hands, **rules):
    table = StackedGame("countdown", len(hands), rules)
    skip_to(table, *hands)
    return table


def skip_to(table, *hands):
    """Deal the next round, and skip to late in it, when these are the whole hands."""
    table.stack()
    for seat, hand in enumerate(hands):
        table.state.hands[seat] = hand_of(number_all(hand.split(), CARD_NUMBERS), [])


def points(call, *hands):
    table = late(*hands)
    table.play(ANN, call)
    return table.view.scores


def play_round(table, *totals):
    """A round that ends on these totals, called by someone who is lowest."""
    skip_to(table, *("" if total is None else f"0 {total}" for total in totals))
    table.state.turn = totals.index(min(total for total in totals if total is not None))
    table.play(table.state.turn, "countdown")


def match(*rounds, **rules):
    table = StackedGame("countdown", len(rounds[0]), rules)
    for totals in rounds:
        assert not table.view.over
        play_round(table, *totals)
    return table


class TestDeal:
    def test_the_deck_has_110_cards(self):
        deck = Counter(StackedGame("countdown", 2, {}).state.shuffle_due())
        assert [deck[str(card)] for card in range(11)] == [8, 9, 10, 11, 11, 12, 11, 11, 10, 9, 8]

    @pytest.mark.parametrize(("players", "size"), [(2, 12), (6, 12), (7, 10), (8, 10)])
    def test_twelve_cards_each_or_ten_in_a_large_group(self, players, size):
        table = StackedGame("countdown", players, {})
        table.stack()
        assert table.view.hand_sizes == [size] * players
        assert table.view.draw_size == 110 - size * players - 2

    def test_the_next_two_start_the_left_and_right_piles(self):
        assert deal("", "", then="9 4").view.piles == [["9"], ["4"]]

    def test_each_round_is_dealt_from_and_begun_by_the_next_seat(self):
        table = match((1, 2, 3))
        table.stack(["10"])
        assert (table.state.movers(), table.state.hand(BEN)[-1]) == ([BEN], "10")


class TestTurn:
    def test_discard_one_or_more_of_a_number_on_either_pile(self):
        table = late("7 7 9", "1")
        assert table.legal(ANN) == {
            f"discard {cards} {pile}" for cards in ["7", "7 7", "9"] for pile in ["left", "right"]
        }
        assert table.refusal(ANN, "discard 9 9 left") == "not-held: You do not have two 9s."
        assert table.refusal(ANN, "discard 7 9 left").startswith("unreadable: ")
        assert table.refusal(ANN, "draw deck") == "must-discard: Discard before you draw."
        assert table.refusal(BEN, "countdown") == "not-your-turn: It is not your turn."

    def test_then_draw_from_the_deck_unseen(self):
        table = deal("7 7", "", then="9 4 10")
        table.play(ANN, "discard 7 7 left", "draw deck")
        assert (table.state.hand(ANN)[-1], table.view.known[ANN]) == ("10", [])
        assert (table.view.hand_sizes, table.view.turn) == ([11, 12], BEN)

    def test_or_take_the_top_of_the_other_pile(self):
        table = deal("7 7", "", then="9 4")
        table.play(ANN, "discard 7 7 left", "draw discard")
        assert (table.view.piles, table.view.known[ANN]) == ([["9", "7", "7"], []], ["4"])

    def test_an_empty_pile_must_be_filled(self):
        table = deal("7", "8")
        table.play(ANN, "discard 7 left", "draw discard")
        assert table.refusal(BEN, "discard 8 left") == (
            "empty-pile: The right pile is empty: discard there."
        )

    def test_a_discard_must_leave_a_card(self):
        assert late("7 7", "1").refusal(ANN, "discard 7 7 left") == (
            "whole-hand: Keep a card, or call Blastoff instead."
        )

    def test_an_empty_deck_is_made_anew_from_all_but_the_top_discards(self):
        table = deal(*[""] * 6)
        for turn in range(37):  # one more than the deck holds
            seat, pile = turn % 6, ["left", "right"][turn % 2]
            table.play(seat, f"discard {table.state.hand(seat)[0]} {pile}", "draw deck")
        left, right = table.view.piles
        assert Counter(table.state.shuffle_due()) == Counter(left[:-1] + right[:-1])
        assert table.state.movers() == []
        before = Counter(table.state.hand(ANN))
        table.stack([left[0]])
        assert Counter(table.state.hand(ANN)) - before == {left[0]: 1}
        assert (table.view.piles, table.view.turn) == ([left[-1:], right[-1:]], BEN)


class TestCalls:
    def test_countdown_needs_a_total_of_5_or_less(self):
        assert "countdown" in late("2 3", "1").legal(ANN)
        assert late("2 4", "1").refusal(ANN, "countdown") == (
            "total-too-high: You need a total of 5 or less, and yours is 6."
        )

    @pytest.mark.parametrize(
        ("call_at", "highest", "too_high"), [(0, "0", "1"), (20, "10 10", "1")]
    )
    def test_house_rule_call_at(self, call_at, highest, too_high):
        assert "countdown" in late(highest, "1", call_at=call_at).legal(ANN)
        assert "countdown" not in late(f"{highest} {too_high}", "1", call_at=call_at).legal(ANN)

    def test_blastoff_needs_one_number_and_discards_the_hand(self):
        assert late("9 10", "1").refusal(ANN, "blastoff") == (
            "mixed-hand: For Blastoff, your cards must all be one number."
        )
        table = deal("5 " * 12, "")
        table.play(ANN, "blastoff")
        assert (table.hand(ANN), table.view.scores) == ("", [3, 2])

    @pytest.mark.parametrize("call", ["countdown", "blastoff"])
    def test_a_call_comes_only_at_the_start_of_a_turn(self, call):
        table = late("1 9", "1")
        table.play(ANN, "discard 9 left")
        assert table.refusal(ANN, call) == "must-draw: You have discarded, so now draw a card."

    def test_a_call_shows_all_hands(self):
        table = late("1 3", "2 9", "0")
        table.play(ANN, "countdown")
        assert [(shown.hand, shown.reason) for shown in table.view.reveal.hands] == [
            (["0"], "Lowest total"),
            (["1", "3"], "Called, but got beaten"),
            (["2", "9"], "Third place"),
        ]
        assert table.told() == "The call was beaten. Cy scored 3 points and Ben scored 1 point."

    def test_the_news_tells_each_hand_with_its_total_and_score(self):
        table = late("1 3", "2 9", "0")
        table.play(ANN, "countdown")
        assert table.told(4).startswith(
            "Cy held 0 (total 0) and scored 3 points. Lowest total. "
            "Ann held 1 and 3 (total 4) and scored 0 points. Called, but got beaten. "
            "Ben held 2 and 9 (total 11) and scored 1 point. Third place. "
        )


class TestPoints:
    def test_a_caller_lowest_alone_scores_4_and_the_next_totals_2_and_1(self):
        assert points("countdown", "3", "5", "7", "9") == [4, 2, 1, 0]

    def test_a_caller_tied_for_lowest_scores_3_and_the_tie_uses_one_place(self):
        assert points("countdown", "4", "1 3", "6", "9", "2 10") == [3, 3, 2, 1, 0]

    def test_ties_below_first_score_alike_too(self):
        assert points("countdown", "1", "6", "6", "9", "9") == [4, 2, 2, 1, 1]

    def test_a_beaten_caller_scores_nothing_but_holds_a_place(self):
        assert points("countdown", "4", "2", "7", "9") == [0, 3, 1, 0]

    def test_a_blastoff_scores_3_and_even_a_total_of_0_is_second(self):
        assert points("blastoff", "9 9", "0", "1", "1", "2") == [3, 2, 1, 1, 0]


class TestWinning:
    @pytest.mark.parametrize(("players", "rounds"), [(4, 5), (6, 5), (7, 3), (8, 3)])
    def test_the_highest_score_after_five_rounds_or_three_in_a_large_group(self, players, rounds):
        table = match(*[range(1, players + 1)] * rounds)
        assert (table.view.winners, table.view.scores[:2]) == ([ANN], [4 * rounds, 2 * rounds])

    def test_two_or_three_players_race_to_three_wins_whatever_the_points(self):
        table = match(*[(1, 1, 2)] * 2, *[(3, 2, 1)] * 2, (1, 2, 3))
        assert (table.view.winners, table.view.wins) == ([ANN], [3, 2, 2])
        assert table.view.scores == [12, 12, 13]

    def test_house_rule_rounds_decides_on_points_for_any_number(self):
        table = match(*[(1, 2)] * 4, rounds=4)
        assert (table.view.winners, table.view.scores) == ([ANN], [16, 8])

    def test_those_who_tie_play_off_alone_with_the_deal_for_their_number(self):
        table = match((9, 9, 1, 1, 9, 9, 9), rounds=1)
        table.stack()
        assert table.told() == "Cy and Di began a play-off."
        assert table.view.hand_sizes == [0, 0, 12, 12, 0, 0, 0]
        for seat in (CY, DI, CY):
            table.play(seat, min(table.legal(seat)), "draw deck")

    def test_a_play_off_adds_no_points(self):
        table = match((1, 1, 5, 6), (2, 1, None, None), rounds=1)
        assert (table.view.winners, table.view.scores) == ([BEN], [3, 3, 2, 1])

    def test_those_who_tie_in_it_play_again(self):
        table = match((1, 1, 1, 6), (1, 2, 1, None), rounds=1)
        assert (table.view.over, table.view.playing) == (False, [ANN, CY])

    def test_two_who_reach_three_wins_together_play_off_too(self):
        table = match(*[(1, 1)] * 3, (2, 1))
        assert (table.view.winners, table.view.wins) == ([BEN], [3, 3])
