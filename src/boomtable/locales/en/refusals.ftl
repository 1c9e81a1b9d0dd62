### Why something was not done.

## Moves

refusal-game-over = The game is over.
refusal-not-your-turn = It is not your turn.
refusal-no-game = No game is being played.
refusal-no-move = You have no move to make just now.
refusal-not-yet = Not yet: wait for the signal.
refusal-moved-on = Too late: the game has moved on.
refusal-already-moved = Too late: you have already moved.
refusal-outraced = Too late: { $name } was quicker.
refusal-game-ended = Too late: the game has ended.
refusal-on-a-break = Too late: { $name } has called a break.
refusal-race-waiting = Too late: wait for the race to go on.
refusal-another-choice = Another choice came first.
refusal-too-many-moves = Too many moves at once. Slow down.
refusal-no-daily-hints = The deal of the day is played with no hints.
refusal-no-hints = The host has not allowed hints at this table.
refusal-no-daily-take-backs = The deal of the day is played with no take-backs.
refusal-not-alone = Only someone playing alone with bots can take a move back.
refusal-nothing-to-take-back = You have no move to take back.

## Tables and seats

refusal-no-such-table = There is no table with that code.
refusal-not-on-this-device = This device has no table with that code. A friend’s table is on their server, so open the link that they sent you.
refusal-locked = The host has locked this table.
refusal-full = Every seat at this table is taken.
refusal-seen-other-cards = You have seen another seat's cards in this deal. Wait for the next one.
refusal-already-dealt = That game has been dealt already.
refusal-already-started = The game has already started.
refusal-not-host = Only the host can do that.
refusal-not-owner = You are only standing in for the host.
refusal-not-seated = You are watching: take a seat to play.
refusal-order-is-fixed = The order of the seats cannot change during a game.
refusal-rules-are-fixed = The game and its rules cannot change during a game.
refusal-seats-are-fixed = The number of seats cannot change during a game.
# $game is a game's title.
refusal-race-not-slow = { $game } is a race, so it cannot be a slow game.
refusal-no-daily = { $game } has no deal of the day.
refusal-no-such-seat = There is no seat { $seat }.
refusal-seat-taken = { $name } is sitting there.
refusal-seat-empty = Nobody is sitting in seat { $seat }.
refusal-own-seat = That is your own seat: leave the table instead.
refusal-most-seats = A table has at most { $count } seats.
refusal-fewest-seats = A table needs at least { $count } seats.
refusal-seat-free = A seat is still free: wait for a player, or add a bot.
refusal-take-over-later = You can take over only when the table has waited a minute for someone else.
refusal-remove-host-later = You can remove the host only once the game has waited a minute for them.
# In a game over days: standing in for the host, or removing the host, was tried too soon.
refusal-slow-host-later = You can do that only once the table has waited two days for someone else.
refusal-seats-changed = The seats have just changed, so that was not done. Look again.
refusal-none-finished = No game has been finished at this table.
refusal-not-finished = Game { $number } has not been finished at this table.
refusal-table-worn-out = This table has played as long as one may. Open a new table.
refusal-long-name = A name may have at most { $count } letters.
refusal-control-characters = A name may not hold control characters.
refusal-no-name = Type a name first.
refusal-react-later = Wait a moment before you react again.
refusal-too-many-changes = Too many changes at once. Slow down.
refusal-push-service = This server does not send notifications through your browser’s push service.

## Being sent away from a table

refusal-seat-moved = This seat is now open somewhere else.
refusal-other-tab = This table is now open in another tab.
# A token is the secret in a private link.
refusal-wrong-token = That token has no seat at this table.
refusal-too-many-watching = Too many people are watching this table.
refusal-removed = The host has taken you off this table.
refusal-too-many-messages = Far too many messages.

## The server

refusal-stopping = The server is stopping.
refusal-table-moved = This table has moved to another server.
refusal-database-lost = This server has lost its database.
refusal-table-stopped = This table has met a fault and stopped. Its moves are kept.
refusal-needs-upgrade = This table needs a newer Boomtable. Upgrade Boomtable to open it. Its moves are kept.
refusal-not-saved = The server cannot save just now, so that was not done. Try again.
refusal-maybe-saved = The server lost its database while saving. That may or may not have been done.
refusal-no-free-table = Every table on this server is in use. Try later.
refusal-too-many-new-tables = Too many new tables. Wait a minute, and try again.
refusal-too-many-retries = Too many long games have been tried again from your network. Try later.
refusal-too-many-reviews = Too many games are being reviewed. Try again soon.
refusal-server-full = This server is full. Try again later.
refusal-too-many-open = Your network has too many tables open.
refusal-too-many-guesses = Too many wrong codes. Wait a minute, and try again.
refusal-too-busy = The server has too much to think about. Try again soon.
refusal-not-finished-thinking = The server could not finish that. Try again.
refusal-cut-short = The request did not arrive whole.
refusal-other-site = Requests from another site's pages are not allowed.
refusal-no-websockets = A proxy in front of this server does not pass WebSockets on.

## This device

refusal-fault = Boomtable met a fault. Your games are kept. Try again.
refusal-storage-full = This device's storage is full, so that was not done. Free some space, and try again.
refusal-storage-newer = Your games were saved by a newer Boomtable. Reload the page to get it.
refusal-storage-blocked = This browser will not let Boomtable save games, so that was not done. Allow this site to store data, or leave private browsing.
refusal-storage-failed = This browser’s storage is not answering. Reload the page. If that does not help, check that this site may store data.
refusal-damaged-here = This table’s saved moves are damaged, so it cannot be opened. Your other games are not affected.
refusal-device-gave-up = This device could not think that through. Try again.

## House rules. $rule, $value, $card and the choices are spelled as in a file, and are not translated.
## $advice is one of the first two sentences.

refusal-did-you-mean = Did you mean { $choice }?
refusal-choose = Choose { EITHER($choices) }.
refusal-no-such-game = There is no game { $value }. { $advice }
refusal-players = { $game } is for { $low } to { $high } players, not { $value }.
refusal-no-such-rule = This game has no house rule { $value }. { $advice }
refusal-rule-number = The house rule { $rule } must be a whole number from { $low } to { $high }, not { $value }.
refusal-rule-choice = The house rule { $rule } cannot be { $value }. { $advice }
refusal-no-such-card = There is no card { $value }. { $advice }
refusal-card-copies = A deck cannot have { $value } copies of the card { $card }.

## Opening a saved game. $cause is a whole sentence. Words in quotation marks are the file's own.

record-damaged = This file is damaged. { $cause }
record-foreign = This is not a saved Boomtable game. { $cause }
record-fault-at = { $cause } The fault is in event { $event }.
record-too-big = It is over { $megabytes } MB, and no game is that big.
record-too-big-for-server = This is not a saved Boomtable game, or it is too long for this server. The most is { $megabytes } MB.
record-empty = It is empty.
record-not-json = It cannot be read as JSON at line { $line }, column { $column }.
record-not-text = It is not text in UTF-8 or UTF-16.
record-too-deep = Its JSON nests too deeply, or holds too long a number.
record-not-an-object = A record is a JSON object with format, game, players and events.
record-history = This is a whole history, not one game. In the app, open History and choose Import a history.
record-later-format = The record is in format { $found }, and this Boomtable reads up to { $known }. Upgrade Boomtable to open it.
record-too-far = That is further into a game than a table here may go. Try an earlier move.
