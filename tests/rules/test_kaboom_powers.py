"""Kaboom's powers and its other house rules, one by one. A seat is "hand | face up | face down"."""

from collections import Counter

import pytest

from boomtable import SetupError, new_game
from boomtable.games import BOXES
from tests.rules.stacked import ANN, BEN, CY, DI
from tests.rules.test_kaboom import answers, deal, late, start


class TestAnyPowerOnAnyRank:
    def test_a_plain_3_is_the_lowest_card_and_goes_only_with_3s(self):
        assert answers("4", "3 3 5", threes="plain") == {"play 5"}
        assert answers("3", "3 3 5", threes="plain") == {"play 3", "play 3 3", "play 5"}

    def test_a_plain_3_is_flipped_like_any_other_card(self):
        table = late("9 9", "| | 3", threes="plain")
        table.play(ANN, "play 9")
        table.play(BEN, "flip 1")
        assert table.hand(BEN) == "3 9"

    def test_a_mirror_goes_on_anything_and_shows_the_card_beneath(self):
        table = start("K 4 4", "7 4 4", "9 Q A", sevens="mirror")
        table.play(ANN, "play K")
        table.play(BEN, "play 7")
        assert (table.view.demand, table.legal(CY)) == ("King or higher", {"play A"})

    def test_a_mirror_repeats_no_skip(self):
        table = start("8 4 4", "5 5 5", "7 4 4", sevens="mirror", eights="skip")
        table.play(ANN, "play 8")
        table.play(CY, "play 7")
        assert table.view.turn == ANN

    def test_four_mirrors_clear_as_their_own_rank(self):
        table = start("7 7 4", "7 7 4", sevens="mirror")
        table.play(ANN, "play 7 7")
        table.play(BEN, "play 7 7")
        assert table.told() == "Kaboom! Four 7s cleared 4 cards."

    def test_a_reset_goes_on_anything_and_anything_goes_on_it(self):
        assert answers("2", "4 5 J", jacks="reset") == {"play J"}
        assert answers("J", "4 5 A", jacks="reset") == {"play 4", "play 5", "play A"}

    def test_a_low_card_wants_its_rank_or_lower_or_a_card_that_goes_on_anything(self):
        assert answers("5", "4 6 10", fives="low") == {"play 4", "play 10"}
        table = start("5 9 9", "6 6 6", fives="low")
        table.play(ANN, "play 5")
        assert table.view.demand == "5 or lower"
        assert table.refusal(BEN, "play 6") == "does-not-fit: You need a 5 or lower."

    def test_a_skip_passes_over_one_player_however_many_are_played(self):
        table = start("Q Q 4", "", "", queens="skip")
        table.play(ANN, "play Q Q")
        assert (table.view.turn, table.told()) == (CY, "Ben missed a turn.")

    def test_a_reverse_turns_play_round_once_however_many_are_played(self):
        table = start("9 9 4", "", "", "4 4 4", nines="reverse")
        table.play(ANN, "play 9 9")
        assert (table.view.turn, table.view.direction) == (DI, -1)
        assert table.told() == "Ann turned play round."
        table.play(DI, "pickup")
        assert table.view.turn == CY

    def test_a_reverse_that_clears_turns_nothing(self):
        table = start("9 9 9", "", "9 4 4", nines="reverse")
        table.play(ANN, "play 9 9 9")
        table.play(CY, "play 9")
        assert (table.view.turn, table.view.direction) == (CY, -1)

    def test_a_reverse_holds_when_it_takes_its_player_out(self):
        table = late("9", "4", "5", nines="reverse", ending="last-left")
        table.play(ANN, "play 9")
        assert table.view.turn == CY

    def test_a_wild_3_has_the_power_of_the_rank_that_it_stands_for(self):
        table = start("3 4 4", "", "", nines="reverse")
        table.play(ANN, "play 3 as 9")
        assert table.view.turn == CY

    def test_a_view_names_each_power(self):
        rules = {"sevens": "mirror", "tens": "in-order", "jokers": "reverse"}
        assert deal("", "", **rules).view.powers == {
            "3": "wild",
            "7": "mirror",
            "10": "clear-in-order",
            "joker": "mirror-reverse",
        }


class TestTensAndQuads:
    def test_a_10_in_order_must_fit_and_still_clears(self):
        assert answers("J", "10 4 4", tens="in-order") == {"pickup"}
        assert "play 3 as 10" not in answers("J", "3 4 4", tens="in-order")
        table = start("9 4 4", "10 4 4", tens="in-order")
        table.play(ANN, "play 9")
        table.play(BEN, "play 10")
        assert table.view.pile == []

    def test_four_of_a_kind_may_go_on_anything_with_wild_3s_among_them(self):
        table = late("K K", "5 5 5", quads="anywhere")
        table.state.hands[BEN].gain(0, False)
        table.play(ANN, "play K")
        assert {move for move in table.legal(BEN) if "5" in move} == {"play 5 5 5 3"}
        table.play(BEN, "play 5 5 5 3")
        assert table.view.pile == []


