### Boom's table, what it says to a screen reader, and its review.
### "The count" is the number on the bomb. Boom, Wild, Pause and Shelter are cards.

## Moves and hints. A move has no full stop, because other messages quote it.

boom-move-resume = End the Pause
boom-move-play = Play { CARDS($card, form: "a") }
# A Wild stands in for the number.
boom-move-play-as = Play { CARDS($card, form: "a") } as { $number }
# It quotes boom-resume.
boom-tap-resume = Tap Resume.
boom-tap-card = Tap { CARDS($card, form: "your") }.
boom-tap-top = Tap the top half of your Wild.
boom-tap-bottom = Tap the bottom half of your Wild.
# A round button with a number on it. It quotes boom-wild-as.
boom-tap-round = Tap the round { $number } beside “Wild as”.

## The line above the hand. It is read in a hurry: about 30 letters.

boom-game-over = Game over
boom-get-ready = Get ready…
# "The lead" is the card that starts the next count.
boom-lead = Boom! The lead is { CARDS($card, form: "a") }
boom-scored-and-lead = { $name } +{ $points }! The lead is { CARDS($card, form: "a") }
# A "hand" is here one deal of the match.
boom-hand-over = The hand is over
# In these four, $cards are the one or two numbers that fit, unless $wants is "any".
boom-call-play =
    { $wants ->
        [any] Play any number
       *[these] Play { ANY($cards, form: "a") }
    }
boom-call-pause =
    { $wants ->
        [any] Your Pause: play any number
       *[these] Your Pause: play { ANY($cards, form: "a") }
    }
boom-call-sheltered =
    { $wants ->
        [any] Sheltered: play any number
       *[these] Sheltered: play { ANY($cards, form: "a") }
    }
# "Boom it" is to play a Boom card.
boom-call-boom =
    { $wants ->
        [any] Boom it, or play any number
       *[these] Boom it, or play { ANY($cards, form: "a") }
    }
# They played a Pause, so only they may play next.
boom-paused-to-play = { $name } paused, to play next
boom-nudge = You can play! Tap a lit card
# Whose card wins if several are chosen at once.
boom-priority = Priority: { $name }
# A button that ends a Pause. About 10 letters, like the next two.
boom-resume = Resume
# A button: play no card this time.
boom-pass = Pass
# The same button, once it has been pressed.
boom-passed = Passed
# It stands before a row of buttons, 1 to 5.
boom-wild-as = Wild as
# Only spoken, like the next.
boom-wild-as-any = Play your Wild as any number
boom-wild-as-number = Wild as { $number }

## The hand and the table.

# Across the middle of a Wild card. At most 7 letters.
boom-wild-band = WILD
# In the explosion. At most 6 letters.
boom-blast = BOOM!
boom-too-late = Just too late
boom-had-priority = { $name } had priority
boom-played-quicker = { $name } played quicker
# The cards left in the player's reserve. The number has a line of its own, above about 9 letters.
boom-to-draw = <b>{ $count }</b> to draw
# A switch, and a noun. At most 8 letters.
boom-assist = Assist
boom-assist-help = Light up the cards that can be played

## Only spoken.

boom-your-hand = Your hand
# One end of a screen that two people share.
boom-side = { $name }’s side
# A slot is one of the hand's five places. $holds is a card's name, or boom-wild-half.
boom-slot = Slot { $slot }: { $holds }
boom-slot-playable = Slot { $slot }: { $holds }, playable
# Half of a Wild, which takes the count up or down to $number. That is 0 if it cannot be played so.
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] Wild up
               *[other] Wild up to { $number }
            }
       *[down]
            { $number ->
                [0] Wild down
               *[other] Wild down to { $number }
            }
    }
# $count is how many cards it has.
boom-pile-size = The pile: { $count }
boom-count-is = The count is { $count }
boom-no-count-yet = No count yet
boom-starting-in = Starting in { $seconds }
boom-say-no-count = There is no count.
boom-say-count = Count { $count }.
boom-say-count-sheltered = Count { $count }, sheltered.
boom-say-paused = { $name } paused.
# The numbers that can be played on the count.
boom-say-takes = It takes { ANY($cards, form: "a") }.
# $slots lists what each slot holds: a card's name, or boom-say-empty.
boom-say-hand = From slot 1: { $slots }. { $count } to draw.
boom-say-empty = empty
# It follows a player's name, in access-standing.
boom-say-score =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
boom-say-goal = First to { $points }.
# One of the $choices of the next three, which are joined with "or".
boom-say-choice = { CARDS($card, form: "a") } in slot { $slot }
# The last choice is boom-resume.
boom-say-pause = Your Pause: play { $choices }.
boom-say-choose = Count { $count }. Choose { $choices }, or pass.
boom-say-can-play = You can play { $choices }.

## The list of keys.

boom-keys-digits = 1 to 5
boom-keys-digits-do = Play that slot. A Wild goes down
boom-keys-shift = Shift + 1 to 5
boom-keys-shift-do = Play a Wild up

## The result of a hand, which is one deal of the match.

# Nobody could play any more.
boom-dead-hand = Dead hand
# To "go out" is to play one's last card.
boom-went-out = { $name } went out!
boom-went-out-for = { $name } went out! +{ $points }
# Both are numbers of points.
boom-last-points = { $boom } for the Boom, and { $out } for the last card.
boom-all-played = Every card played. On to a new deal.
boom-no-lead = Nobody had a number to lead.
boom-stuck = Nobody could play on the { $count }.
boom-stuck-sheltered = Nobody could play on a sheltered { $count }.
boom-out-of-cards = Out of cards
boom-cards-left = { $count } left
# Under a score: the points that win the match.
boom-of-target = of { $points }
boom-next-hand = Next hand

## The review.

boom-review-count = Count { $count }
boom-review-no-count = No count
# Which deal of the match it is.
boom-review-deal = Hand { $number }
boom-review-deal-sheltered = Hand { $number }, sheltered
# The cards that a player holds.
boom-review-hand = Hand
# The cards that a player has yet to draw, in order.
boom-review-reserve = Reserve, next first
boom-review-could-boom = A Boom could be played here.
boom-review-races = Races won
boom-review-won-of = { $won } of { $races }
boom-review-race-is = A race is when two players both have a card that fits.
boom-review-close = In { $count } of those lost, the tap came just too late.
# A reaction time.
boom-review-reaction = Usual reaction
# $time has its unit, as in "0.42 s".
boom-review-quickest =
    { $count ->
        [one] The quickest of { $count } play took { $time }.
       *[other] The quickest of { $count } plays took { $time }.
    }
boom-review-untimed = No play of theirs was timed in this record.
boom-review-missed = Booms missed
boom-review-scored =
    { $count ->
        [one] { $count } Boom scored.
       *[other] { $count } Booms scored.
    }
boom-review-scored-all =
    { $count ->
        [one] { $count } Boom scored, and none got away.
       *[other] { $count } Booms scored, and none got away.
    }
# A step of the replay, and a sentence on what happened next.
boom-review-step = <b>Step { $step }:</b> { $sentence }
boom-review-more = Show more
