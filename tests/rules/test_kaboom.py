"""Kaboom, rule by rule. A seat is "hand | face up | face down"."""

from collections import Counter

import pytest

from boomtable.games import find_box
from boomtable.games.cards import number_all
from boomtable.games.hand import hand_of
from boomtable.games.kaboom.moves import CARD_NUMBERS, NO_CARD
from tests.rules.stacked import ANN, BEN, CY, DI, StackedGame, places, round_the_table


def deal(*seats, draw="", **rules):
    table = StackedGame("kaboom", len(seats), rules)
    hands, face_up, face_down = zip(*(places(seat, 3) for seat in seats), strict=True)
    rounds = [round_the_table(cards, 3) for cards in (face_down, face_up, hands)]
    table.stack([card for cards in rounds for card in cards] + draw.split())
    return table


def start(*seats, **options):
    """Everyone has kept the face-up cards that they were dealt."""
    table = deal(*seats, **options)
    for seat, cards in enumerate(table.view.face_up):
        table.play(seat, " ".join(["ready", *cards]))
    return table


def late(*seats, **rules):
    """Late in a game: the draw pile has run out, and the seats have only the cards named."""
    table = start(*seats, **rules)
    state = table.state
    state.draw = []
    for seat, description in enumerate(seats):
        hand, face_up, face_down = places(description, 3)
        state.hands[seat] = hand_of(number_all(hand, CARD_NUMBERS), [])
        state.face_up[seat] = hand_of(number_all(face_up, CARD_NUMBERS), [])
        state.face_down[seat][len(face_down) :] = [NO_CARD] * (3 - len(face_down))
    return table


def answers(top, hand, **rules):
    """What Ben may do with this hand after Ann plays ``top``."""
    table = start(top, hand, **rules)
    table.play(ANN, f"play {top}")
    return table.legal(BEN)


class TestDeal:
    @pytest.mark.parametrize(("players", "copies"), [(2, 4), (5, 4), (6, 8), (8, 8)])
    def test_six_or_more_players_use_two_decks(self, players, copies):
        deck = Counter(StackedGame("kaboom", players, {}).state.shuffle_due())
        assert deck == dict.fromkeys("3 4 5 6 7 8 9 10 J Q K A 2".split(), copies)

    def test_three_face_down_three_face_up_and_three_in_hand(self):
        table = deal("4 5 6 | 7 8 9 | J Q K", "")
        assert (table.hand(ANN), table.view.face_up[ANN]) == ("4 5 6", ["7", "8", "9"])
        assert (table.view.face_down[ANN], table.view.draw_size) == ([1, 2, 3], 34)

    def test_any_three_of_the_six_known_cards_go_face_up(self):
        table = deal("3 10 A | 4 5 6 | K", "")
        assert len(table.legal(ANN)) == 20
        assert table.refusal(ANN, "ready 3 10 K") == "not-held: Choose three of your own six cards."
        table.play(ANN, "ready 3 4 A")
        assert (table.hand(ANN), table.view.known[ANN]) == ("5 6 10", ["5", "6"])

    def test_all_swap_once_in_any_order_and_then_the_first_seat_begins(self):
        table = deal("4 5 6 | 7 8 9", "4 5 6 | 7 8 9")
        table.play(BEN, "ready 7 8 9")
        assert table.refusal(BEN, "ready 4 5 6") == (
            "swap-done: You have already chosen your face-up cards."
        )
        assert table.refusal(ANN, "play 4") == (
            "swapping: Everyone must choose their face-up cards first."
        )
        table.play(ANN, "ready 7 8 9")
        assert table.refusal(BEN, "play 4") == "not-your-turn: It is not your turn."
        assert table.state.movers() == [ANN]


class TestTurn:
    def test_one_or_more_of_any_rank_go_on_an_empty_pile(self):
        table = start("4 7 7", "")
        assert table.legal(ANN) == {"play 4", "play 7", "play 7 7"}
        assert table.refusal(ANN, "play 4 4") == "not-held: You do not have two 4s in your hand."
        assert table.refusal(ANN, "play 4 7").startswith("unreadable: 'play 4 7' is not a move")

    def test_a_play_must_match_or_beat_the_pile(self):
        table = start("9", "8 9 J")
        table.play(ANN, "play 9")
        assert table.legal(BEN) == {"play 9", "play J"}
        assert table.refusal(BEN, "play 8") == "does-not-fit: You need a 9 or higher."

    def test_the_2_is_highest_and_does_not_reset(self):
        assert answers("A", "4 K 2") == {"play 2"}
        assert answers("2", "4 A 2") == {"play 2"}

    def test_a_hand_is_drawn_back_up_to_three(self):
        table = start("4 7 7", "", draw="K A 2")
        table.play(ANN, "play 7 7")
        assert table.hand(ANN) == "4 K A"

    def test_with_no_play_the_pile_is_picked_up_and_the_next_seat_leads(self):
        table = start("K K", "4 5 6", "7 8 9")
        table.play(ANN, "play K K")
        table.play(BEN, "pickup")
        assert (table.hand(BEN), table.view.known[BEN]) == ("4 5 6 K K", ["K", "K"])
        assert table.legal(CY) == {"play 7", "play 8", "play 9"}

    def test_a_hand_of_three_or_more_draws_nothing(self):
        table = start("K K 4", "4 5 6")
        table.play(ANN, "play K K")
        table.play(BEN, "pickup")
        table.play(ANN, "play 4")
        table.play(BEN, "play 5")
        assert table.hand(BEN) == "4 6 K K"

    def test_whoever_can_play_must(self):
        table = start("5", "4 4 6")
        assert table.refusal(ANN, "pickup") == "no-pile: There is no pile to pick up."
        table.play(ANN, "play 5")
        assert table.refusal(BEN, "pickup") == "must-play: You can play, so you may not pick up."


