"""What is said of Countdown."""

from collections import Counter
from functools import partial

from boomtable.games.countdown.moves import DECK
from tests.bots import claims
from tests.bots.claims import cards

claim = partial(claims.claim, "countdown")


def discards(said):
    return said.move.text.startswith("discard")


def drawing(said):
    """The view when it is time to draw."""
    return said.after(said.move) if discards(said) else said.view


def held(view):
    return [int(card) for card in view.hand]


def on_offer(said):
    view = drawing(said)
    return int(view.piles[1 - view.covered][-1])


def draws(said, source):
    return [said.move, *said.advice.then][-1].text == f"draw {source}"


def takes(said, number):
    return draws(said, "discard") and on_offer(said) == number


def share(said, wanted):
    unseen = Counter(dict(enumerate(DECK)))
    for place in said.view.held() + said.view.piles:
        unseen.subtract(map(int, place))
    return sum(unseen[card] for card in unseen if wanted(card)), unseen.total()


def rivals(said):
    return [seat for seat in said.view.playing if seat != said.seat]


def real_hands(said):
    return [held(said.game.view(seat)) for seat in rivals(said)]


def seen_in_next_hand(said):
    playing = said.view.playing
    return said.view.known[playing[(playing.index(said.seat) + 1) % len(playing)]]


def covered(said):
    return int(said.view.piles[said.move.pile][-1])


@claim("You hold only #s, and a Blastoff cannot be beaten")
def blastoff(said, number):
    return set(held(said.view)) == {number} and said.move.text == "blastoff"


@claim("Your total is #, and nobody can have less")
def sure_call(said, total):
    return total == sum(held(said.view)) <= min(map(sum, real_hands(said)))


@claim("Your total is #, and whoever could have less still holds at least # cards?")
def call(said, total, fewest):
    lower = [hand for hand in real_hands(said) if sum(hand) < total]
    return total == sum(held(said.view)) and all(len(hand) >= fewest for hand in lower)


@claim("You could call with #, but a rival is down to # cards?, and a call that is beaten scores 0")
def no_call(said, total, fewest):
    sizes = [said.view.hand_sizes[seat] for seat in rivals(said)]
    could = any(move.text == "countdown" for move in said.legal)
    return could and total == said.view.total and fewest == min(sizes)


@claim("This leaves the (left|right) pile open")
def leaves_open(said, side):
    return not said.move.text.endswith(side)


@claim("Take the #, and you will hold only #s, ready for a Blastoff")
def takes_for_blastoff(said, number, only):
    return takes(said, number) and set(held(said.after())) == {only}


@claim("Take the #, and your total will be #, low enough to call")
def takes_to_call(said, number, total):
    return takes(said, number) and said.after().total == total <= said.view.rules.call_at


@claim("Take the #: it joins (.*), and a set goes in one turn")
def takes_a_match(said, number, words):
    return takes(said, number) and cards(words) == {str(number): held(drawing(said)).count(number)}


@claim("Take the #: ~ are higher")
def takes_a_low_card(said, number, *figures):
    return takes(said, number) and figures == share(said, lambda card: card > number)


@claim("Draw from the deck: ~ would let you call next turn")
def draws_to_call(said, *figures):
    hand, call_at = held(drawing(said)), said.view.rules.call_at
    ready = share(said, lambda card: set(hand) == {card} or sum(hand) + card <= call_at)
    return draws(said, "deck") and figures == ready


@claim("Draw from the deck: ~ match one of yours or are lower than the #")
def draws_for_better(said, count, unseen, top):
    hand = held(drawing(said))
    better = share(said, lambda card: card in hand or card < top)
    return draws(said, "deck") and top == on_offer(said) and (count, unseen) == better


@claim("The next player holds an? # that you saw, so offer no more")
def offers_nothing(said, number):
    return str(number) in seen_in_next_hand(said) and number in held(drawing(said))


@claim("This takes # off your total, and (your .*) only #")
def sheds_more(said, points, words, fewer):
    [(name, count)] = cards(words).items()
    true = said.view.total - drawing(said).total
    return points == true > fewer == int(name) * count and said.view.hand.count(name) >= count


@claim("Keep (your .*): they go in one turn, or grow toward a Blastoff")
def keeps_a_set(said, words):
    [(name, count)] = cards(words).items()
    return drawing(said).hand.count(name) == count > 1


@claim("Higher numbers go first: a low one like the # can stay when you call")
def keeps_a_low_card(said, number):
    return number in held(drawing(said)) and number <= said.view.rules.call_at


@claim("This covers the #, which would match one in the next player's hand")
def covers_a_match(said, number):
    return covered(said) == number and str(number) in seen_in_next_hand(said)


@claim("This covers the #, a low card that the next player could have taken")
def covers_a_low_card(said, number):
    return covered(said) == number < 4


@claim("This takes # off your total, and leaves # numbers?")
def sheds(said, points, numbers):
    after = drawing(said)
    return points == said.view.total - after.total and numbers == len(set(after.hand))
