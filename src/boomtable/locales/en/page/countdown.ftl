### Countdown's table, with its hints, read-outs, result and review.
### $side is one of the two discard piles. They lie the same way in every language.
### $cards are one or more cards of the same number.

# $match is what decides the game: a play-off, the points of $rounds rounds, or three wins.
countdown-goal =
    { $match ->
        [playoff] Play-off: the best score wins
        [wins] Round { $round }: first to 3 wins
       *[points] Round { $round } of { $rounds }
    }
# On the seat of a player who is not in the play-off. Up to 10 letters.
countdown-sits-out = Sits out

## The calls, which end a round

# Only spoken.
countdown-calls = Calls
# A button.
countdown-call =
    { $call ->
        [blastoff] Blastoff!
       *[countdown] Countdown!
    }
# In small type on that button: the points that it earns. "Lowest" is of the caller's total.
countdown-stakes =
    { $call ->
        [blastoff] 3 points for sure
       *[countdown] 4 if lowest, 3 if tied, 0 if beaten
    }

## The player's hand

# Only spoken.
countdown-your-hand = Your hand
# Only spoken: two or more cards.
countdown-stack = { CARDS($cards, form: "a") }
# On the corner of a stack: how many of it are chosen. Up to 6 letters.
countdown-chosen-of = { $chosen } of { $count }
# Above the sum of the hand. Up to 7 letters.
countdown-total = Total
# Above what that sum would be after the discard. Up to 7 letters.
countdown-after = After
# Above the sum at which the player may call. Up to 12 letters.
countdown-get-down-to = Get down to
# Only spoken: the − and + buttons.
countdown-one-fewer = Discard one fewer
countdown-one-more = Discard one more

## The piles

# Only spoken.
countdown-piles = Piles
# Only spoken.
countdown-deck-button = Draw from the deck, { $count } left
# Only spoken.
countdown-pile-button =
    { $side ->
       *[left] Take the { CARDS($card) } from the left pile
        [right] Take the { CARDS($card) } from the right pile
    }
# Only spoken.
countdown-empty-button =
    { $side ->
       *[left] The left pile is empty: discard here
        [right] The right pile is empty: discard here
    }
# In the place of an empty pile: words of up to 8 letters.
countdown-discard-here = Discard here
# A verb, on the card that the player will take. Up to 8 letters.
countdown-take = Take
# A verb, on the card that the discard will go on top of. Up to 8 letters.
countdown-cover = Cover
# On the deck: how many cards remain. Up to 10 letters.
countdown-cards-left = { $count } left
countdown-watching = You are watching this game.
countdown-not-your-turn = It is not your turn.
countdown-just-discarded = You have just discarded there.
countdown-discard-goes-here = Your discard will go here. Choose a card to take.

## The next step of the turn, and the buttons that play it

countdown-round-over = The round is over
countdown-now-playing = Now playing: { $name }
countdown-now-take = Now take a card
countdown-make-call = Your turn: make your call
countdown-tap-to-take = Now tap the card to take
countdown-tap-to-discard = Your turn: tap cards to discard
# Two of these stand side by side. The words in <slot> are a second, smaller line.
countdown-cover-and-draw =
    { $side ->
       *[left] Cover the { CARDS($card) }<slot>on the left, and draw</slot>
        [right] Cover the { CARDS($card) }<slot>on the right, and draw</slot>
    }
countdown-discard-and-draw =
    { COUNT($cards) ->
        [1] Discard the { CARDS($cards) }, draw
       *[other] Discard { CARDS($cards, form: "a") }, draw
    }
# Also a hint.
countdown-discard-and-take =
    { COUNT($cards) ->
        [1] Discard the { CARDS($cards) }, take the { CARDS($card) }
       *[other] Discard { CARDS($cards, form: "a") }, take the { CARDS($card) }
    }

## The end of a round

countdown-called =
    { $call ->
        [blastoff] { $name } called Blastoff!
       *[countdown] { $name } called Countdown!
    }
# Under the round's points: the player's points so far. Up to 10 letters.
countdown-in-all = { $count } in all
# Under the round's points: the rounds won, of the three needed. Up to 10 letters.
countdown-won-of-three = won { $count }/3
countdown-to-playoff = On to the play-off
countdown-next-round = Next round

## A move, in a hint or a review. These have no full stop.

countdown-move-discard-left =
    { COUNT($cards) ->
        [1] Discard the { CARDS($cards) }, covering the left pile
       *[other] Discard { CARDS($cards, form: "a") }, covering the left pile
    }
