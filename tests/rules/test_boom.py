"""Boom, rule by rule. A seat is "hand | top of the reserve", and Ann's reserve opens the pile."""

import re
from collections import Counter

import pytest

from boomtable import SetupError, new_game
from tests.rules.stacked import ANN, BEN, CY, StackedGame, places, round_the_table

FOURS = "4 4 4 4 4"
SMALLEST = {"1": 4, "2": 4, "3": 4, "4": 4, "5": 4, "boom": 1}
ROOMY = dict.fromkeys(["1", "2", "3", "4", "5"], 20) | dict.fromkeys(["boom", "shelter"], 15)


def deal(*seats, **rules):
    table = StackedGame("boom", len(seats), rules)
    redeal(table, *seats)
    return table


def redeal(table, *seats):
    holdings = [hand + reserve for hand, reserve in (places(seat, 2) for seat in seats)]
    first = table.view.deals % len(seats)
    table.stack(round_the_table(holdings, max(map(len, holdings)), first))


def down_to_one_card(last, **rules):
    """Ann has played all her cards but ``last``, and the count is 1."""
    deck = SMALLEST | {"pause": 1}
    table = deal(f"3 2 1 2 1 | 4 2 1 2 1 {last}", "", deck=deck, **rules)
    table.play(ANN, "3", "2", "1", "2", "1", "2", "1", "2", "1")
    assert table.hand(ANN) == last
    return table


class TestDeal:
    def test_the_deck_has_72_cards(self):
        assert Counter(StackedGame("boom", 2, {}).state.shuffle_due()) == {
            **{"1": 11, "2": 15, "3": 13, "4": 10, "5": 4},
            **{"boom": 5, "wild": 8, "pause": 3, "shelter": 3},
        }

    def test_all_are_dealt_and_the_first_five_are_the_hand(self):
        table = deal("1 2 3 4 5 | 3", FOURS, "", "", "")
        assert table.hand(ANN) == "1 2 3 4 5"
        assert table.view.reserve_sizes == [9, 10, 9, 9, 9]  # Ann's tenth started the pile

    def test_the_first_number_turned_over_sets_the_count(self):
        table = deal("1 2 3 4 5 | wild boom 3", FOURS)
        assert (table.view.count, table.view.pile) == (3, ["3"])
        assert table.told() == "Ann turned over a Wild, a Boom and a 3."

    def test_special_cards_on_the_way_go_under_the_reserve_for_all_to_see(self):
        table = deal("2 1 2 1 2 | pause boom 3 1 2 1", "", deck=SMALLEST | {"pause": 1})
        assert table.view.tucked == [["pause", "boom"], []]
        table.play(ANN, "2", "1", "2", "1")
        assert table.view.known[ANN] == ["pause"]
        assert table.view.tucked[ANN] == ["boom"]

    def test_with_no_number_in_the_reserve_the_next_seat_opens(self):
        deck = SMALLEST | {"wild": 3}
        table = deal("1 1 1 1 2 | wild boom wild", "3 3 3 3 4 | 5", "", deck=deck)
        assert table.view.tucked[ANN] == ["wild", "boom", "wild"]
        assert table.told(2) == (
            "Ann turned over a whole reserve and found no number. Ben turned over a 5."
        )

    def test_with_no_number_in_any_reserve_the_hand_is_dead(self):
        table = deal("", "", "", "", deck=SMALLEST | {"wild": 3})  # numbers come first
        assert table.told() == "Nobody could play, so the hand is dead."
        assert len(table.state.shuffle_due()) == 24

    def test_the_first_player_moves_on_with_every_deal(self):
        table = down_to_one_card("pause")
        table.play(ANN, "pause")
        redeal(table, "1 2 3 4 5 | 1", "1 2 3 4 5 | 4")
        assert table.told(2) == "Hand 2 was dealt. Ben turned over a 4."


class TestRace:
    def test_anyone_may_play_one_above_or_below(self):
        table = deal("1 2 3 4 5 | 3", FOURS)
        assert (table.legal(ANN), table.legal(BEN)) == ({"2", "4"}, {"4"})
        assert table.refusal(ANN, "3") == "does-not-fit: You need a 2 or a 4."
        assert table.refusal(BEN, "2") == "not-held: You have no 2."

    def test_there_are_no_turns_and_each_card_draws_another(self):
        table = deal("1 2 3 4 5 | 3 wild pause", FOURS)
        table.play(ANN, "4", "5")
        assert table.hand(ANN) == "1 2 3 wild pause"
        assert table.view.count == 5

    @pytest.mark.parametrize(("count", "fits"), [(1, "2"), (5, "4")])
    def test_the_count_does_not_wrap(self, count, fits):
        assert deal(f"1 2 3 4 5 | {count}", FOURS).legal(ANN) == {fits}

    def test_a_wild_is_any_number_that_fits(self):
        table = deal("wild 5 5 5 5 | 3", FOURS)
        assert table.legal(ANN) == {"wild 2", "wild 4"}
        table.play(ANN, "wild 2")
        assert (table.view.count, table.told()) == (2, "Ann played a Wild as 2.")

    def test_a_wild_is_never_a_special_card(self):
        table = deal("wild 5 5 5 5 | 1", FOURS)
        assert table.refusal(ANN, "boom") == "not-held: You have no Boom."
        assert table.refusal(ANN, "wild boom").startswith("unreadable: 'wild boom' is not a move")


