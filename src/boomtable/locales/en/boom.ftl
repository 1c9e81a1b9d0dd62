### Boom. Read boom.md first. The "count" is the number on the pile.

boom-title = Boom
boom-tagline = No turns. Race the count down to 1, then Boom!

## News. $name is a player.

boom-news-dealt = Hand { $number } was dealt.
boom-news-opened = { $name } turned over { EACH($cards, form: "a") }.
boom-news-no-number = { $name } turned over a whole reserve and found no number.
boom-news-boom = Boom! { $name } scored { $points }.
boom-news-shelter = { $name } played a Shelter: only a { $number } fits.
boom-news-played = { $name } played { CARDS($card, form: "a") }.
boom-news-played-wild = { $name } played a Wild as { $number }.
# To lead is to start a new pile.
boom-news-led = { $name } led a { $number }.
boom-news-led-wild = { $name } led a Wild as { $number }.
boom-news-resumed = { $name } ended the Pause.
boom-news-lapsed = { $name } had nothing to play, so the Pause ended.
boom-news-out = { $name } ran out of cards and scored { $points }.
boom-news-out-on-boom = { $name } ran out of cards and scored { $points } with the Boom.
boom-news-dead = Nobody could play, so the hand is dead.

## Why a move is not allowed

boom-refusal-sheltered = The count is sheltered: you need a { $number }.
boom-refusal-boom = A Boom only goes on a 1.
boom-refusal-shelter = A Shelter only goes on a 1 or a 2.
boom-refusal-need = You need { ANY($cards, form: "a") }.
boom-refusal-paused = Another player has paused: wait for their play.
boom-refusal-not-paused = You have not played a Pause.
boom-refusal-not-held = You have no { CARDS($card) }.

## Why a hint is good

boom-why-wait-no-boom = Wait a moment: you hold no Boom, so a 1 could only set up a rival's.
boom-why-wait-for-boom = Wait a moment: a rival may move the count for you, and { CARDS($card, form: "your") } is kept for your Boom.
boom-why-wait-and-keep = Wait a moment: you hold no Boom, and if a rival plays first, you keep { CARDS($card, form: "your") }.
boom-why-resume = Ending the Pause keeps { CARDS($cards, form: "a") }.
boom-why-boom = The count is 1, so a Boom scores 15.
boom-why-last-card = This is your last card, and going out scores 25.
boom-why-shelter = A Shelter fits only on a 1 or a 2, and it forces the count up to { $number }.
boom-why-pause-then = After a Pause, you can also play { CARDS($card, form: "your") } with nobody racing you.
boom-why-pause-only = Nothing else that you hold fits, and a Pause gets rid of a card.
boom-why-sets-up = A count of 1 sets up your own Boom.
boom-why-down = This brings the count down to { $number }, toward your Boom.
boom-why-no-one = You hold no Boom, so a 1 could only set up a rival's.
boom-why-keep-wild = Keep the Wild, which always fits; your { $number } is enough.
boom-why-follow = On a { $number }, you can follow with your { $next }.
boom-why-spare = You hold { CARDS($cards, form: "a") }, so one is easily spared.
boom-why-up = You hold no Boom, so take the count up to { $number }, away from a rival's.
boom-why-only-fit =
    { $left ->
        [one] No other card of yours fits, and this leaves { $left } card before you go out.
       *[other] No other card of yours fits, and this leaves { $left } cards before you go out.
    }
boom-why-keeps =
    { $left ->
        [one] This keeps { CARDS($card, form: "your") }, and leaves { $left } card before you go out.
       *[other] This keeps { CARDS($card, form: "your") }, and leaves { $left } cards before you go out.
    }

## House rules

boom-rule-target = Target
boom-rule-target-help = The score that wins.
boom-rule-pause = Pause
boom-rule-pause-help = What you may play after your own Pause.
boom-rule-pause-label =
    { $option ->
        [any-number] Any number
       *[in-sequence] In sequence
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] You may play any number, unless the count is sheltered.
       *[in-sequence] Your next card must fit the count as usual.
    }
boom-rule-deck = Deck
boom-rule-deck-help = How many there are of each card, to match the box you own.
boom-rule-too-few = The deck needs at least four of each number, but has { $count } of { $number }.
boom-rule-no-boom = The deck needs at least one Boom.
boom-rule-too-big = The deck may have at most { $count } cards.
boom-rule-too-special = The deck has more special cards ({ $specials }) than numbers ({ $numbers }).
boom-rule-too-small = The deck needs six cards a player, so { $needed } for { $players } players, but has { $count }.
# Names for sets of house rules.
boom-preset-quick = Quick
boom-preset-for-two = For two

## The lesson, for a child. Pip is the other player. Keep each line short: it has two or three lines on a phone.

boom-lesson-no-turns = Boom has no turns: whoever is quickest plays. Pip will wait for you.
boom-lesson-up = The count is 3, so go one up: tap your 4.
boom-lesson-down = Pip made it 3, and down works too: tap your 2.
boom-lesson-shelter = Anyone with a Boom could score on this 1: tap Shelter to block it.
boom-lesson-sheltered = After a Shelter, Pip could only go up to 2.
boom-lesson-pause = Tap Pause, and only you may play the next card.
boom-lesson-wild = A Wild goes up or down: tap its bottom half to make 1.
boom-lesson-boom = The count is 1, so tap your Boom!
boom-lesson-lead = 15 points! Your highest number starts a new pile.
# Assist is a switch at the table.
boom-lesson-recap-quick = Be quick! Assist lights up the cards that fit.
boom-lesson-recap-points = A Boom scores 15. Your very last card scores 25.
boom-lesson-recap-target = The first to 250 wins.

## The score pad. The first three are small buttons.

boom-pad-boom = Boom
# Played their last card.
boom-pad-out = Out
boom-pad-out-on-boom = Out on a Boom
boom-pad-goal = First to { $target }
