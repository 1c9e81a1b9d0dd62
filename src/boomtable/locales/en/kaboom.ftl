### Kaboom. Read kaboom.md first. To "clear" the pile is to send it out of the game.

kaboom-title = Kaboom
kaboom-tagline = Beat the pile or pick it up. First out of cards wins.
# What the pile asks for, on a small sign. "Another" is always of a 2 or a 3.
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) } or higher
        [lower] { CARDS($card) } or lower
        [another] Another { CARDS($card) }
       *[any] Any card
    }

## News. $name is a player.

kaboom-news-dealt = The cards were dealt. Choose three to lie face up.
kaboom-news-ready = { $name } put { EACH($cards) } face up.
kaboom-news-opened = { $name } held the lowest card, and went first.
kaboom-news-played = { $name } played { CARDS($cards, form: "a") }.
# $wilds are wild 3s, and $card is what they stand for.
kaboom-news-played-wilds =
    { COUNT($wilds) ->
        [one] { $name } played { CARDS($wilds, form: "a") } as { CARDS($card, form: "a") }.
       *[other] { $name } played { CARDS($wilds, form: "a") } as { CARDS($card, form: "plural") }.
    }
kaboom-news-flipped = { $name } flipped { CARDS($card, form: "a") }.
kaboom-news-chanced = { $name } took a chance, and turned over { CARDS($card, form: "a") }.
kaboom-news-picked-up =
    { $count ->
        [one] { $name } picked up { $count } card.
       *[other] { $name } picked up { $count } cards.
    }
kaboom-news-picked-up-with =
    { $count ->
        [one] { $name } picked up { $count } card and a face-up { CARDS($card) }.
       *[other] { $name } picked up { $count } cards and a face-up { CARDS($card) }.
    }
kaboom-news-ten-cleared =
    { $count ->
        [one] Kaboom! The 10 cleared { $count } card.
       *[other] Kaboom! The 10 cleared { $count } cards.
    }
kaboom-news-four-cleared = Kaboom! Four { CARDS($card, form: "plural") } cleared { $count } cards.
kaboom-news-circle-won = The same position came round five times, so the game ended, and the first player out won.
kaboom-news-skipped = { $name } missed a turn.
kaboom-news-reversed = { $name } turned play round.
kaboom-news-left-holding =
    { $count ->
        [one] { $name } got left holding { $count } card.
       *[other] { $name } got left holding { $count } cards.
    }
kaboom-news-out = { $name } ran out of cards.

## Why a move is not allowed

kaboom-refusal-need =
    { $asks ->
        [lower] You need { CARDS($card, form: "a") } or lower.
        [another] You need another { CARDS($card) }.
       *[higher] You need { CARDS($card, form: "a") } or higher.
    }
kaboom-refusal-own-six = Choose three of your own six cards.
kaboom-refusal-swap-done = You have already chosen your face-up cards.
kaboom-refusal-swapping = Everyone must choose their face-up cards first.
kaboom-refusal-flipped = That card has been flipped already.
kaboom-refusal-not-blind = Play your hand and your face-up cards first.
kaboom-refusal-blind = You have only face-down cards: flip one.
kaboom-refusal-not-wild = 3s are not wild here: play them by themselves.
kaboom-refusal-wild-joker = A wild 3 cannot be a joker.
kaboom-refusal-wild-unnamed = Say which rank your wild 3 stands for.
kaboom-refusal-wild-first = Play the wild 3 that you turned over, by itself.
kaboom-refusal-not-in-hand = You do not have { CARDS($cards, form: "a") } in your hand.
kaboom-refusal-not-face-up = You do not have { CARDS($cards, form: "a") } face up.
kaboom-refusal-no-chances = The house rules do not let you take a chance.
kaboom-refusal-no-draw-pile = The draw pile has run out.
kaboom-refusal-empty-pile = Any card fits an empty pile, so play one of your own.
kaboom-refusal-no-pile = There is no pile to pick up.
kaboom-refusal-must-flip = You can flip a card, so you may not pick up.
kaboom-refusal-must-play = You can play, so you may not pick up.
kaboom-refusal-take-one = Choose a face-up card to take with the pile.
kaboom-refusal-pile-only = Pick up the pile by itself.

