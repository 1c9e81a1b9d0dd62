refusal-game-over = Die Partie ist vorbei.
refusal-not-your-turn = Du bist nicht dran.
refusal-no-game = Gerade läuft keine Partie.
refusal-no-move = Du hast gerade keinen Zug.
refusal-not-yet = Noch nicht: Warte auf das Signal.
refusal-moved-on = Zu spät: Die Partie ist schon weiter.
refusal-already-moved = Zu spät: Du hast deinen Zug schon gemacht.
refusal-outraced =
    { WHO($name) ->
        [you] Zu spät: Du warst schneller.
       *[other] Zu spät: { $name } war schneller.
    }
refusal-game-ended = Zu spät: Die Partie ist zu Ende.
refusal-on-a-break =
    { WHO($name) ->
        [you] Zu spät: Du hast eine Auszeit genommen.
       *[other] Zu spät: { $name } hat eine Auszeit genommen.
    }
refusal-race-waiting = Zu spät: Warte, bis das Rennen weitergeht.
refusal-another-choice = Eine andere Wahl kam zuerst.
refusal-too-many-moves = Zu viele Züge auf einmal. Mach langsamer.
refusal-no-daily-hints = In der Tagespartie gibt es keine Tipps.
refusal-no-hints = Die Spielleitung hat an diesem Tisch keine Tipps erlaubt.
refusal-no-daily-take-backs = In der Tagespartie gibt es keine Rücknahmen.
refusal-not-alone = Nur wer allein mit Bots spielt, darf einen Zug zurücknehmen.
refusal-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.

refusal-no-such-table = Es gibt keinen Tisch mit diesem Code.
refusal-not-on-this-device = Auf diesem Gerät gibt es keinen Tisch mit diesem Code. Tische von Freunden liegen auf deren Server. Öffne also den Link, den du bekommen hast.
refusal-locked = Die Spielleitung hat die Tür verschlossen.
refusal-full = An diesem Tisch sind alle Plätze besetzt.
refusal-seen-other-cards = Du hast schon die Karten eines anderen Platzes gesehen. Warte, bis neu gegeben wird.
refusal-already-dealt = Diese Partie ist schon ausgeteilt.
refusal-already-started = Die Partie hat schon begonnen.
refusal-not-host = Das darf nur die Spielleitung.
refusal-not-owner = Du vertrittst die Spielleitung nur.
refusal-not-seated = Du schaust zu. Nimm Platz, um mitzuspielen.
refusal-order-is-fixed = Während einer Partie lässt sich die Sitzordnung nicht ändern.
refusal-rules-are-fixed = Während einer Partie lassen sich Spiel und Regeln nicht ändern.
refusal-seats-are-fixed = Während einer Partie lässt sich die Zahl der Plätze nicht ändern.
refusal-race-not-slow = { $game } ist ein Wettrennen und geht nicht als Fernpartie.
refusal-no-daily = Bei { $game } gibt es keine Tagespartie.
refusal-no-such-seat = Platz { $seat } gibt es nicht.
refusal-seat-taken =
    { WHO($name) ->
        [you] Dort sitzt du schon.
       *[other] Dort sitzt { $name } schon.
    }
refusal-seat-empty = Auf Platz { $seat } sitzt niemand.
refusal-own-seat = Das ist dein eigener Platz. Verlass stattdessen den Tisch.
refusal-most-seats = Ein Tisch hat höchstens { $count } Plätze.
refusal-fewest-seats = Ein Tisch braucht mindestens { $count } Plätze.
refusal-seat-free = Ein Platz ist noch frei. Warte auf jemanden oder hol einen Bot dazu.
refusal-take-over-later = Übernehmen kannst du erst, wenn der Tisch eine Minute auf jemand anderen gewartet hat.
refusal-remove-host-later = Die Spielleitung kannst du erst entfernen, wenn die Partie eine Minute auf sie gewartet hat.
refusal-slow-host-later = Das geht erst, wenn der Tisch zwei Tage auf jemand anderen gewartet hat.
refusal-seats-changed = Die Plätze haben sich gerade geändert, darum ist nichts passiert. Schau noch einmal hin.
refusal-none-finished = An diesem Tisch wurde noch keine Partie zu Ende gespielt.
refusal-not-finished = Partie { $number } wurde an diesem Tisch nicht zu Ende gespielt.
refusal-table-worn-out = An diesem Tisch wurde genug gespielt, mehr geht nicht. Öffne einen neuen.
refusal-long-name = Ein Name darf höchstens { $count } Zeichen haben.
refusal-control-characters = Ein Name darf keine Steuerzeichen enthalten.
refusal-no-name = Gib zuerst einen Namen ein.
refusal-react-later = Warte kurz, bevor du wieder reagierst.
refusal-too-many-changes = Zu viele Änderungen auf einmal. Mach langsamer.
refusal-push-service = Dieser Server sendet keine Mitteilungen über den Push-Dienst deines Browsers.

refusal-seat-moved = Dieser Platz ist jetzt woanders geöffnet.
refusal-other-tab = Dieser Tisch ist jetzt in einem anderen Tab geöffnet.
refusal-wrong-token = Zu diesem Schlüssel gehört an diesem Tisch kein Platz.
refusal-too-many-watching = An diesem Tisch schauen schon zu viele zu.
refusal-removed = Die Spielleitung hat dich vom Tisch entfernt.
refusal-too-many-messages = Viel zu viele Nachrichten.