class TestShelter:
    def test_it_goes_only_on_a_1_or_a_2(self):
        table = deal("shelter 2 1 5 5 | 3", FOURS)
        assert table.refusal(ANN, "shelter") == "does-not-fit: A Shelter only goes on a 1 or a 2."
        for number in "21":
            table.play(ANN, number)
            assert "shelter" in table.legal(ANN)

    def test_the_next_number_must_be_one_above_and_ends_it(self):
        table = deal("shelter 1 2 3 wild | 2 5 5", FOURS)
        table.play(ANN, "shelter")
        assert table.legal(ANN) == {"3", "wild 3"}
        table.play(ANN, "3")
        assert table.legal(ANN) == {"2", "wild 2", "wild 4"}

    @pytest.mark.parametrize("card", ["boom", "shelter"])
    def test_it_keeps_off_a_boom_and_another_shelter(self, card):
        table = deal("shelter shelter boom 2 5 | 1", FOURS)
        table.play(ANN, "shelter")
        assert table.refusal(ANN, card) == "does-not-fit: The count is sheltered: you need a 2."


class TestBoom:
    def test_it_goes_only_on_a_1(self):
        table = deal("boom 1 5 5 5 | 2", FOURS)
        assert table.refusal(ANN, "boom") == "does-not-fit: A Boom only goes on a 1."

    def test_it_scores_takes_the_pile_draws_leads_the_highest_number_and_draws(self):
        table = deal("boom 1 2 3 wild | 1 5 pause", FOURS)
        table.play(ANN, "boom")
        assert table.told(2) == "Boom! Ann scored 15. Ann led a 5."
        assert (table.view.scores, table.view.gone) == ([15, 0], ["1", "boom"])
        assert (table.view.pile, table.hand(ANN)) == (["5"], "1 2 3 wild pause")

    def test_with_no_number_a_wild_leads_as_5(self):
        table = deal("boom boom boom pause wild | 1 shelter", FOURS)
        table.play(ANN, "boom")
        assert (table.told(), table.view.count) == ("Ann led a Wild as 5.", 5)

    def test_with_neither_the_next_seat_that_has_one_leads(self):
        booms = "boom boom boom boom boom"
        table = deal(f"{booms} | 1 shelter", booms, "1 1 2 3 3", deck=ROOMY)
        table.play(ANN, "boom")
        assert table.told() == "Cy led a 3."
        assert table.view.hand_sizes[CY] == 5

    def test_if_nobody_can_lead_the_hand_is_dead_and_the_boom_stands(self):
        table = deal("boom boom boom boom boom | 1 shelter", "shelter " * 5, deck=ROOMY)
        table.play(ANN, "boom")
        assert table.told() == "Nobody could play, so the hand is dead."
        assert table.view.scores == [15, 0]


class TestPause:
    def test_only_its_player_may_move_for_one_move(self):
        table = deal("pause 1 2 5 5 | 3", FOURS)
        table.play(ANN, "pause")
        assert table.refusal(BEN, "4") == "paused: Another player has paused: wait for their play."
        assert table.legal(ANN) == {"2", "resume"}
        table.play(ANN, "2")
        assert table.view.paused_by is None

    def test_it_leaves_the_shelter_as_it_is(self):
        table = deal("shelter pause 1 3 5 | 2", FOURS)
        table.play(ANN, "shelter", "pause")
        assert table.legal(ANN) == {"3", "resume"}

    def test_another_pause_or_a_boom_may_follow(self):
        table = deal("pause pause boom 5 5 | 1", FOURS)
        table.play(ANN, "pause", "pause", "boom")
        assert table.view.scores == [15, 0]

    def test_its_player_may_end_it_without_playing(self):
        table = deal("pause 2 5 5 5 | 3", FOURS)
        assert table.refusal(ANN, "resume") == "not-paused: You have not played a Pause."
        table.play(ANN, "pause", "resume")
        assert table.state.movers() == [ANN, BEN]

    @pytest.mark.parametrize(("drawn", "movers"), [("2", [ANN]), ("1", [BEN])])
    def test_it_lapses_if_there_is_no_play_after_drawing(self, drawn, movers):
        table = deal(f"pause 5 5 5 5 | 3 {drawn}", FOURS)
        table.play(ANN, "pause")
        assert table.state.movers() == movers

    def test_house_rule_any_number(self):
        table = deal("pause 1 3 wild boom | 3 5", FOURS, pause="any-number")
        table.play(ANN, "pause")
        assert table.legal(ANN) == {"1", "3", "5", "resume"} | {f"wild {n}" for n in "12345"}

    def test_house_rule_any_number_gives_way_to_a_shelter(self):
        table = deal("shelter pause 1 3 5 | 2", FOURS, pause="any-number")
        table.play(ANN, "shelter", "pause")
        assert table.legal(ANN) == {"3", "resume"}