## Why a hint is good. $card is the card of the hint, and $other that of the next best move.
## $fit of the $unseen cards that the player has not seen would go on the pile.

kaboom-why-already-up = These three are face up already.
kaboom-why-circle = This game has run for { $moves } moves, and a change of play can break a circle.
kaboom-why-flip-anything = Only face-down cards are left, and any card would fit.
kaboom-why-flip = Only face-down cards are left, and { $fit } of the { $unseen } cards that you have not seen would fit.
kaboom-why-chance-stuck = Nothing that you hold fits, and { $fit } of the { $unseen } cards that you have not seen would fit.
kaboom-why-chance = A chance spends none of your cards, and { $fit } of the { $unseen } cards that you have not seen would fit.
kaboom-why-swap = You have { CARDS($cards, form: "a") } to put face up.
kaboom-why-swap-anything = Face-up cards are played when there is nothing left to draw, and the { CARDS($card) } goes on anything.
kaboom-why-swap-more = Face-up cards are played when there is nothing left to draw, and the { CARDS($card) } goes on more than the { CARDS($other) } does.
kaboom-why-swap-set = Face up, { CARDS($cards, form: "your") } can go in one turn.
kaboom-why-swap-keep = Keep the { CARDS($other) } in hand for the first piles: it goes on more than the { CARDS($card) } does.
kaboom-why-stuck =
    { $asks ->
        [lower] The pile asks for { CARDS($top) } or lower, and you have none.
        [another] The pile asks for another { CARDS($top) }, and you have none.
       *[higher] The pile asks for { CARDS($top) } or higher, and you have none.
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck } Of your face-up cards, the { CARDS($card) } is hardest to play.
kaboom-why-stuck-with = { kaboom-why-stuck } The { CARDS($card) } goes with the pile.
kaboom-why-pile-brings =
    { $count ->
        [one] The pile is { $count } card, and brings you { CARDS($cards, form: "a") }, which will go on anything.
       *[other] The pile is { $count } cards, and brings you { CARDS($cards, form: "a") }, which will go on anything.
    }
kaboom-why-pile-saves =
    { $count ->
        [one] The pile is { $count } card, and taking it saves { CARDS($other, form: "your") } for a bigger one.
       *[other] The pile is { $count } cards, and taking it saves { CARDS($other, form: "your") } for a bigger one.
    }
kaboom-why-pile-hard =
    { $count ->
        [one] The pile is { $count } card, and only { $fit } of the { $unseen } cards that you have not seen would fit it.
       *[other] The pile is { $count } cards, and only { $fit } of the { $unseen } cards that you have not seen would fit it.
    }
kaboom-why-last = This gets rid of all that you have left.
kaboom-why-ten =
    { $count ->
        [one] A 10 clears { $count } card, and you go again.
       *[other] A 10 clears { $count } cards, and you go again.
    }
kaboom-why-ten-then =
    { $count ->
        [one] A 10 clears { $count } card, and you go again, when even { CARDS($weakest, form: "your") } will fit.
       *[other] A 10 clears { $count } cards, and you go again, when even { CARDS($weakest, form: "your") } will fit.
    }
kaboom-why-four = Four of a kind clears { $count } cards, and you go again.
kaboom-why-four-then = Four of a kind clears { $count } cards, and you go again, when even { CARDS($weakest, form: "your") } will fit.
kaboom-why-skip = The { CARDS($card) } skips your only rival, so you go again.
kaboom-why-trap =
    { $count ->
        [one] The next player can play only { CARDS($cards, form: "a") }, so must pick up { $count } card.
       *[other] The next player can play only { CARDS($cards, form: "a") }, so must pick up { $count } cards.
    }
