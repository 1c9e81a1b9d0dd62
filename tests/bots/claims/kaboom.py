"""What is said of Kaboom."""

from collections import Counter
from functools import partial
from math import comb

from boomtable.games.kaboom.moves import CARD_NUMBERS, CARDS, NO_CARD, Play, Ready
from boomtable.games.kaboom.powers import powers_of
from tests.bots import claims
from tests.bots.claims import card, cards

claim = partial(claims.claim, "kaboom")
LATE = "Face-up cards are played when there is nothing left to draw"


def fits(view, name, top):
    return powers_of(view.rules).goes_on(CARD_NUMBERS[card(name)], CARD_NUMBERS.get(top, NO_CARD))


def reach(said, name):
    return sum(fits(said.view, name, top) for top in CARDS[:13])


def always_fits(said, name):
    return reach(said, name) == 13


def playing_from(view, seat):
    """The cards that a seat will play from, as far as they are known, and how many are not."""
    if not view.hand_sizes[seat]:
        return Counter(view.face_up[seat]), int(not view.face_up[seat])
    known = view.held()[seat]
    return Counter(known), view.hand_sizes[seat] - len(known)


def own(said):
    return playing_from(said.view, said.seat)[0]


def used(move):
    return Counter(move.text.partition(" as ")[0].split()[1:])


def kept(said):
    return own(said) - used(said.move)


def plays(said, name=None):
    found = [move for move in said.legal if isinstance(move, Play)]
    return [move for move in found if name is None or is_named(move, name)]


def is_named(move, name):
    """A wild that goes alone must not be called by the rank that it stands for."""
    return CARDS[move.rank] == card(name) if move.count else name == "wild 3"


def unseen(view):
    found = Counter(CARDS[it] for it in powers_of(view.rules).deck(len(view.scores)))
    for place in [view.pile, view.gone, *view.face_up, *view.held()]:
        found.subtract(place)
    return found


def share(said, top):
    counts = unseen(said.view)
    return sum(counts[it] for it in counts if fits(said.view, it, top)), counts.total()


def next_cards(said, move):
    """What the player who must answer a move has, and the rank to answer."""
    after = said.after(move)
    return *playing_from(said.view, after.turn), after.top


def stuck_in_100(said, move):
    if said.after(move).turn in (said.seat, None):
        return 0
    shown, hidden, top = next_cards(said, move)
    fitting, total = share(said, top)
    if any(fits(said.view, it, top) for it in shown):
        return 0
    return 100 * comb(total - fitting, hidden) / comb(total, hidden)


def face_up(said):
    assert isinstance(said.move, Ready)
    return Counter(CARDS[it] for it in said.move.cards)


def left_in_hand(said):
    return Counter(said.view.hand + said.view.face_up[said.seat]) - face_up(said)


@claim("You have (.*) to put face up")
def no_choice(said, words):
    return cards(words) == face_up(said)


@claim("These three are face up already")
def as_dealt(said):
    return face_up(said) == Counter(said.view.face_up[said.seat])


@claim(LATE + ", and the @ goes on anything")
def best_goes_up(said, name):
    return face_up(said)[card(name)] and always_fits(said, name)


@claim(LATE + ", and the @ goes on more than the @ does")
def better_goes_up(said, up, down):
    lead = reach(said, up) - reach(said, down)
    placed = face_up(said)[card(up)] and left_in_hand(said)[card(down)]
    return placed and lead > 0


@claim("Face up, (.*) can go in one turn")
def set_goes_up(said, words):
    return cards(words) <= face_up(said) and cards(words).total() > 1


@claim("Keep the @ in hand for the first piles: it goes on more than the @ does")
def better_stays(said, down, up):
    return left_in_hand(said)[card(down)] and reach(said, down) > reach(said, up)


@claim("Only face-down cards are left, and ~ would fit")
def flips(said, *figures):
    return not own(said) and figures == share(said, said.view.top)


@claim("Only face-down cards are left, and any card would fit")
def flips_safely(said):
    return not own(said) and said.view.demand == "Any card"


@claim("(Nothing that you hold fits|A chance spends none of your cards), and ~ would fit")
def chances(said, start, *figures):
    return start.startswith("A") == bool(plays(said)) and figures == share(said, said.view.top)


@claim("The pile asks for (.*), and you have none")
def stuck(said, demand):
    return demand.lower() == said.view.demand.lower() and not plays(said)


@claim("Of your face-up cards, the @ is hardest to play")
def takes_the_worst(said, name):
    return said.move.text == f"pickup {card(name)}" and all(
        reach(said, name) <= reach(said, it) for it in own(said)
    )


@claim("The @ goes with the pile")
def takes(said, name):
    return said.move.text == f"pickup {card(name)}"


@claim("The pile is # cards?, and brings you (.*), which will go on anything")
def picks_up_treasure(said, size, words):
    gained = cards(words) <= Counter(said.view.pile)
    return (
        size == len(said.view.pile) and gained and all(always_fits(said, it) for it in cards(words))
    )


@claim("The pile is # cards?, and taking it saves your @ for a bigger one")
def picks_up_to_save(said, size, name):
    return size == len(said.view.pile) and any(used(it)[card(name)] for it in plays(said))


@claim("The pile is # cards?, and only ~ would fit it")
def picks_up(said, size, *figures):
    return size == len(said.view.pile) and figures == share(said, said.view.top)