class TestClearing:
    def test_a_10_goes_on_anything_and_its_player_goes_again(self):
        table = start("2", "4 5 10")
        table.play(ANN, "play 2")
        table.play(BEN, "play 10")
        assert table.told() == "Kaboom! The 10 cleared 2 cards."
        assert (table.view.pile, table.view.gone, table.view.turn) == ([], ["10", "2"], BEN)

    def test_four_of_a_kind_may_be_built_over_several_turns(self):
        table = start("7 7", "7", "7")
        table.play(ANN, "play 7 7")
        table.play(BEN, "play 7")
        table.play(CY, "play 7")
        assert (table.told(), table.view.turn) == ("Kaboom! Four 7s cleared 4 cards.", CY)

    def test_four_of_a_kind_must_still_fit(self):
        table = start("5 K A", "5 5 5", "4 4 4", pickup="any-time")
        table.play(ANN, "play 5")
        table.play(BEN, "pickup")
        table.play(CY, "play 4")
        table.play(ANN, "play K")
        assert table.refusal(BEN, "play 5 5 5 5") == "does-not-fit: You need a King or higher."


class TestWildThrees:
    def test_a_3_stands_for_any_rank_that_fits(self):
        assert answers("K", "3 4 4") == {f"play 3 as {rank}" for rank in ["10", "K", "A", "2"]}

    def test_it_must_be_named_and_counts_as_that_rank(self):
        table = start("3 3", "J Q K")
        assert (
            table.refusal(ANN, "play 3") == "wild-unnamed: Say which rank your wild 3 stands for."
        )
        table.play(ANN, "play 3 3 as Q")
        assert table.told() == "Ann played two wild 3s as Queens."
        assert table.legal(BEN) == {"play Q", "play K"}

    def test_as_a_10_it_clears(self):
        table = start("3", "")
        table.play(ANN, "play 3 as 10")
        assert (table.view.gone, table.view.turn) == (["3"], ANN)

    def test_it_joins_other_cards_and_counts_toward_four(self):
        table = start("7 7 3", "7")
        table.play(ANN, "play 7 7 3")
        table.play(BEN, "play 7")
        assert table.view.gone == ["3", "7", "7", "7"]

    def test_picked_up_it_is_a_3_again(self):
        table = start("3", "4 5 6")
        table.play(ANN, "play 3 as A")
        table.play(BEN, "pickup")
        assert table.hand(BEN) == "3 4 5 6"


class TestTableCards:
    def test_the_hand_comes_first_and_never_mixes_with_them(self):
        table = late("7 | 7 7 K | A", "4 7")
        assert table.legal(ANN) == {"play 7"}
        table.play(ANN, "play 7")
        table.play(BEN, "play 7")
        assert table.legal(ANN) == {"play 7", "play 7 7", "play K"}
        assert table.refusal(ANN, "flip 1") == (
            "not-blind: Play your hand and your face-up cards first."
        )

    def test_face_up_cards_stay_on_the_table_after_a_pickup(self):
        table = late("K | A", "| 4 5")
        table.play(ANN, "play K")
        table.play(BEN, "pickup")
        assert (table.hand(BEN), table.view.face_up[BEN]) == ("K", ["4", "5"])

    def test_a_flip_that_fits_is_played_and_the_slots_keep_their_numbers(self):
        table = late("|| 4 9 5", "4 J")
        assert table.refusal(ANN, "play 9") == "not-held: You have only face-down cards: flip one."
        table.play(ANN, "flip 2")
        table.play(BEN, "play J")
        assert (table.view.pile, table.legal(ANN)) == (["9", "J"], {"flip 1", "flip 3"})
        assert table.refusal(ANN, "flip 2") == "not-held: That card has been flipped already."
        assert table.refusal(ANN, "pickup") == (
            "must-play: You can flip a card, so you may not pick up."
        )

    def test_a_flip_that_does_not_fit_takes_the_pile_and_the_next_seat_leads(self):
        table = late("K | A", "|| 4", "5")
        table.play(ANN, "play K")
        table.play(BEN, "flip 1")
        assert table.told(2) == "Ben flipped a 4. Ben picked up 2 cards."
        assert (table.hand(BEN), table.view.turn) == ("4 K", CY)

    @pytest.mark.parametrize("pickup", ["forced", "any-time"])
    def test_a_flipped_wild_must_be_named_at_once(self, pickup):
        table = late("2 | A", "|| 3", pickup=pickup)
        table.play(ANN, "play 2")
        table.play(BEN, "flip 1")
        assert table.legal(BEN) == {"play 3 as 10", "play 3 as 2"}

    @pytest.mark.parametrize("move", ["play 4", "play 10", "play 2", "play 3 as K"])
    def test_the_first_out_wins_with_any_card(self, move):
        table = late(move.split()[1], "5", "6")
        table.play(ANN, move)
        assert (table.view.over, table.view.winners, table.view.scores) == (True, [ANN], [1, 0, 0])


