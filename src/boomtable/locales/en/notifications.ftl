# Notifications. A server words these, so they can use no function.

# The other players' names.
notification-title = { $game } with { $names }
notification-turn = It is your turn.
notification-end = The game is over. See who won!
notification-expiring = This table will expire soon unless someone plays.
# Under a family's name.
notification-asked = { $name } has asked you to play { $game }.