kaboom-why-only-fit = The { CARDS($card) } is all that you have that fits.
kaboom-why-keeps =
    { $asks ->
        [higher] This keeps { CARDS($other, form: "your") } for later, and the pile then asks for { CARDS($top) } or higher.
        [lower] This keeps { CARDS($other, form: "your") } for later, and the pile then asks for { CARDS($top) } or lower.
        [another] This keeps { CARDS($other, form: "your") } for later, and the pile then asks for another { CARDS($top) }.
       *[any] This keeps { CARDS($other, form: "your") } for later, and the pile then asks for any card.
    }
kaboom-why-with-wild = With the wild, { $count } cards go in one turn.
kaboom-why-together = Play { CARDS($cards, form: "a") } together: one left behind could cost a turn.
kaboom-why-without-wild = Keep the wild 3 for when you are stuck. This fits without it.
kaboom-why-not-every = You need not spend every { CARDS($card) }: one that is kept can answer later.
kaboom-why-stuck-chance = The chance that the next player is stuck is { $percent }% after this, and { $usual }% after the { CARDS($other) }.
kaboom-why-keep-for-stuck = Keep the { CARDS($other) } for when you are stuck; the { CARDS($card) } is enough.
kaboom-why-keep-stronger = Keep the { CARDS($other) }, which goes on more piles; the { CARDS($card) } is enough.
kaboom-why-sheds = This sheds { $count } cards at once, and the { CARDS($other) } only { $fewer }.
kaboom-why-would-clear = The next player has { CARDS($cards, form: "a") }, and would clear the pile after yours.
kaboom-why-denies = The next player has { CARDS($cards, form: "a") }, to go on the { CARDS($other) } but not on this.
kaboom-why-harder = It is harder to answer: { $fit } of the { $unseen } cards that you have not seen go on it, and { $more } on the { CARDS($other) }.
kaboom-why-keeps-set = This keeps { CARDS($cards, form: "your") } together, to go in one turn.
kaboom-why-keeps-anywhere = This keeps { CARDS($other, form: "your") }, which also goes on anything.
kaboom-why-wild-as = As { CARDS($card, form: "a") }, the wild leaves the pile in play.
kaboom-why-wild-ten = As a 10, the wild clears the pile, and you go again.
kaboom-why-wild-stuck = As { CARDS($card, form: "a") }, the wild has a chance of { $percent }% to leave the next player stuck.

## House rules. A label is a word or two, and a meaning is a sentence about it.

kaboom-rule-power =
    { $card ->
        [2] Twos
        [3] Threes
        [4] Fours
        [5] Fives
        [6] Sixes
        [7] Sevens
        [8] Eights
        [9] Nines
        [10] Tens
       *[picture] { CARDS($card, form: "plural") }
    }
kaboom-rule-power-help = What { kaboom-rule-power } do.
kaboom-rule-power-label =
    { $option ->
        [wild] Wild
        [high] High
        [mirror] Mirror
        [reset] Reset
        [low] Low
        [skip] Skip
        [reverse] Reverse
        [anywhere] Anywhere
        [in-order] In order
        [none] None
       *[plain] Plain
    }
# "It" is the card.
kaboom-rule-power-meaning =
    { $option ->
        [wild] It stands for any rank that could be played.
        [high] It is the highest card.
        [mirror] It is see-through. It goes on anything, and the card beneath is answered.
        [reset] It goes on anything, and anything goes on it.
        [low] The next card must be the same or lower.
        [skip] The next player misses a turn.
        [reverse]
            { $card ->
                [joker] It is a mirror that also turns play round.
               *[ranked] Play turns round, and goes the other way.
            }
        [anywhere] It goes on anything, and clears the pile.
        [in-order] It clears the pile, but must fit as an ordinary card would.
        [none] The deck has no jokers.
       *[plain] It is an ordinary card.
    }
# $rule and 'wild' are spelled as in a link.
kaboom-rule-not-wild = The house rule { $rule } cannot be 'wild'. Only threes can be.
kaboom-rule-quads = Four of a kind
kaboom-rule-quads-help = Where four or more of one rank may go, when they are played at once.
kaboom-rule-quads-label =
    { $option ->
        [anywhere] Anywhere
       *[in-order] In order
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] On anything.
       *[in-order] Only where that rank fits.
    }
