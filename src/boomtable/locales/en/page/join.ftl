### Joining a table, and keeping a seat at it.

# In the browser’s tab. $code is the table’s.
join-title = Join { $code }
join-ready = Your table is ready
join-then-invite = Sit down, then invite your friends.
# A heading. $name is the host.
join-host = Join { $name }
join-table = Join the table
# $game is a game’s title, and $names are those who are seated.
join-game-with = { $game } with { $names }
join-take-over = A game is under way. You take over a bot’s cards.
join-sit-down = Sit down
join-locked = The host has locked this table. If they open it, you can come in from this page.
join-under-way = A game is under way. Watch it, and ask the host to offer you a bot’s seat.
join-full = Every seat is taken, but you can watch.
join-watch = Just watch

join-left = You have left this table
join-deal-anew = Deal a new game from the home page.

join-stopped = The table has stopped. Trying again…
join-reconnecting = Connection lost. Reconnecting…

# Only spoken: names the box that offers a spectator a seat.
join-offer = A seat for you
join-offer-heading = There is a seat for you!
join-offer-cards = Take over { $name }’s cards and score.
join-offer-take = Take the seat
join-offer-decline = Keep watching

# In the browser’s tab, to call back a player who is on another page.
join-call-your-turn = Your turn!
join-call-new-game = New game!
# Only spoken: names the box that calls them back.
join-call = Your table
join-call-begun = A new game of { $game } has begun!
join-call-waiting = The table is waiting for you.
join-call-go = Join the game

join-broken-link = That private link opens no seat here. It may be cut short, or out of date.
join-only-two-race = Only two can race on one device, so bots will play its other seats.
join-gone-from-device = { $name } is no longer playing on this device.
join-one-gone = One player has left this device.
join-no-seat = You no longer have a seat here.
# It is now in another tab, or on another device.
join-moved = Your seat has moved
join-play-here = Play here
join-switch = Switch seats?
join-switch-warning = This device already has a seat here. If the link opens another, you lose this one.
join-switch-yes = Use the link
join-switch-no = Keep my seat

# Only spoken: names the warning below.
join-unsaved = Your seat is not saved
join-unsaved-game = This browser’s storage is full or blocked. You can play, but if you reload or close this tab, you will lose the game.
join-unsaved-seat = This browser’s storage is full or blocked. If you close this tab, you will lose your seat.
# "It" is the seat.
join-get-link = Get a link to it
join-ok = OK
join-link-to-seat = A link to your seat
