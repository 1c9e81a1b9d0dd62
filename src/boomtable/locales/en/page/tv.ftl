### A table shown on a TV.

# The browser's tab.
tv-tab = TV · Boomtable
tv-nothing = Nothing to show
tv-needs-server = A TV can show only a table that is on a server. Tables here stay on the device that plays them.
tv-reconnecting = Connection lost. Reconnecting…
tv-door-locked = The door is locked
tv-until-opened = The host has locked this table. It will appear here as soon as they open it.
# These three stand above a QR code, in about 18 letters.
tv-table-locked = Table locked
tv-scan-to-play = Scan to play
tv-scan-to-watch = Scan to watch
tv-ask-host = Ask the host to open it
tv-local-only = Only this computer can join
tv-free-seat = Free seat
# After the name of a player who is not connected. One short word.
tv-away = away
# A house rule's name, and what it is set to.
tv-house-rule = { $rule }: { $value }
tv-waiting-for-host = Waiting for the host to start
tv-waiting-for-players = Waiting for players

## Only spoken.

tv-invitation = Invitation
tv-qr-code = QR code of the link
tv-players = Players
# A number follows it.
tv-games-won = Games won:
tv-result = Match result