countdown-move-discard-right =
    { COUNT($cards) ->
        [1] Discard the { CARDS($cards) }, covering the right pile
       *[other] Discard { CARDS($cards, form: "a") }, covering the right pile
    }
countdown-move-discard-and-draw =
    { COUNT($cards) ->
        [1] Discard the { CARDS($cards) }, draw from the deck
       *[other] Discard { CARDS($cards, form: "a") }, draw from the deck
    }
countdown-move-call =
    { $call ->
        [blastoff] Call Blastoff
       *[countdown] Call Countdown
    }
countdown-move-draw = Draw from the deck
countdown-move-take = Take the { CARDS($card) }

## The taps that carry out a hint. "Discard" quotes the verb of countdown-discard-and-take.

countdown-tap-take-left =
    { COUNT($cards) ->
        [1] Tap your { CARDS($cards) }, then the { CARDS($card) } on the left pile, then Discard.
       *[other] Tap your { CARDS($cards, form: "plural") }, then the { CARDS($card) } on the left pile, then Discard.
    }
countdown-tap-take-right =
    { COUNT($cards) ->
        [1] Tap your { CARDS($cards) }, then the { CARDS($card) } on the right pile, then Discard.
       *[other] Tap your { CARDS($cards, form: "plural") }, then the { CARDS($card) } on the right pile, then Discard.
    }
# Quote the start of countdown-cover-and-draw, here and in the next.
countdown-tap-cover-left =
    { COUNT($cards) ->
        [1] Tap your { CARDS($cards) }, then the deck, then the button “Cover the { CARDS($card) } on the left”.
       *[other] Tap your { CARDS($cards, form: "plural") }, then the deck, then the button “Cover the { CARDS($card) } on the left”.
    }
countdown-tap-cover-right =
    { COUNT($cards) ->
        [1] Tap your { CARDS($cards) }, then the deck, then the button “Cover the { CARDS($card) } on the right”.
       *[other] Tap your { CARDS($cards, form: "plural") }, then the deck, then the button “Cover the { CARDS($card) } on the right”.
    }
countdown-tap-draw =
    { COUNT($cards) ->
        [1] Tap your { CARDS($cards) }, then the deck, then Discard.
       *[other] Tap your { CARDS($cards, form: "plural") }, then the deck, then Discard.
    }
# Quote countdown-call.
countdown-tap-call =
    { $call ->
        [blastoff] Tap Blastoff.
       *[countdown] Tap Countdown.
    }
countdown-tap-deck = Tap the deck.
countdown-tap-pile =
    { $side ->
       *[left] Tap the left pile.
        [right] Tap the right pile.
    }

## Only spoken: the read-outs

# $hand is every card that the player holds.
countdown-say-hand =
    { COUNT($hand) ->
        [0] Total { $total }: nothing.
       *[other] Total { $total }: { CARDS($hand, form: "a") }.
    }
# $left and $right are the top cards. An empty pile has none.
countdown-say-tops =
    { COUNT($left) ->
        [0] Left pile empty
       *[other] Left pile { CARDS($left) }
    }, { COUNT($right) ->
        [0] right pile empty.
       *[other] right pile { CARDS($right) }.
    }
countdown-say-deck = { $count } in the deck.
# After a player's name and a colon. $held is a number of cards.
countdown-say-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }, { $held ->
        [one] { $held } card
       *[other] { $held } cards
    }
countdown-say-wins =
    { $score ->
        [one] { $score } win
       *[other] { $score } wins
    }, { $held ->
        [one] { $held } card
       *[other] { $held } cards
    }
countdown-say-goal = { countdown-goal }.
countdown-say-draw = Draw a card.
countdown-say-your-turn = Your turn.
countdown-say-may-call =
    { $call ->
        [both] You may call Countdown or Blastoff.
        [blastoff] You may call Blastoff.
       *[countdown] You may call Countdown.
    }

## The result

countdown-won-playoff = It was a tie, and { $name } won the play-off. Its points are not added.
countdown-wins-decide = Rounds won decide the game, not points.
# The heading of a column.
countdown-rounds-won = Rounds won

## The review

# The cards left in the deck.
countdown-to-draw = { $count } to draw
# Above a discard pile.
countdown-side =
    { $side ->
       *[left] Left
        [right] Right
    }
countdown-hand-total = Hand, total { $total }
