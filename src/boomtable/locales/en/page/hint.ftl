### The Hint button in the bar above a table.

# A noun, under an icon. At most 8 letters.
hint-button = Hint
hint-no-move = You have no move to make just now.
hint-moved-on = The game moved on. Ask again.
# For a screen reader. $move is as in "Play a 7".
hint-announced = Hint: { $move }.
# Read aloud, before the reason for it.
hint-aloud = { $move }.
# Read aloud in its place, where a rival might hear.
hint-on-screen = Your hint is on the screen.
