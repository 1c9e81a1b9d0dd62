### Countdown. Read countdown.md first. "Countdown" and "Blastoff" are also what a player calls out.

countdown-title = Countdown
countdown-tagline = Bring your total down, and call before the others do.
# Why a player scored what they did. It has no full stop.
countdown-outcome =
    { $outcome ->
        [blastoff] Blasted off
        [called-beaten] Called, but got beaten
        [called-tied] Called, and tied for lowest
        [called] Called, and came lowest alone
        [first] Lowest total
        [first-tied] Lowest total, tied
        [second] Second place
        [second-tied] Second place, tied
        [third] Third place
        [third-tied] Third place, tied
       *[outside] Outside the top three
    }

## News. $name is a player. The left and right piles are on those sides in every language.

countdown-news-dealt = Round { $number } was dealt.
countdown-news-playoff = { $names } began a play-off.
countdown-news-discarded =
    { $pile ->
        [left] { $name } discarded { CARDS($cards, form: "a") } on the left.
       *[right] { $name } discarded { CARDS($cards, form: "a") } on the right.
    }
countdown-news-took = { $name } took the { $number }.
countdown-news-drew = { $name } drew from the deck.
countdown-news-reshuffled = The discards were shuffled into a new deck.
countdown-news-blastoff = { $name } called Blastoff with { CARDS($cards, form: "a") }!
countdown-news-countdown = { $name } called Countdown with a total of { $total }!
countdown-news-held =
    { $points ->
        [one] { $name } held { EACH($cards) } (total { $total }) and scored { $points } point. { countdown-outcome }.
       *[other] { $name } held { EACH($cards) } (total { $total }) and scored { $points } points. { countdown-outcome }.
    }
countdown-news-held-blastoff = { $name } held { CARDS($cards, form: "a") } and scored { $points } points. { countdown-outcome }.
# One item of the list $scorers, in the next two.
countdown-news-scorer =
    { $points ->
        [one] { $name } scored { $points } point
       *[other] { $name } scored { $points } points
    }
countdown-news-scores = { $scorers }.
countdown-news-beaten = The call was beaten. { $scorers }.

## Why a move is not allowed

countdown-refusal-must-draw = You have discarded, so now draw a card.
countdown-refusal-must-discard = Discard before you draw.
countdown-refusal-not-held = You do not have { CARDS($cards, form: "a") }.
countdown-refusal-whole-hand = Keep a card, or call Blastoff instead.
countdown-refusal-empty-pile =
    { $pile ->
        [left] The left pile is empty: discard there.
       *[right] The right pile is empty: discard there.
    }
countdown-refusal-too-high = You need a total of { $most } or less, and yours is { $total }.
countdown-refusal-mixed = For Blastoff, your cards must all be one number.

## Why a hint is good. $number is a card. $then is a whole sentence about the card to take next.

countdown-why-blastoff = You hold only { CARDS($card, form: "plural") }, and a Blastoff cannot be beaten.
countdown-why-call-safe = Your total is { $total }, and nobody can have less.
countdown-why-call =
    { $count ->
        [one] Your total is { $total }, and whoever could have less still holds at least { $count } card.
       *[other] Your total is { $total }, and whoever could have less still holds at least { $count } cards.
    }
countdown-why-take-for-blastoff = Take the { $number }, and you will hold only { $number }s, ready for a Blastoff.
countdown-why-take-to-call = Take the { $number }, and your total will be { $total }, low enough to call.
countdown-why-take-for-set = Take the { $number }: it joins { CARDS($cards, form: "your") }, and a set goes in one turn.
countdown-why-take-low = Take the { $number }: { $count } of the { $unseen } cards that you have not seen are higher.
countdown-why-draw-to-call = Draw from the deck: { $count } of the { $unseen } cards that you have not seen would let you call next turn.
countdown-why-draw = Draw from the deck: { $count } of the { $unseen } cards that you have not seen match one of yours or are lower than the { $number }.
countdown-why-leaves-open =
    { $pile ->
        [left] This leaves the left pile open. { $then }
       *[right] This leaves the right pile open. { $then }
    }