refusal-stopping = Der Server fährt herunter.
refusal-table-moved = Dieser Tisch ist auf einen anderen Server umgezogen.
refusal-database-lost = Dieser Server erreicht seine Datenbank nicht mehr.
refusal-table-stopped = Ein Fehler hat diesen Tisch angehalten. Die Züge bleiben erhalten.
refusal-needs-upgrade = Dieser Tisch braucht ein neueres Boomtable. Aktualisiere Boomtable, um ihn zu öffnen. Die Züge bleiben erhalten.
refusal-not-saved = Der Server kann gerade nicht speichern, darum hat das nicht geklappt. Versuch es noch mal.
refusal-maybe-saved = Der Server hat beim Speichern seine Datenbank nicht mehr erreicht. Ob es geklappt hat, ist unklar.
refusal-no-free-table = Auf diesem Server sind alle Tische belegt. Versuch es später.
refusal-too-many-new-tables = Zu viele neue Tische. Versuch es in einer Minute noch mal.
refusal-too-many-retries = Aus deinem Netzwerk wurden zu viele lange Partien neu versucht. Versuch es später.
refusal-too-many-reviews = Gerade werden zu viele Partien analysiert. Versuch es gleich noch mal.
refusal-server-full = Dieser Server ist voll. Versuch es später noch mal.
refusal-too-many-open = In deinem Netzwerk sind zu viele Tische offen.
refusal-too-many-guesses = Zu viele falsche Codes. Versuch es in einer Minute noch mal.
refusal-too-busy = Der Server hat zu viel zu rechnen. Versuch es gleich noch mal.
refusal-not-finished-thinking = Der Server ist damit nicht fertig geworden. Versuch es noch mal.
refusal-cut-short = Die Anfrage ist nicht vollständig angekommen.
refusal-other-site = Anfragen von fremden Websites sind nicht erlaubt.
refusal-no-websockets = Ein Proxy vor diesem Server leitet WebSockets nicht weiter.

refusal-fault = Bei Boomtable ist ein Fehler aufgetreten. Deine Partien bleiben erhalten. Versuch es noch mal.
refusal-storage-full = Der Speicher dieses Geräts ist voll, darum hat das nicht geklappt. Schaff etwas Platz und versuch es noch mal.
refusal-storage-newer = Deine Partien stammen aus einer neueren Version von Boomtable. Lade die Seite neu, um sie zu holen.
refusal-storage-blocked = Dieser Browser lässt Boomtable keine Partien speichern, darum hat das nicht geklappt. Erlaube dieser Website, Daten zu speichern, oder beende den privaten Modus.
refusal-storage-failed = Der Speicher dieses Browsers antwortet nicht. Lade die Seite neu. Hilft das nicht, prüfe, ob diese Website Daten speichern darf.
refusal-damaged-here = Die gespeicherten Züge dieses Tisches sind beschädigt, darum lässt er sich nicht öffnen. Deine anderen Partien sind nicht betroffen.
refusal-device-gave-up = Dieses Gerät konnte das nicht zu Ende rechnen. Versuch es noch mal.

refusal-did-you-mean = Meintest du { $choice }?
refusal-choose = Wähle { EITHER($choices) }.
refusal-no-such-game = Das Spiel { $value } gibt es nicht. { $advice }
refusal-players = { $game } ist für { $low } bis { $high } Personen, nicht für { $value }.
refusal-no-such-rule = Dieses Spiel hat keine Hausregel { $value }. { $advice }
refusal-rule-number = Die Hausregel { $rule } braucht eine ganze Zahl von { $low } bis { $high }, nicht { $value }.
refusal-rule-choice = Die Hausregel { $rule } kann nicht { $value } sein. { $advice }
refusal-no-such-card = Die Karte { $value } gibt es nicht. { $advice }
refusal-card-copies = Ein Deck kann die Karte { $card } nicht { $value }-mal enthalten.

record-damaged = Diese Datei ist beschädigt. { $cause }
record-foreign = Das ist keine gespeicherte Boomtable-Partie. { $cause }
record-fault-at = { $cause } Der Fehler steckt in Ereignis { $event }.
record-too-big = Die Datei hat über { $megabytes } MB, und so groß ist keine Partie.
record-too-big-for-server = Das ist keine gespeicherte Boomtable-Partie, oder sie ist zu lang für diesen Server. Erlaubt sind höchstens { $megabytes } MB.
record-empty = Die Datei ist leer.
record-not-json = In Zeile { $line }, Spalte { $column } lässt sie sich nicht als JSON lesen.
record-not-text = Die Datei ist kein Text in UTF-8 oder UTF-16.
record-too-deep = Das JSON ist zu tief verschachtelt oder enthält eine zu lange Zahl.
record-not-an-object = Eine Spieldatei ist ein JSON-Objekt mit format, game, players und events.
record-history = Das ist eine ganze Chronik, keine einzelne Partie. Öffne in der App die Chronik und wähle „Chronik importieren“.
record-later-format = Die Spieldatei hat Format { $found }, und dieses Boomtable liest nur bis { $known }. Aktualisiere Boomtable, um sie zu öffnen.
record-too-far = So weit darf eine Partie an einem Tisch hier nicht gehen. Versuch einen früheren Zug.
