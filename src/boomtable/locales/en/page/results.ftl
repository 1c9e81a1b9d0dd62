### The result of a game, on a player's screen and on a TV.

results-you-win = You win!
results-wins = { $name } wins!
results-nobody-wins = Nobody wins
results-repetition = The same position came round five times, so the game has no winner.
results-repetition-won = The same position came round five times, so the game ended, and the first player out won.
# These three head narrow columns.
results-player = Player
results-points = Points
results-score = Score
# Only spoken, after a name.
results-winner = Winner
# A button: look back over the game's moves.
results-review = Review
# A record is the file that holds a whole game.
results-save-record = Save record