class TestMirrorThrees:
    def test_they_go_on_anything_but_only_with_each_other(self):
        table = start("2", "3 3 2", threes="mirror")
        table.play(ANN, "play 2")
        assert table.legal(BEN) == {"play 3", "play 3 3", "play 2"}
        assert table.refusal(BEN, "play 2 3") == (
            "not-wild: 3s are not wild here: play them by themselves."
        )

    def test_the_next_player_answers_the_card_beneath(self):
        table = start("9", "3", "8 9 J", threes="mirror")
        table.play(ANN, "play 9")
        table.play(BEN, "play 3")
        assert table.legal(CY) == {"play 9", "play J"}

    def test_with_nothing_beneath_anything_goes(self):
        assert answers("3", "4 9 2", threes="mirror") == {"play 4", "play 9", "play 2"}

    def test_they_count_as_3s_for_four_of_a_kind(self):
        table = start("9 9 9", "3", "3 3 3", threes="mirror")
        table.play(ANN, "play 9 9 9")
        table.play(BEN, "play 3")
        table.play(CY, "play 3 3 3")
        assert table.told() == "Kaboom! Four 3s cleared 7 cards."

    def test_a_flipped_one_is_simply_played(self):
        table = late("|| 3 4", "5", threes="mirror")
        table.play(ANN, "flip 1")
        assert (table.view.pile, table.view.turn) == (["3"], BEN)


class TestOtherHouseRules:
    def test_twos_reset(self):
        assert answers("2", "4 9 A", twos="reset") == {"play 4", "play 9", "play A"}

    def test_sevens_low(self):
        assert answers("7", "4 7 8", sevens="low") == {"play 4", "play 7"}

    def test_a_low_7_still_takes_the_cards_that_go_on_anything(self):
        assert answers("7", "3 10 2", sevens="low", threes="mirror") == {"play 3", "play 10"}
        assert answers("7", "K 10 2", sevens="low", twos="reset") == {"play 10", "play 2"}

    @pytest.mark.parametrize("move", ["play 8", "play 8 8", "play 3 as 8"])
    def test_eights_skip_one_player(self, move):
        table = start("8 8 3", "", "", "", eights="skip")
        table.play(ANN, move)
        assert (table.told(), table.view.turn) == ("Ben missed a turn.", CY)

    def test_eights_that_clear_skip_nobody(self):
        table = late("8 8 8 | K", "5", "8", "6", eights="skip", ending="last-left")
        table.play(ANN, "play 8 8 8")
        table.play(CY, "play 8")
        assert (table.view.pile, table.view.turn) == ([], DI)

    def test_an_8_skips_when_it_takes_its_player_out_and_only_players_still_in(self):
        table = late("4", "5 K", "6 K", "8", eights="skip", ending="last-left")
        for seat, card in enumerate("4568"):
            table.play(seat, f"play {card}")
        assert (table.told(), table.view.turn) == ("Ben missed a turn.", CY)

    def test_pickup_any_time_that_there_is_a_pile(self):
        table = late("5 | A", "|| K", pickup="any-time")
        assert table.legal(ANN) == {"play 5"}
        table.play(ANN, "play 5")
        assert table.legal(BEN) == {"flip 1", "pickup"}

    def test_last_left_scores_the_players_still_in_and_the_first_out_wins(self):
        table = late("4 K", "10", "5", "6 6", ending="last-left")
        table.play(ANN, "play 4")
        table.play(BEN, "play 10")  # out by a clear, so the turn still passes
        table.play(CY, "play 5")
        table.play(DI, "play 6")
        table.play(ANN, "play K")
        assert (table.view.winners, table.view.scores) == ([BEN], [1, 3, 2, 0])

    def test_the_palace_preset_turns_them_all_on(self):
        values = list(find_box("kaboom").presets["Palace"].values())
        assert values == ["mirror", "reset", "low", "skip", "any-time", "last-left"]
