daily-title = Donne du jour

daily-streak =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours d’affilée
    }
daily-start-streak = Lance une série
daily-help = Mêmes cartes et mêmes adversaires pour tout le monde. Un seul essai, sans conseils et sans annuler de coup.
daily-week = Les sept derniers jours
daily-day-played = { $day }, joué
daily-play = Jouer à { $game }
daily-go-on = Reprendre { $game }
daily-ended = Cette partie a été arrêtée avant la fin, et il n’y a qu’un essai.
daily-looking = Recherche de ta partie…
daily-no-such-day = Ce lien mène à un jour qui n’a pas encore de donne. Voici celle d’aujourd’hui.

daily-expert = L’expert
daily-expert-playing = Il joue avec tes cartes…
daily-watch = Voir jouer l’expert
daily-share = Partager
daily-share-text = Boomtable, { $game } du { $day }. { $outcome }.
daily-share-streak =
    { $count ->
        [one] Série de { $count } jour.
       *[other] { $count } jours d’affilée.
    }