kaboom-rule-opener = Who begins
kaboom-rule-opener-help = Who plays first after the swap.
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] Lowest card
       *[first-seat] First seat
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] Whoever holds the lowest card, not counting those that go on anything.
       *[first-seat] The first seat.
    }
kaboom-rule-chance = Taking a chance
kaboom-rule-chance-help = Whether you may turn over the top of the draw pile in place of playing.
kaboom-rule-chance-label =
    { $option ->
        [allowed] Allowed
       *[never] Never
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] You may. If it does not fit, you take it and the pile.
       *[never] You may not.
    }
kaboom-rule-pickup = Picking up
kaboom-rule-pickup-help = When you may take the pile.
kaboom-rule-pickup-label =
    { $option ->
        [any-time] Any time
       *[forced] Forced
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] On any turn, even if you could play.
       *[forced] Only when you cannot play.
    }
kaboom-rule-face-up = Face-up cards
kaboom-rule-face-up-help = What happens to them when you pick up with an empty hand.
kaboom-rule-face-up-label =
    { $option ->
        [take-one] Take one
       *[stay] Stay
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] You take one of them with the pile.
       *[stay] They stay on the table.
    }
kaboom-rule-ending = Ending
kaboom-rule-ending-help = When the game stops.
kaboom-rule-ending-label =
    { $option ->
        [last-left] Last left
       *[first-out] First out
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] When one player is left. Going out scores 1 for each player still in.
       *[first-out] As soon as one player is out.
    }
# Names for sets of house rules. Palace is the folk game that Kaboom comes from.
kaboom-preset-palace = Palace
kaboom-preset-plain-palace = Plain Palace

## The lesson, for a child. Pip is the other player. Keep each line short. "Ready", "Play" and "Pick up" are buttons.
## Cards are drawn with the letters J, Q, K and A in every language, and the first face-down card is the left one.

kaboom-lesson-swap-low = First, swap a low card off the table: tap the 4.
kaboom-lesson-swap-high = Save a high card for later: tap the King in your hand.
kaboom-lesson-ready = Three Kings for later! Tap Ready.
kaboom-lesson-goal = Get rid of all your cards to win: tap your 4.
kaboom-lesson-play = Now tap Play.
kaboom-lesson-twin = Play equal or higher: tap a 7, and its twin comes too.
kaboom-lesson-four = That makes four 7s in a row: tap Play!
kaboom-lesson-again = Four of a kind cleared the pile, so go again: tap your 2.
kaboom-lesson-two = A 2 is the highest card, above an Ace: tap Play.
kaboom-lesson-ten = Pip matched it, but a 10 goes on anything: tap your 10.
kaboom-lesson-ten-clears = A 10 clears the pile too: tap Play.
kaboom-lesson-wild = Go again! A 3 is wild, so tap your 3.
kaboom-lesson-name-wild = It can be any card that fits: tap Q for Queen.
kaboom-lesson-pick-up = Nothing you hold fits on an Ace, so tap Pick up.
kaboom-lesson-face-up = Later, with no hand left, you play face-up cards: tap a King.
kaboom-lesson-all-three = Tap Play to put down all three.
kaboom-lesson-face-down = Face-down cards come last. Too low means picking up: flip the first.
kaboom-lesson-lucky = Lucky, a 10! Any card fits an empty pile: flip the left one.
kaboom-lesson-last = Pip had to pick up, so flip your last card to win!
kaboom-lesson-recap-turn = Play equal or higher, or pick up the pile.
kaboom-lesson-recap-powers = 2 is highest, 3 is wild. A 10 or four of a kind clears.
kaboom-lesson-recap-order = Hand, then face up, then face down. First out wins.

## The score pad

# A small button, for the player who first ran out of cards.
kaboom-pad-first-out = First out
kaboom-pad-game = Game { $number }
kaboom-pad-goal = Game { $number }: first out wins