class TestJokers:
    @pytest.mark.parametrize(("players", "jokers"), [(5, 2), (6, 4)])
    def test_there_are_two_for_each_deck(self, players, jokers):
        due = BOXES["kaboom"].open(players, {"jokers": "mirror"}).shuffle_due()
        assert (Counter(due)["joker"], len(due)) == (jokers, 27 * jokers)

    def test_a_joker_is_a_mirror_that_no_wild_3_stands_for_or_joins(self):
        table = start("A 4 4", "joker 3 4", "K 2 4", jokers="mirror")
        table.play(ANN, "play A")
        assert {move for move in table.legal(BEN) if "joker" in move} == {"play joker"}
        assert table.refusal(BEN, "play joker 3") == "not-wild: A wild 3 cannot be a joker."
        table.play(BEN, "play joker")
        assert table.legal(CY) == {"play 2"}

    def test_a_reversing_joker_also_turns_play_round(self):
        table = start("A 4 4", "joker 4 4", "", jokers="reverse")
        table.play(ANN, "play A")
        table.play(BEN, "play joker")
        assert (table.view.turn, table.view.top) == (ANN, "A")

    def test_it_is_spelled_after_the_2_and_read_in_any_case(self):
        assert str(BOXES["kaboom"].parse("Ready JOKER 2 k")) == "ready K 2 joker"


class TestOpener:
    def test_the_lowest_card_in_a_hand_begins_and_may_play_anything(self):
        table = start("6 7 8 | 4 4 4", "3 9 9 | A A A", "5 K K | A Q Q", opener="lowest-card")
        assert table.told() == "Cy held the lowest card, and went first."
        assert "play K K" in table.legal(CY)

    def test_cards_that_go_on_anything_do_not_count_and_the_lowest_seat_wins_a_tie(self):
        table = start("4 9 9", "6 9 9", "6 K K", opener="lowest-card", fours="reset")
        assert table.view.turn == BEN

    def test_with_no_card_that_counts_the_first_seat_begins(self):
        assert start("10 10 10", "3 3 10", opener="lowest-card").view.turn == ANN


class TestChance:
    def begin(self, top_of_draw):
        table = start("9 4 4", "4 4 5", draw=f"6 {top_of_draw}", chance="allowed")
        assert "chance" not in table.legal(ANN)
        table.play(ANN, "play 9")
        assert table.legal(BEN) == {"pickup", "chance"}
        table.play(BEN, "chance")
        return table

    def test_a_card_that_fits_is_played(self):
        table = self.begin("K")
        assert table.told() == "Ben took a chance, and turned over a King."
        assert (table.view.pile, table.hand(BEN)) == (["9", "K"], "4 4 5")

    def test_a_card_that_does_not_fit_is_taken_with_the_pile(self):
        assert self.begin("7").hand(BEN) == "4 4 5 7 9"

    def test_a_wild_3_is_played_alone(self):
        table = self.begin("3")
        assert table.legal(BEN) == {f"play 3 as {rank}" for rank in "9 10 J Q K A 2".split()}
        assert table.refusal(BEN, "chance").startswith("wild-first")

    def test_it_needs_the_house_rule_and_a_draw_pile(self):
        for rules, why in [({}, "do not let you"), ({"chance": "allowed"}, "has run out")]:
            table = late("9 9", "4", **rules)
            table.play(ANN, "play 9")
            assert why in table.refusal(BEN, "chance")


class TestTakeOne:
    def test_picking_up_from_the_face_up_cards_takes_one_of_them(self):
        table = late("K K", "| 5 5 7 | 4", face_up="take-one")
        table.play(ANN, "play K")
        assert table.legal(BEN) == {"pickup 5", "pickup 7"}
        assert table.refusal(BEN, "pickup").startswith("take-one")
        assert table.refusal(BEN, "pickup 9") == "not-held: You do not have a 9 face up."
        table.play(BEN, "pickup 5")
        assert table.told() == "Ben picked up 1 card and a face-up 5."
        assert (table.hand(BEN), table.view.face_up[BEN]) == ("5 K", ["5", "7"])

    def test_picking_up_from_the_hand_does_not(self):
        assert answers("K", "4 4 4 | 5 5 7", face_up="take-one") == {"pickup"}


def test_the_one_left_holding_cards_is_named():
    table = late("9", "4 4 | | 5", ending="last-left")
    table.play(ANN, "play 9")
    assert table.told(2) == "Ben got left holding 3 cards. Ann won the game!"


class TestReading:
    @pytest.mark.parametrize(
        ("rules", "sentence"),
        [
            ({"fours": "wild"}, "fours cannot be 'wild'. Only threes can be."),
            ({"nines": "revrse"}, "nines cannot be 'revrse'. Did you mean reverse?"),
            ({"tens": "skip"}, "tens cannot be 'skip'. Choose anywhere or in-order."),
        ],
    )
    def test_a_bad_power_is_named(self, rules, sentence):
        with pytest.raises(SetupError) as refused:
            new_game("kaboom", rules=rules)
        assert str(refused.value) == f"The house rule {sentence}"

    def test_plain_twos_are_high_ones(self):
        assert new_game("kaboom", rules={"twos": "Plain"}).record().rules == {}

    @pytest.mark.parametrize("name", ["Plain Palace", "plain-palace", " PLAIN_PALACE"])
    def test_a_preset_is_found_however_it_is_typed(self, name):
        assert BOXES["kaboom"].preset(name)["face_up"] == "take-one"