countdown-why-no-call =
    { $count ->
        [one] You could call with { $total }, but a rival is down to { $count } card, and a call that is beaten scores 0.
       *[other] You could call with { $total }, but a rival is down to { $count } cards, and a call that is beaten scores 0.
    }
countdown-why-offer-no-more = The next player holds { CARDS($card, form: "a") } that you saw, so offer no more.
countdown-why-takes-more = This takes { $points } off your total, and { CARDS($cards, form: "your") } only { $less }.
countdown-why-keep-set = Keep { CARDS($cards, form: "your") }: they go in one turn, or grow toward a Blastoff.
countdown-why-high-first = Higher numbers go first: a low one like the { $number } can stay when you call.
countdown-why-covers-match = This covers the { $number }, which would match one in the next player's hand.
countdown-why-covers-low = This covers the { $number }, a low card that the next player could have taken.
# $count is how many different numbers stay in the hand.
countdown-why-takes-off =
    { $count ->
        [one] This takes { $points } off your total, and leaves { $count } number.
       *[other] This takes { $points } off your total, and leaves { $count } numbers.
    }
countdown-why-takes-off-then = { countdown-why-takes-off } { $then }

## House rules

countdown-rule-rounds = Rounds
countdown-rule-rounds-help = Play this many rounds and decide on points. Otherwise 2 or 3 players race to win three, 4 to 6 play five, and 7 or 8 play three.
countdown-rule-call-at = Call at
countdown-rule-call-at-help = The highest total that may call Countdown.
# The name of a set of house rules.
countdown-preset-one-round = One round

## The lesson, for a child. Pip is the other player. Keep each line short. "Discard", "Cover the 8", "Countdown" and "Blastoff" are buttons.

countdown-lesson-tens = You want a low total, so tap your 10s to drop them all.
countdown-lesson-take = You always take one card back: tap the 0.
countdown-lesson-other-pile = The 10s go on the other pile, or they would cover your 0: tap Discard.
countdown-lesson-nines = Cards with the same number go together: tap your 9s.
countdown-lesson-deck = Both piles are high, so tap the deck for a surprise card.
countdown-lesson-either-pile = Your 9s may go on either pile: tap Cover the 8.
countdown-lesson-call = Your total is 5 or less, so you may tap Countdown!
countdown-lesson-lowest = You called and were lowest: 4 points! Second place gets 2.
countdown-lesson-beaten = If Pip had been lower, your call would have scored 0.
countdown-lesson-new-game = A new game, and a new trick: tap your 9s.
countdown-lesson-sixes = Tap the 6 on the pile, to hold nothing but 6s.
countdown-lesson-discard = Now tap Discard.
countdown-lesson-blastoff = All your cards are one number, so tap Blastoff!
countdown-lesson-three-points = A Blastoff always scores 3, whatever your total.
countdown-lesson-recap-turn = Drop cards of one number, then take one card.
countdown-lesson-recap-countdown = Countdown: 4 if lowest, 3 if tied, 0 if beaten.
countdown-lesson-recap-blastoff = Blastoff: all one number, for 3 points.
countdown-lesson-recap-match = Most points takes the round. With 2 or 3 players, three rounds win.

## The score pad. The first two are small buttons.

countdown-pad-countdown = Countdown
countdown-pad-blastoff = Blastoff
countdown-pad-round = Round { $number }
countdown-pad-playoff = Play-off
countdown-pad-won-in-playoff = Won in a play-off
countdown-pad-playoff-between = Play-off: { $names }
countdown-pad-first-to = Round { $number }: first to { $wins } wins
countdown-pad-round-of = Round { $number } of { $rounds }
countdown-pad-must-be-playoff = This has to be a play-off between { $names }.
countdown-pad-needs-everyone = Round { $number } is no play-off, so it needs everyone's total.
countdown-pad-not-in-playoff = { $name } is not in this play-off, so cannot call.
countdown-pad-impossible-total = { $name } cannot hold { $total }: no hand totals more than { $most }.
countdown-pad-cannot-call = { $name } cannot call Countdown with { $total }: it takes a total of { $most } or less.
