"""The one interface behind which all the games' rules stand."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Final

from boomtable.games.cards import number_all, with_one
from boomtable.games.dice import Dice
from boomtable.games.errors import IllegalMoveError, quote
from boomtable.games.hand import Hand, hand_of, lowest_bit
from boomtable.games.house import HouseRules
from boomtable.games.move import Move
from boomtable.games.news import Happening
from boomtable.games.pickles import Pickled
from boomtable.games.view import View
from boomtable.sentences import say
from boomtable.sentences.english import either

if TYPE_CHECKING:
    from mypy_extensions import i64

# Every position starts with these same lists, so nothing may change them in place. Likewise a copy
# shares each list that seldom changes, and a move that changes one puts a new list in its place.
NO_NUMBERS: Final[list[int]] = []
NO_ROWS: Final[list[list[int]]] = []
NO_HANDS: Final[list[Hand]] = []
NO_MOVES: Final[list[Move]] = []
NO_TEXTS: Final[list[str]] = []
ZEROS: Final = [[0] * size for size in range(9)]

MOST_REPEATS: Final = 5
"""A table ends a game whose position has come this many times."""


class State(Pickled):
    """A whole position, secrets included, and the rules that lead on from it.

    There is no current player: whoever has a legal move may move. A state has no clock and no
    randomness. When it needs a shuffle it lists the cards in ``due`` and waits to be given them.
    """

    def __init__(self, players: int, rules: HouseRules, names: list[str]) -> None:
        self.players = players
        self.rules = rules
        self.names = names
        self.hands = NO_HANDS
        self.due = NO_NUMBERS
        self.moves = 0
        self.deals = 0
        self.over = False
        self.ended_by_repetition = False
        self.winners = NO_NUMBERS
        self.scores = ZEROS[players]
        # Set this to a list to be told what happens. Search leaves it off, for speed.
        self.news: list[Happening] | None = None
        # Set this to a 0 for each of the box's figures, to have them counted.
        self.figures: dict[str, int] | None = None

    # What each game supplies.

    def can_move(self, seat: int) -> bool:
        raise NotImplementedError

    def offered(self, seat: int) -> list[Move]:
        """The seat's legal moves. The list may be shared: do not change it."""
        raise NotImplementedError

    def allows(self, seat: int, move: Move) -> bool:
        """Whether ``move`` is in ``legal(seat)``, without making the list."""
        raise NotImplementedError

    def objection(self, seat: int, move: Move) -> IllegalMoveError:
        """Why a move that is not allowed is not, in words that a child could act on."""
        raise NotImplementedError

    def apply(self, seat: int, move: Move) -> None:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def take_shuffle(self, cards: list[int]) -> None:
        """Go on with the ``due`` cards in this order, top first."""
        raise NotImplementedError

    def view(self, seat: int | None) -> View:
        raise NotImplementedError

    def copy(self) -> State:
        raise NotImplementedError

    def release(self) -> tuple[int, Move] | None:
        """If one seat is holding up a race: that seat, and the move that lets the others go on."""
        return None

    def decided(self) -> bool:
        """Whether the winner is known. Under some house rules the others then play on."""
        return self.over

    def position(self) -> int | None:
        """In a game that can go round in circles: a hash of all that bears on the play to come."""
        return None

    def tried(self, seat: int) -> list[str]:
        """In such a game, once a position has repeated: the moves made before from this hand.

        The list may be shared: do not change it.
        """
        return NO_TEXTS

    def end_by_repetition(self) -> None:
        """In such a game: end it here, as a table does once a position has come too often."""
        raise NotImplementedError

    def look_from(self, seat: int | None, view: View) -> None:
        """Make a view of this position into this seat's, by setting every field that differs."""
        view.seat = seat
        view.hand = self.hand(seat)

    def face_down_cards(self, seat: int) -> list[str]:
        """A seat's cards that even it cannot see, for a replay with everything face up."""
        return []

    # What they share.

    def legal(self, seat: int) -> list[Move]:
        """What is :meth:`offered`, in a list of the caller's own."""
        return self.offered(seat).copy()

    def movers(self) -> list[int]:
        """The seats that have a move."""
        return [seat for seat in range(self.players) if self.can_move(seat)]

    def mover_bits(self) -> i64:
        """The same seats, with bit 0 for seat 0. It is quicker than making a list."""
        bits: i64 = 0
        for seat in range(self.players):
            if self.can_move(seat):
                bits |= 1 << seat
        return bits

    def first_mover(self) -> int:
        """The lowest seat that has a move, or -1."""
        return lowest_bit(self.mover_bits())

    def play(self, seat: int, move: Move) -> None:
        """Make a move, or raise :class:`IllegalMoveError` and change nothing."""
        if not (0 <= seat < self.players and self.allows(seat, move)):
            raise self.refusal(seat, move)
        self.make(seat, move)

    def make(self, seat: int, move: Move) -> None:
        """:meth:`play` with no check, for a move that was taken from ``legal(seat)``."""
        self.apply(seat, move)

    def refusal(self, seat: int, move: Move) -> IllegalMoveError:
        if not 0 <= seat < self.players:
            return no_such_seat(seat, self.players)
        if self.over:
            return IllegalMoveError("game-over", say("refusal-game-over"))
        if self.due:
            return IllegalMoveError("shuffle-due", "The cards must be shuffled first.")
        return self.objection(seat, move)

    def shuffle_due(self) -> list[str]:
        """The cards that must be shuffled before anyone can move. Usually none."""
        return [self.names[card] for card in self.due]

    def shuffle(self, cards: list[str]) -> None:
        """Take a shuffle of exactly the cards that are due, top first, or change nothing."""
        if not self.due:
            reason = (
                say("refusal-game-over") if self.over else "No shuffle is due: it is time to move."
            )
            raise IllegalMoveError("no-shuffle-due", reason)
        numbers = {name: card for card, name in enumerate(self.names)}
        given = [numbers.get(name, -1) for name in cards]
        if sorted(given) != sorted(self.due):
            raise wrong_shuffle(Counter(self.shuffle_due()), Counter(cards))
        self.take_shuffle(given)

    def shuffle_by(self, dice: Dice) -> list[int]:
        """Shuffle the cards that are due, and say how they fell."""
        cards = self.due.copy()
        dice.shuffle(cards)
        self.take_shuffle(cards)
        return cards

    def deal_from(self, dice: Dice) -> None:
        """Make any shuffles that are due. A Boom hand can be dead as dealt, and need another."""
        while self.due:
            self.shuffle_by(dice)

    def note(self, figure: str) -> None:
        figures = self.figures
        if figures is not None:
            figures[figure] = figures[figure] + 1

    def score(self, seat: int, points: int) -> None:
        self.scores = with_one(self.scores, seat, self.scores[seat] + points)

    def hand(self, seat: int | None) -> list[str]:
        return [] if seat is None or not self.hands else self.hands[seat].spell(self.names)

    def hand_sizes(self) -> list[int]:
        return [hand.size for hand in self.hands or self.empty_hands()]

    def show(self, hands: list[Hand]) -> list[list[str]]:
        """Name the cards in each of these. Before the first deal there are none."""
        return [hand.spell(self.names) for hand in hands or self.empty_hands()]

    def begin_view(self, view: View, seat: int | None) -> None:
        """Fill in what every view holds. Setting fields is much quicker than passing keywords."""
        self.look_from(seat, view)
        view.moves = self.moves
        view.over = self.over
        view.winners = self.winners.copy()
        view.scores = self.scores.copy()
        view.hand_sizes = self.hand_sizes()
        view.known = [hand.spell_known(self.names) for hand in self.hands or self.empty_hands()]

    def empty_hands(self) -> list[Hand]:
        return [Hand() for _ in range(self.players)]

    def recall(
        self, view: View, held: list[list[str]], stock: list[int], numbers: dict[str, int]
    ) -> None:
        """Take on what every view tells, filling the gaps in the ``held`` hands from ``stock``."""
        self.moves = view.moves
        self.over = view.over
        self.winners = view.winners.copy()
        self.scores = view.scores.copy()
        self.hands = []
        for seat in range(self.players):
            cards = number_all(held[seat], numbers)
            for _ in range(view.hand_sizes[seat] - len(cards)):
                cards.append(stock.pop())
            self.hands.append(hand_of(cards, number_all(view.known[seat], numbers)))

    def copy_to(self, twin: State) -> None:
        twin.hands = [hand.copy() for hand in self.hands]
        twin.due = self.due
        twin.moves = self.moves
        twin.deals = self.deals
        twin.over = self.over
        twin.ended_by_repetition = self.ended_by_repetition
        twin.winners = self.winners
        twin.scores = self.scores

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.players, self.rules), self.__getstate__()


def no_such_seat(seat: object, players: int) -> IllegalMoveError:
    return IllegalMoveError(
        "no-such-seat", f"There is no seat {quote(seat)}: the seats are 0 to {players - 1}."
    )


def other_game(move: Move, title: str) -> IllegalMoveError:
    return IllegalMoveError("other-game", f"'{move}' is a move of another game, not of {title}.")


def not_your_turn() -> IllegalMoveError:
    return IllegalMoveError("not-your-turn", say("refusal-not-your-turn"))


def wrong_shuffle(wanted: Counter[str], given: Counter[str]) -> IllegalMoveError:
    faults = [f"lacks {count} of {card}" for card, count in (wanted - given).items()][:3]
    faults += [f"has {count} too many of {card}" for card, count in (given - wanted).items()][:3]
    return IllegalMoveError(
        "wrong-shuffle",
        f"The shuffle must list the {wanted.total()} cards that are due, "
        f"but it {either(faults, 'and')}.",
    )
