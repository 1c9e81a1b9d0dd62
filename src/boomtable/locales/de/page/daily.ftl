daily-title = Tagespartie

daily-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-start-streak = Starte eine Serie
daily-help = Alle bekommen dieselben Karten und dieselben Gegner. Ein Versuch, ohne Tipps und Rücknahmen.
daily-week = Die letzten sieben Tage
daily-day-played = { $day }, gespielt
daily-play = { $game } spielen
daily-go-on = Weiter mit { $game }
daily-ended = Diese Partie wurde abgebrochen, und es gibt nur einen Versuch.
daily-looking = Deine Partie wird gesucht…
daily-no-such-day = Für den Tag in diesem Link gibt es noch keine Partie. Hier ist die von heute.

daily-expert = Der Profi
daily-expert-playing = Spielt deine Karten …
daily-watch = Dem Profi zusehen
daily-share = Teilen
daily-share-text = { $game } bei Boomtable, { $day }: { $outcome }.
daily-share-streak =
    { $count ->
        [one] { $count } Tag in Folge.
       *[other] { $count } Tage in Folge.
    }
