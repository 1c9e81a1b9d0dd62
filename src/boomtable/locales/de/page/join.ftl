join-title = Mitspielen: { $code }
join-ready = Dein Tisch ist bereit
join-then-invite = Nimm Platz und lade dann Freunde ein.
join-host =
    { WHO($name) ->
        [you] Zu deinem Tisch
       *[other] Spiel mit { $name }
    }
join-table = Spiel mit!
join-game-with = { $game } · Am Tisch: { $names }
join-take-over = Die Partie läuft schon. Du übernimmst die Karten eines Bots.
join-sit-down = Platz nehmen
join-locked = Die Spielleitung hat die Tür verschlossen. Sobald sie wieder offen ist, kommst du über diese Seite herein.
join-under-way = Die Partie läuft schon. Schau zu und bitte die Spielleitung um den Platz eines Bots.
join-full = Alle Plätze sind besetzt, aber du kannst zuschauen.
join-watch = Nur zuschauen

join-left = Du hast den Tisch verlassen
join-deal-anew = Beginne auf der Startseite eine neue Partie.

join-stopped = Der Tisch steht still. Neuer Versuch …
join-reconnecting = Verbindung weg. Neuer Versuch …

join-offer = Ein Platz für dich
join-offer-heading = Ein Platz ist für dich frei!
join-offer-cards =
    { WHO($name) ->
        [you] Übernimm deine Karten und Punkte.
       *[other] Übernimm Karten und Punkte von { $name }.
    }
join-offer-take = Platz nehmen
join-offer-decline = Weiter zuschauen

join-call-your-turn = Du bist dran!
join-call-new-game = Neue Partie!
join-call = Dein Tisch
join-call-begun = Eine neue Partie { $game } hat begonnen!
join-call-waiting = Der Tisch wartet auf dich.
join-call-go = Zur Partie

join-broken-link = Dieser private Link führt hier zu keinem Platz. Vielleicht ist er unvollständig oder veraltet.
join-only-two-race = Ein Wettrennen an einem Gerät geht nur zu zweit. Seine übrigen Plätze übernehmen Bots.
join-gone-from-device =
    { WHO($name) ->
        [you] Du spielst nicht mehr auf diesem Gerät.
       *[other] { $name } spielt nicht mehr auf diesem Gerät.
    }
join-one-gone = Eine Person spielt nicht mehr auf diesem Gerät.
join-no-seat = Du hast hier keinen Platz mehr.
join-moved = Dein Platz ist umgezogen
join-play-here = Hier spielen
join-switch = Platz wechseln?
join-switch-warning = Dieses Gerät hat hier schon einen Platz. Führt der Link zu einem anderen, verlierst du diesen.
join-switch-yes = Link nutzen
join-switch-no = Platz behalten

join-unsaved = Dein Platz ist nicht gespeichert
join-unsaved-game = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst spielen, aber wenn du den Tab neu lädst oder schließt, ist die Partie weg.
join-unsaved-seat = Der Speicher dieses Browsers ist voll oder gesperrt. Wenn du den Tab schließt, ist dein Platz weg.
join-get-link = Link zum Platz holen
join-ok = OK
join-link-to-seat = Ein Link zu deinem Platz