class TestEnding:
    def test_any_last_card_scores_25_and_all_the_cards_are_gathered(self):
        table = down_to_one_card("pause")
        table.play(ANN, "pause")
        assert (table.view.scores, len(table.state.shuffle_due())) == ([25, 0], 22)
        assert table.told() == "Ann ran out of cards and scored 25."
        assert table.refusal(BEN, "3") == "shuffle-due: The cards must be shuffled first."

    def test_a_boom_as_the_last_card_scores_40_and_leads_nothing(self):
        table = down_to_one_card("boom")
        table.play(ANN, "boom")
        assert (table.view.scores, table.view.pile) == ([40, 0], [])
        assert table.told() == "Ann ran out of cards and scored 40 with the Boom."

    def test_a_lead_can_be_the_last_card(self):
        table = deal("2 1 2 1 2 | 3 1 2 1 boom 5", "", deck=SMALLEST)
        table.play(ANN, "2", "1", "2", "1", "2", "1", "2", "1", "boom")
        assert table.told(2) == "Ann led a 5. Ann ran out of cards and scored 40 with the Boom."

    def test_when_nobody_can_play_the_hand_is_dead_and_the_cards_are_shown(self):
        table = deal("2 5 5 5 5 | 3 4", FOURS)
        assert table.view.dead_hands is None
        table.play(ANN, "2")
        assert table.view.dead_hands == [["4", "5", "5", "5", "5"], FOURS.split()]
        assert (table.view.scores, len(table.state.shuffle_due())) == ([0, 0], 72)

    @pytest.mark.parametrize(("rules", "hands"), [({}, 17), ({"target": 30}, 2)])
    def test_the_first_to_the_target_wins(self, rules, hands):
        table = StackedGame("boom", 2, rules)
        for _ in range(hands):  # one Boom in each, and then it goes dead
            assert not table.view.over
            redeal(table, "boom 3 3 3 3 | 1 1 1", "1 1 1 1 1 | 1")
            table.play(ANN, "boom")
        assert (table.view.winners, table.view.scores) == ([ANN], [15 * hands, 0])

    def test_a_winning_boom_draws_but_ends_the_game_before_the_lead(self):
        table = deal("boom 2 2 2 2 | 1 5", FOURS, target=15)
        table.play(ANN, "boom")
        assert (table.hand(ANN), table.view.pile) == ("2 2 2 2 5", [])
        assert table.refusal(ANN, "2") == "game-over: The game is over."

    def test_a_winning_boom_that_is_the_last_card_still_adds_25(self):
        table = down_to_one_card("boom", target=15)
        table.play(ANN, "boom")
        assert (table.view.winners, table.view.scores) == ([ANN], [40, 0])


class TestOwnDeck:
    def test_a_card_left_out_has_no_copies(self):
        assert Counter(StackedGame("boom", 3, {"deck": SMALLEST}).state.shuffle_due()) == SMALLEST

    @pytest.mark.parametrize(
        ("players", "change", "sentence"),
        [
            (2, {"5": 3}, "at least four of each number, but has 3 of 5"),
            (2, {"boom": 0}, "at least one Boom"),
            (2, {"wild": 20}, "more special cards (21) than numbers (20)"),
            (4, {}, "six cards a player, so 24 for 4 players, but has 21"),
            (2, {"1": 284}, "at most 300 cards"),
            (2, {"wlid": 1}, "There is no card 'wlid'. Did you mean wild?"),
            (2, {"wild": -1}, "cannot have -1 copies of the card wild"),
            (2, {"BOOM": 1}, "lists the card boom twice"),
        ],
    )
    def test_an_impossible_deck_is_refused(self, players, change, sentence):
        with pytest.raises(SetupError, match=re.escape(sentence)):
            new_game("boom", players, rules={"deck": SMALLEST | change})
