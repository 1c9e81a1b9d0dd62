news-win =
    { WHO($name) ->
        [you] Tu as gagné la partie !
       *[other] { $name } a gagné la partie !
    }
news-timeout =
    { WHO($name) ->
        [you] Tu n’as pas joué à temps.
       *[other] { $name } n’a pas joué à temps.
    }
news-back =
    { WHO($name) ->
        [you] Tu as annulé un coup.
       *[other] { $name } a annulé un coup.
    }
news-seat =
    { WHO($name) ->
        [you] Tu as repris les cartes d’un robot.
       *[other] { $name } a repris les cartes d’un robot.
    }
news-let-in =
    { WHO($name) ->
        [you] Tu as repris ta place sur un nouvel appareil.
       *[other] { $name } a repris sa place sur un nouvel appareil.
    }
news-seat-taken-back =
    { WHO($name) ->
        [you] Tu as repris ta place au nouvel appareil.
       *[other] { $name } a repris sa place au nouvel appareil.
    }
news-repetition = La même position est revenue cinq fois : la partie s’arrête sans vainqueur.
news-stopped = L’hôte a arrêté la partie. Personne ne gagne.
why-random = Ce coup a été choisi au hasard.
why-circle = La partie tourne en rond, alors essaie autre chose.

lesson-also-fits = Ça marche aussi ! Mais essaie d’abord ceci.
lesson-good-try = Bien tenté ! { $refusal }

pad-already-won =
    { WHO($name) ->
        [you] Tu avais déjà gagné la partie.
       *[other] { $name } avait déjà gagné la partie.
    }
