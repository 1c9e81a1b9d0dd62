"""What is said of Boom."""

from collections import Counter
from functools import partial

from tests.bots import claims
from tests.bots.claims import card, cards

claim = partial(claims.claim, "boom")


def spent(move):
    return move.text.split()[0]


def kept(said):
    return Counter(said.view.hand) - Counter([spent(said.move)])


def booms(said):
    return "boom" in said.view.hand


def left(said):
    return len(said.view.hand) + said.view.reserve_sizes[said.seat] - 1


@claim("(Wait a moment: y|Y)ou hold no Boom, so a 1 could only set up a rival's")
def no_one(said, start):
    waits = start.startswith("Wait")
    could = any(move.number == 1 for move in said.legal)
    return not booms(said) and could and said.advice.hold == waits == (said.move.number == 1)


@claim("Wait a moment: a rival may move the count for you, and your @ is kept for your Boom")
def waits_with_a_boom(said, name):
    return said.advice.hold and booms(said) and card(name) == spent(said.move)


@claim("Wait a moment: you hold no Boom, and if a rival plays first, you keep your @")
def waits(said, name):
    return said.advice.hold and not booms(said) and card(name) == spent(said.move)


@claim("Ending the Pause keeps (.*)")
def resumes(said, words):
    return said.view.paused_by == said.seat and cards(words) == Counter(said.view.hand)


@claim("The count is 1, so a Boom scores 15")
def scores(said):
    gain = said.after().scores[said.seat] - said.view.scores[said.seat]
    return said.view.count == 1 and gain in (15, 15 + 25)


@claim("This is your last card, and going out scores 25")
def goes_out(said):
    return said.after().scores[said.seat] - said.view.scores[said.seat] == 25


@claim("A Shelter fits only on a 1 or a 2, and it forces the count up to #")
def shelters(said, number):
    return said.move.text == "shelter" and number == said.view.count + 1 <= 3


@claim("After a Pause, you can also play your @ with nobody racing you")
def pauses(said, name):
    game = said.game.copy()
    game.play(said.seat, "pause")
    return game.movers() == [said.seat] and card(name) in map(spent, game.legal(said.seat))


@claim("Nothing else that you hold fits, and a Pause gets rid of a card")
def only_a_pause(said):
    return {move.text for move in said.legal} <= {"pause", "resume"}


@claim("A count of 1 sets up your own Boom")
def sets_up(said):
    return booms(said) and said.move.number == 1


@claim("This brings the count down to #, toward your Boom")
def comes_down(said, number):
    return booms(said) and said.view.count > number == said.move.number


@claim("You hold no Boom, so take the count up to #, away from a rival's")
def goes_up(said, number):
    return not booms(said) and 0 < said.view.count < number == said.move.number


@claim("Keep the Wild, which always fits; your # is enough")
def keeps_the_wild(said, number):
    return kept(said)["wild"] and said.move.text == str(number)


@claim("On a #, you can follow with your #")
def follows(said, number, following):
    after = said.after()
    return after.count == number and following in after.wanted and kept(said)[str(following)]


@claim(r"You hold (\w+ \d)s, so one is easily spared")
def spares(said, words):
    [(name, count)] = cards(words).items()
    return name == said.move.text and said.view.hand.count(name) == count > 1


@claim("No other card of yours fits, and this leaves # cards? before you go out")
def forced(said, count):
    return set(map(spent, said.legal)) - {"resume"} == {spent(said.move)} and count == left(said)


@claim("This keeps your @, and leaves # cards? before you go out")
def keeps(said, name, count):
    return kept(said)[card(name)] and count == left(said)
