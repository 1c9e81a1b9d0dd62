### Kaboom's table, with its hints, read-outs, result and review.
### A message that quotes kaboom-demand gets its $asks and $card, so it can word the demand afresh.

# A card's power, printed on it in capitals: up to 8 letters.
# "in-order" clears the pile, but only where the card fits.
kaboom-mark =
    { $power ->
       *[wild] Wild
        [mirror] Mirror
        [reset] Reset
        [low] Low
        [skip] Skip
        [reverse] Reverse
        [clear] Clears
        [in-order] In order
    }

## The middle of the table. The column of headings and notes is about 12 letters wide, and wraps.

# The opening, in which players swap cards between their hands and their face-up rows.
kaboom-the-swap = The swap
# They turned over the top of the draw pile, and nobody knows yet whether it fits.
kaboom-chanced = { $name } chanced…
# They turned over one of their face-down cards.
kaboom-flipped = { $name } flipped…
# The pile is about to blow up.
kaboom-stand-back = Stand back!
kaboom-game-over = Game over
# To the player who cleared the pile.
kaboom-go-again = Go again!
# Somebody else cleared the pile, and plays again.
kaboom-another-go = Another go!
kaboom-late-players = Not ready: { $names }
# For four or more.
kaboom-late-count = Not ready: { $count } players
# $card is the rank that the wild 3 on the pile stands for.
kaboom-wild-is = Wild 3 is { CARDS($card, form: "a") }
# $mirror is the card on top, which copies the $card under it.
kaboom-mirrors = { CARDS($mirror) } mirrors { CARDS($card, form: "a") }
# Four of a rank in a row clear the pile.
kaboom-one-more-clears = One more { CARDS($card) } clears
kaboom-two-more-clear = Two more { CARDS($card, form: "plural") } clear
# The cards left in the draw pile. Up to 12 letters.
kaboom-to-draw = { $count } to draw
# Under the pile. The words in <slot> are only spoken.
kaboom-pile-size =
    { $count ->
        [one] <slot>The pile has</slot> { $count } card
       *[other] <slot>The pile has</slot> { $count } cards
    }
# Only spoken.
kaboom-top-of-pile = Top of the pile
# On the explosion, as the pile is cleared.
kaboom-blast = Kaboom!
# The way that play goes round.
kaboom-clockwise = Clockwise
kaboom-reversed = Reversed

## The seats

# They have got rid of all their cards. $place is from 1 to 8. Up to 9 letters.
kaboom-out-in-place =
    { $place ->
        [1] Out 1st
        [2] Out 2nd
        [3] Out 3rd
       *[other] Out { $place }th
    }
# Of a player, who has or has not finished swapping.
kaboom-is-ready = Ready
kaboom-is-not-ready = Not ready
kaboom-cards-in-hand =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }
# Stamped on a player who misses a turn. Up to 10 letters.
kaboom-skipped = Skipped
# Only spoken. $list names the $up cards that lie face up, and $down is how many lie face down.
kaboom-table-cards =
    { $up ->
        [0] Face up: none. Face down: { $down }
       *[other] Face up: { $list }. Face down: { $down }
    }

## The player's own place. A heading has room for about 25 letters.

# Only spoken.
kaboom-your-cards = Your cards
kaboom-choose-face-up = Choose your face-up cards
kaboom-your-turn = Your turn
# It is their turn.
kaboom-playing = Playing: { $name }
kaboom-how-to-swap = Tap one in each row to swap them
kaboom-you-were-skipped = You were skipped
kaboom-you-flipped-wild = You flipped a wild 3
kaboom-now-face-up = Now your face-up cards
kaboom-now-face-down = Now your face-down cards
kaboom-no-cards-left = You have no cards left

## The swap

# The name of a row of cards: words of up to 8 letters.
kaboom-face-up = Face up
# Under kaboom-face-up.
kaboom-for-later = for later
# The name of a row of cards: words of up to 8 letters.
kaboom-in-hand = In hand
# Under kaboom-in-hand.
kaboom-to-play-first = to play first
# A button, which puts the best cards face up.
kaboom-suggest = Suggest
kaboom-best-already = Your best three are face up already.
# A button, which ends the swap.
kaboom-ready = Ready

## Choosing cards

# Only spoken.
kaboom-cards-to-play = Cards to play
# Only spoken. $label names a card and any power, as in "3, Wild", and $count is 2 or more.
kaboom-stack = { $label }, { $count } cards
# The same, with $taken of them chosen.
kaboom-stack-taken = { $label }, { $taken } of { $count } cards
# Only spoken. $slot is its place: 1, 2 or 3.
kaboom-flip-slot = Flip face-down card { $slot }
# Above a button for each rank.
kaboom-wild-stands-for = Your wild stands for…
# Only spoken: one of those buttons.
kaboom-as-rank = As { CARDS($card, form: "a") }
# Only spoken: the − and + buttons, which change how many cards are chosen.
kaboom-one-fewer = One fewer
kaboom-one-more = One more
kaboom-misfit = That does not fit. { kaboom-demand } does.
kaboom-first-tap-face-up = First tap the face-up card that goes with the pile.
# A button, and a verb: risk playing the top of the draw pile unseen. Up to 9 letters.
kaboom-chance = Chance
# That button's spoken name, which must contain its label.
kaboom-chance-spoken = Chance the top of the draw pile

