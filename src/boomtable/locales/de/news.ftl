news-win =
    { WHO($name) ->
        [you] Du gewinnst die Partie!
       *[other] { $name } gewinnt die Partie!
    }
news-timeout =
    { WHO($name) ->
        [you] Deine Zeit ist abgelaufen.
       *[other] Die Zeit für { $name } ist abgelaufen.
    }
news-back =
    { WHO($name) ->
        [you] Du nimmst einen Zug zurück.
       *[other] { $name } nimmt einen Zug zurück.
    }
news-seat =
    { WHO($name) ->
        [you] Du übernimmst die Karten eines Bots.
       *[other] { $name } übernimmt die Karten eines Bots.
    }
news-let-in =
    { WHO($name) ->
        [you] Du spielst auf einem neuen Gerät weiter.
       *[other] { $name } spielt auf einem neuen Gerät weiter.
    }
news-seat-taken-back =
    { WHO($name) ->
        [you] Du holst dir den Platz vom neuen Gerät zurück.
       *[other] { $name } holt sich den Platz vom neuen Gerät zurück.
    }
news-repetition = Fünfmal dieselbe Stellung: Die Partie endet unentschieden.
news-stopped = Die Spielleitung hat die Partie beendet. Niemand hat gewonnen.
why-random = Dieser Zug wurde zufällig gewählt.
why-circle = Die Partie dreht sich im Kreis. Probier also etwas anderes.

lesson-also-fits = Das passt auch! Aber probier erst das hier.
lesson-good-try = Guter Versuch! { $refusal }

pad-already-won =
    { WHO($name) ->
        [you] Du hattest die Partie schon gewonnen.
       *[other] { $name } hatte die Partie schon gewonnen.
    }