@claim("This gets rid of all that you have left")
def goes_out(said):
    return said.seat in said.after().out


@claim("(A 10|Four of a kind) clears # cards?, and you go again(?:, when even your @ will fit)?")
def clears(said, cause, size, weakest):
    after = said.after()
    cleared = not after.pile and size == len(after.gone) - len(said.view.gone)
    named = (cause == "A 10") == is_named(said.move, "10")
    return (
        cleared and named and after.turn == said.seat and (not weakest or kept(said)[card(weakest)])
    )


@claim("The @ skips your only rival, so you go again")
def skips(said, name):
    return is_named(said.move, name) and said.after().turn == said.seat


@claim("The next player can play only (.*), so must pick up # cards?")
def forces_a_pickup(said, words, size):
    game = said.game.copy()
    game.play(said.seat, said.move)
    [seat] = game.movers()
    view = game.view(seat)
    only_pickups = all(move.text.startswith("pickup") for move in game.legal(seat))
    return only_pickups and cards(words) == playing_from(view, seat)[0] and size == len(view.pile)


@claim("The @ is all that you have that fits")
def forced(said, name):
    return all(used(move)[card(name)] for move in plays(said))


@claim("This keeps your @ for later, and the pile then asks for (.*)")
def keeps(said, name, demand):
    return kept(said)[card(name)] and demand.lower() == said.after().demand.lower()


@claim("With the wild, # cards go in one turn")
def adds_a_wild(said, count):
    return said.move.wilds and used(said.move).total() == count


@claim("Play (.*) together: one left behind could cost a turn")
def plays_a_set(said, words):
    return cards(words) <= used(said.move) and cards(words).total() > 1


@claim("Keep the wild 3 for when you are stuck(?:; the @ is enough)?")
def keeps_the_wild(said, enough):
    wild = said.view.powers["3"] == "wild"
    return wild and kept(said)["3"] and (not enough or used(said.move)[card(enough)])


@claim("This fits without it")
def needs_no_wild(said):
    return not said.move.wilds and kept(said)["3"]


@claim("You need not spend every @: one that is kept can answer later")
def keeps_a_copy(said, name):
    return kept(said)[card(name)] and used(said.move)[card(name)]


@claim("The chance that the next player is stuck is #% after this, and #% after the @")
def likely_stuck(said, chance, usual, name):
    others = [stuck_in_100(said, move) for move in plays(said, name)]
    true = abs(chance - stuck_in_100(said, said.move)) <= 0.5
    return true and chance > usual and any(abs(usual - it) <= 0.5 for it in others)


@claim("Keep the @ for when you are stuck; the @ is enough")
def keeps_the_best(said, name, enough):
    return kept(said)[card(name)] and always_fits(said, name) and used(said.move)[card(enough)]


@claim("Keep the @, which goes on more piles; the @ is enough")
def keeps_the_better(said, name, enough):
    better = reach(said, name) > reach(said, enough)
    return kept(said)[card(name)] and better and used(said.move)[card(enough)]


@claim("This sheds # cards at once, and the @ only #")
def sheds_more(said, count, name, fewer):
    others = [used(move).total() for move in plays(said, name)]
    return count == used(said.move).total() > fewer and fewer in others


@claim("The next player has (.*), and would clear the pile after yours")
def denies_a_clear(said, words):
    [(name, count)] = cards(words).items()
    return any(
        next_cards(said, move)[0][name] == count and said.after(move).run + count >= 4
        for move in plays(said, name)
        if said.after(move).pile
    )


@claim("The next player has (.*), to go on the @ but not on this")
def denies(said, words, name):
    shown, _, top = next_cards(said, said.move)
    tops = {said.after(move).top for move in plays(said, name)}
    return cards(words) <= shown and all(
        not fits(said.view, it, top) and any(fits(said.view, it, other) for other in tops)
        for it in cards(words)
    )


@claim("It is harder to answer: ~ go on it, and # on the @")
def is_harder(said, few, total, many, name):
    others = [share(said, said.after(move).top)[0] for move in plays(said, name)]
    return (few, total) == share(said, said.after().top) and few < many and many in others


@claim("This keeps (.*) together, to go in one turn")
def keeps_a_set(said, words):
    return cards(words) <= kept(said) and cards(words).total() > 1


@claim("This keeps your @, which also goes on anything")
def keeps_its_equal(said, name):
    return kept(said)[card(name)] and always_fits(said, name)


@claim("As an? @, the wild leaves the pile in play")
def leaves_the_pile(said, name):
    return said.move.text.endswith(f"as {card(name)}") and said.after().pile


@claim("As a 10, the wild clears the pile, and you go again")
def clears_with_a_wild(said):
    return said.move.text.endswith("as 10") and said.after().turn == said.seat


@claim("As an? @, the wild has a chance of #% to leave the next player stuck")
def sticks_with_a_wild(said, name, chance):
    true = abs(chance - stuck_in_100(said, said.move)) <= 0.5
    return true and said.move.text.endswith(f"as {card(name)}")


@claim("Play is going round in a circle, so try something different")
def leaves_a_circle(said):
    tried = Counter(said.view.tried)
    return said.view.repeats and tried[said.move.text] < max(tried.values())


@claim("This game has run for # moves, and a change of play can break a circle")
def breaks_a_circle(said, moves):
    return moves == said.view.moves