## The main button, which says what a tap will do, or why it will do nothing

kaboom-play = Play { CARDS($cards, form: "a") }
# $ranks are the cards that the $wilds stand for.
kaboom-play-as = Play { CARDS($wilds, form: "a") } as { CARDS($ranks, form: "a") }
# $count is the size of the pile. It is also on a small button: words of up to 9 letters.
kaboom-pick-up = Pick up { $count }
# $card is a face-up card that goes with the pile.
kaboom-pick-up-with = Pick up { $count } and { CARDS($card, form: "a") }
kaboom-choose-card = Choose a card
kaboom-choose-rank = Choose a rank
kaboom-choose-to-take = Choose a card to take
# While a face-down card is being turned over.
kaboom-will-it-fit = Will it fit?
kaboom-all-done = All done
kaboom-wait = Wait for your turn
kaboom-tap-to-flip = Tap a card to flip it
# This rank can be played only as four of a kind.
kaboom-takes-four = It takes four to fit
kaboom-does-not-fit = That does not fit

## A move, in a hint or a review. These have no full stop. Plays use kaboom-play and kaboom-play-as.

kaboom-move-chance = Take a chance on the draw pile
kaboom-move-pick-up = Pick up the pile of { $count }
kaboom-move-pick-up-with = Pick up the pile of { $count } and a face-up { CARDS($card) }
# Cards lie the same way in every language, so left is always left.
kaboom-move-flip =
    { $place ->
        [left] Flip the left face-down card
        [middle] Flip the middle face-down card
        [right] Flip the right face-down card
       *[last] Flip the last face-down card
    }
kaboom-move-ready = Put { EACH($cards) } face up

## The taps that carry out a hint

kaboom-tap-card = Tap { CARDS($card, form: "a") }.
kaboom-tap-another-three = Tap another 3.
# $sign is + or −, as on the button.
kaboom-tap-sign =
    { $count ->
        [1] Tap { $sign } once.
       *[other] Tap { $sign } { $count } times.
    }
# A round button. $rank is as it is printed there, such as 7 or Q.
kaboom-tap-rank = Tap the round { $rank }.
kaboom-tap-that-card = Tap that card.
# Quote the verb of kaboom-play.
kaboom-tap-play = Tap Play.
# Quote kaboom-chance.
kaboom-tap-chance = Tap Chance.
# Quote the verb of kaboom-pick-up.
kaboom-tap-pick-up = Tap Pick up.
# Quote kaboom-face-up and kaboom-ready.
kaboom-tap-ready = Swap until those are the Face up row. Tap Ready.

## Only spoken: the read-outs. $up are the face-up cards, and $down is how many lie face down.

kaboom-say-hand =
    { COUNT($cards) ->
        [0] In hand: nothing.
       *[other] In hand: { CARDS($cards, form: "a") }.
    }
kaboom-say-table =
    { COUNT($up) ->
        [0] On the table: nothing face up, { $down } face down.
       *[other] On the table: { CARDS($up, form: "a") } face up, { $down } face down.
    }
kaboom-say-demand = { kaboom-demand }.
kaboom-say-pile =
    { $count ->
        [0] The pile is empty.
        [one] { $count } card in the pile.
       *[other] { $count } cards in the pile.
    }
# Cards of one rank on top of the pile.
kaboom-say-run = A run of { CARDS($cards, form: "a") }.
kaboom-say-to-draw = { $count } to draw.
kaboom-say-reversed = Play is reversed.
# After a player's name and a colon. They have got rid of all their cards.
kaboom-say-out = out
# After a player's name and a colon. $held is a number of cards.
kaboom-say-standing =
    { COUNT($up) ->
        [0] { $held } in hand; nothing face up, { $down } face down
       *[other] { $held } in hand; { CARDS($up, form: "a") } face up, { $down } face down
    }
# Quote kaboom-ready.
kaboom-say-swap = Swap any cards, then press Ready.
# The player must choose the rank that it stands for.
kaboom-say-name-wild = Name your wild 3: { kaboom-demand }.
kaboom-say-your-turn = Your turn: { kaboom-demand }.
kaboom-say-flip = Flip a card.
kaboom-say-pick-up = Nothing fits, so pick up.
kaboom-say-pick-up-or-chance = Nothing fits: pick up, or take a chance.
kaboom-say-choose-face-up = Choose a face-up card to go with the pile.

## The result

kaboom-went-out = { $name } went out first.
# $loser is a name too.
kaboom-went-out-and-left =
    { WHO($loser) ->
        [you] { $name } went out first, and you were left holding cards.
       *[other] { $name } went out first, and { $loser } was left holding cards.
    }
kaboom-won-in =
    { $count ->
        [one] Won in { $count } move
       *[other] Won in { $count } moves
    }
kaboom-lost-after =
    { $count ->
        [one] Lost after { $count } move
       *[other] Lost after { $count } moves
    }

## The review

kaboom-to-draw-reversed = { $count } to draw, play reversed
# Of a player who has got rid of all their cards.
kaboom-out = Out
# The names of rows of cards.
kaboom-hand = Hand
kaboom-face-down = Face down
