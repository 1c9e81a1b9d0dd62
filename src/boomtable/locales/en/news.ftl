### News that any game can have. In all news, $name is a player, and may be "You": see WHO().

news-win = { $name } won the game!
news-timeout = { $name } ran out of time.
news-back = { $name } took a move back.
news-seat = { $name } took over a bot's cards.
news-let-in = { $name } came back on a new device.
news-seat-taken-back = { $name } took the seat back from the new device.
news-repetition = The same position came round five times, so the game ended with no winner.
news-stopped = The host ended the game, with no winner.
why-random = This move was picked at random.
why-circle = Play is going round in a circle, so try something different.

## Lessons

lesson-also-fits = That fits too! But try this first.
# $refusal is a whole sentence that says why the card does not fit.
lesson-good-try = Good try! { $refusal }

## The score pad

pad-already-won = { $name } had already won the match.
