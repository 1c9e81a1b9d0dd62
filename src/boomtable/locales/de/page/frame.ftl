frame-tab = { $game } · Boomtable
frame-tab-your-turn = Du bist dran! · { $game } · Boomtable
frame-your-turn = Du bist dran!
frame-watching = Zuschauen
frame-take-back = Rücknahme
frame-break = Auszeit
frame-result = Ergebnis
frame-seconds-left = Sek.
frame-hurry = Schnell!
frame-out-of-time = Zeit um: { $move }

frame-menu = Menü
frame-mute = Ton aus
frame-rules = Regeln
frame-take-a-break = Auszeit nehmen
frame-send-reaction = Reaktion senden
frame-last-move = Verlauf. Letzter Zug:
frame-table = { $game }-Tisch
frame-your-time = Deine Zeit
frame-time-nearly-up = Deine Zeit ist fast um.
frame-stalled = Der Tisch wartet
frame-keep-waiting = Weiter warten
frame-oldest-first = Älteste zuerst
frame-newest-first = Neueste zuerst

frame-on-a-break = Auszeit
frame-break-by =
    { WHO($name) ->
        [you] Du hast sie genommen.
       *[other] { $name } hat sie genommen.
    }
frame-break-stopped = Bots und Uhren stehen still.
frame-break-anyone = Wer mitspielt, kann die Partie fortsetzen.
frame-break-waits = Deine Partie wartet auf dich.
frame-play-on = Weiterspielen

frame-history = Verlauf
frame-history-missed = Während du weg warst
frame-last-ending = So endete die letzte Partie
frame-history-empty = Noch nichts.
frame-to-the-table = Zum Tisch

frame-stop-ask = Zurück zur Lobby?
frame-stop-daily = Damit verfällt dein einziger Versuch bei dieser Tagespartie.
frame-stop-warning = Damit endet die Partie für alle, und niemand gewinnt.
frame-stop-yes = Partie beenden
frame-stop-no = Weiterspielen
frame-standing-in = Du hast vorerst die Spielleitung. Damit es weitergeht, kannst du unten die Zeiten ändern, unter „Spieler“ jemanden entfernen oder die Partie beenden.
frame-take-back-move = Letzten Zug zurücknehmen
frame-take-a-seat = Platz nehmen
frame-players = Spieler
frame-home-seated = Startseite <slot>und Platz behalten</slot>
frame-end-game = Partie beenden <slot>um Spiel, Regeln oder Spieler zu ändern</slot>
frame-change-game-or-players = Spiel oder Spieler ändern
frame-leave = Tisch verlassen

frame-add-bot = Bot dazu
frame-offer-seat = Anbieten<slot>: Platz von { $name }</slot>
frame-withdraw-seat = Zurückziehen<slot>: { $name }</slot>
frame-offer-locked = Solange die Tür verschlossen ist, kann niemand den Platz nehmen.
frame-offer-open = Wer zuschaut oder jetzt dazukommt, kann den Platz nehmen.

frame-waiting-for = Am Zug: { $names }
frame-tell = Bescheid geben: { $names }
frame-tell-text = Bei { $game } jetzt am Zug: { $names }!
frame-not-now = Jetzt nicht
frame-may-close = Du kannst diese Seite schließen.

frame-your-streak = Deine Serie
frame-rematch = Revanche
frame-change-game = Anderes Spiel
frame-host-restarts = Die Spielleitung kann neu starten.
frame-have-left = Nicht mehr am Tisch: { $names }.
frame-have-joined = Neu am Tisch: { $names }.
frame-are-away = Gerade weg: { $names }.
