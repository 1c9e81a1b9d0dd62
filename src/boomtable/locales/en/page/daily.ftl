### The deal of the day.

# The same cards are dealt to everyone, each day. Also a link on the home page.
daily-title = Deal of the day

daily-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
# A heading. A streak is a run of days on which they played.
daily-start-streak = Start a streak
daily-help = Everyone gets the same cards and the same opponents. One try, with no hints or take-backs.
# Only spoken.
daily-week = The last seven days
# Only spoken. $day is a date, such as "3 May".
daily-day-played = { $day }, played
# $game is a game’s title, here and below.
daily-play = Play { $game }
daily-go-on = Go on with { $game }
daily-ended = That game was ended before its finish, and there is only one try.
daily-looking = Looking for your game…
daily-no-such-day = That link is for a day that has no deal yet, so here is today’s.

# The best bot, which plays the same cards for comparison.
daily-expert = The expert
# Said of the expert.
daily-expert-playing = Playing your cards…
daily-watch = Watch the expert
# A verb.
daily-share = Share
# A message to a friend. $outcome is such as "Won with 12 points".
daily-share-text = Boomtable’s { $game } of { $day }: { $outcome }.
daily-share-streak =
    { $count ->
        [one] { $count } day in a row.
       *[other] { $count } days in a row.
    }
