### What surrounds a lesson: the coach's bar and the last page. $game is a game's title.

lesson-heading = Learn { $game }
lesson-page-title = { lesson-heading } · Boomtable
# These three are only spoken.
lesson-progress = Lesson
lesson-step = Step { $step } of { $count }
lesson-coach = Coach
lesson-again = Start again
# Skips the rest of the lesson. Up to 12 letters.
lesson-skip = Skip
# The answer to a tap on the wrong card or button.
lesson-not-that = Not that one yet.
# Quotes the message "next".
lesson-tap-next = Tap Next to go on.
lesson-ready = You are ready for { $game }!
lesson-play = Play for real
lesson-unknown-title = No such lesson
lesson-unknown = Go home, and choose a game to learn.
