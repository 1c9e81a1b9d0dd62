results-you-win = Du gewinnst!
results-wins =
    { WHO($name) ->
        [you] Du gewinnst!
       *[other] { $name } gewinnt!
    }
results-nobody-wins = Niemand gewinnt
results-repetition = Fünfmal dieselbe Stellung: Die Partie endet unentschieden.
results-repetition-won = Fünfmal dieselbe Stellung: Die Partie endet, und es gewinnt, wer zuerst keine Karten mehr hatte.
results-player = Name
results-points = Punkte
results-score = Stand
results-winner = Gewonnen
results-review = Analyse
results-save-record = Partie speichern
