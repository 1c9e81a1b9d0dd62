### Around every table: the bar, its menu and history, a break, and the result.

## The bar.

# The browser's tab. $game is a game's title.
frame-tab = { $game } · Boomtable
frame-tab-your-turn = Your turn! · { $game } · Boomtable
# About 14 letters.
frame-your-turn = Your turn!
# Under icons, with at most 9 letters each. The player is a spectator.
frame-watching = Watching
# Undo a move.
frame-take-back = Take back
# A rest from the game. It must differ from Boom's Pause card, if the language allows.
frame-break = Break
frame-result = Result
# Under a number of seconds, with at most 8 letters each.
frame-seconds-left = sec left
frame-hurry = Hurry!
# $move is a sentence about the move that was made for someone whose time ran out.
frame-out-of-time = Out of time: { $move }

## Only spoken.

frame-menu = Menu
frame-mute = Mute
frame-rules = Rules
frame-take-a-break = Take a break
frame-send-reaction = Send a reaction
# The last move follows it.
frame-last-move = History. Last move:
frame-table = { $game } table
frame-your-time = Your time
frame-time-nearly-up = Your time is nearly up.
frame-stalled = The table is waiting
frame-keep-waiting = Keep waiting
frame-oldest-first = Oldest first
frame-newest-first = Newest first

## A break.

frame-on-a-break = On a break
frame-break-by = { $name } called it.
frame-break-stopped = Bots and clocks have stopped.
frame-break-anyone = Any player can start the game again.
frame-break-waits = Your game will wait for you.
# A button that ends the break.
frame-play-on = Play on

## The history.

frame-history = What happened
frame-history-missed = While you were away
# A title. Another game has been dealt since.
frame-last-ending = How the last game ended
frame-history-empty = Nothing yet.
frame-to-the-table = To the table

## The menu. What is in <slot> is a second line, in smaller letters.

frame-stop-ask = Back to the lobby?
frame-stop-daily = This gives up your one try at this deal of the day.
frame-stop-warning = This ends the game for everyone, with no winner.
frame-stop-yes = End the game
frame-stop-no = Keep playing
# "Players" quotes frame-players.
frame-standing-in = You are the host for now. To get the game moving, you can change its timing below, remove someone under Players, or end the game.
frame-take-back-move = Take back my last move
frame-take-a-seat = Take a seat
frame-players = Players
frame-home-seated = Home <slot>and keep my seat</slot>
frame-end-game = End the game <slot>to change game, rules or players</slot>
frame-change-game-or-players = Change game or players
frame-leave = Leave the table

## The players. What is in <slot> is only spoken, and $name is a bot's.

frame-add-bot = Add bot
# Let a person have this bot's seat.
frame-offer-seat = Offer seat<slot>: { $name }</slot>
# Withdraw that offer.
frame-withdraw-seat = Take back<slot>: { $name }</slot>
frame-offer-locked = Nobody can take the seat while the door is locked.
frame-offer-open = Anyone who is watching, or who comes in now, can take the seat.

## In a game played over days: telling whoever is next.

frame-waiting-for = Waiting for { $names }
# A button that shares the next message.
frame-tell = Tell { $names }
# It is sent to those people. $game is a game's title.
frame-tell-text = { $names }, it is your turn at { $game }.
frame-not-now = Not now
frame-may-close = You can close this page.

## What to do after the result.

# The days in a row on which the deal of the day was played.
frame-your-streak = Your streak
frame-rematch = Rematch
frame-change-game = Change game
frame-host-restarts = The host can start another game.
# Since the game ended. $names is one person or several.
frame-have-left = Left the table: { $names }.
frame-have-joined = New at the table: { $names }.
# They have a seat, but are not connected.
frame-are-away = Away: { $names }.
