kaboom-mark =
    { $power ->
       *[wild] Wild
        [mirror] Spiegel
        [reset] Neustart
        [low] Tief
        [skip] Sperre
        [reverse] Retour
        [clear] Räumt ab
        [in-order] Passend
    }

kaboom-the-swap = Der Tausch
kaboom-chanced =
    { WHO($name) ->
        [you] Du riskierst …
       *[other] { $name } riskiert …
    }
kaboom-flipped =
    { WHO($name) ->
        [you] Du deckst auf …
       *[other] { $name } deckt auf …
    }
kaboom-stand-back = In Deckung!
kaboom-game-over = Partie vorbei
kaboom-go-again = Du darfst noch mal!
kaboom-another-go = Gleich noch mal!
kaboom-late-players = Nicht bereit: { $names }
kaboom-late-count = Nicht bereit: { $count } Personen
kaboom-wild-is = Wilde 3 gilt als { CARDS($card) }
kaboom-mirrors = { CARDS($mirror) } spiegelt { CARDS($card, form: "a") }
kaboom-one-more-clears = Noch { CARDS($card, form: "a") }: Kaboom!
kaboom-two-more-clear = Noch zwei { CARDS($card, form: "plural") }: Kaboom!
kaboom-to-draw = { $count } übrig
kaboom-pile-size =
    { $count ->
        [one] <slot>Der Stapel hat</slot> { $count } Karte
       *[other] <slot>Der Stapel hat</slot> { $count } Karten
    }
kaboom-top-of-pile = Oben auf dem Stapel
kaboom-blast = Kaboom!
kaboom-clockwise = Rechtsherum
kaboom-reversed = Andersherum

kaboom-out-in-place = { $place }. Platz
kaboom-is-ready = Bereit
kaboom-is-not-ready = Nicht bereit
kaboom-cards-in-hand =
    { $count ->
        [one] { $count } Handkarte
       *[other] { $count } Handkarten
    }
kaboom-skipped = Setzt aus
kaboom-table-cards =
    { $up ->
        [0] Offen: keine. Verdeckt: { $down }
       *[other] Offen: { $list }. Verdeckt: { $down }
    }

kaboom-your-cards = Deine Karten
kaboom-choose-face-up = Wähle deine offenen Karten
kaboom-your-turn = Du bist dran
kaboom-playing =
    { WHO($name) ->
        [you] Du bist dran
       *[other] { $name } ist dran
    }
kaboom-how-to-swap = Zum Tauschen je Reihe eine antippen
kaboom-you-were-skipped = Du musstest aussetzen
kaboom-you-flipped-wild = Wilde 3 aufgedeckt!
kaboom-now-face-up = Jetzt die offenen Karten
kaboom-now-face-down = Jetzt die verdeckten
kaboom-no-cards-left = Du bist alle Karten los

kaboom-face-up = Offen
kaboom-for-later = für später
kaboom-in-hand = Hand
kaboom-to-play-first = zum Start
kaboom-suggest = Vorschlag
kaboom-best-already = Deine besten drei liegen schon offen.
kaboom-ready = Bereit

kaboom-cards-to-play = Karten zum Legen
kaboom-stack = { $label }, { $count } Karten
kaboom-stack-taken = { $label }, { $taken } von { $count } Karten
kaboom-flip-slot = Verdeckte Karte { $slot } aufdecken
kaboom-wild-stands-for = Deine wilde 3 gilt als …
kaboom-as-rank = Als { CARDS($card) }
kaboom-one-fewer = Eine weniger
kaboom-one-more = Eine mehr
kaboom-misfit = Das passt nicht. Gefragt ist: { kaboom-demand }.
kaboom-first-tap-face-up = Tippe zuerst auf die offene Karte, die du mit aufnimmst.
kaboom-chance = Riskieren
kaboom-chance-spoken = Die oberste Karte vom Zugstapel riskieren

kaboom-play = { CARDS($cards, form: "start") } legen
kaboom-play-as =
    { COUNT($wilds) ->
        [one] Wilde 3 als { CARDS($ranks) } legen
       *[other] { COUNT($wilds) } wilde 3er als { CARDS($ranks, form: "plural") } legen
    }
kaboom-pick-up = Aufnehmen ({ $count })
kaboom-pick-up-with = Aufnehmen ({ $count }), dazu { CARDS($card) }
kaboom-choose-card = Wähle eine Karte
kaboom-choose-rank = Wähle einen Wert
kaboom-choose-to-take = Welche nimmst du mit?
kaboom-will-it-fit = Ob sie passt?
kaboom-all-done = Das war’s
kaboom-wait = Warte, bis du dran bist
kaboom-tap-to-flip = Zum Aufdecken antippen
kaboom-takes-four = Nur vier davon passen
kaboom-does-not-fit = Das passt nicht

kaboom-move-chance = Eine Karte vom Zugstapel riskieren
kaboom-move-pick-up =
    { $count ->
        [one] Den Stapel mit { $count } Karte aufnehmen
       *[other] Den Stapel mit { $count } Karten aufnehmen
    }
kaboom-move-pick-up-with =
    { $count ->
        [one] Den Stapel mit { $count } Karte aufnehmen, dazu { CARDS($card, form: "a") } von den offenen
       *[other] Den Stapel mit { $count } Karten aufnehmen, dazu { CARDS($card, form: "a") } von den offenen
    }
kaboom-move-flip =
    { $place ->
        [left] Die linke verdeckte Karte aufdecken
        [middle] Die mittlere verdeckte Karte aufdecken
        [right] Die rechte verdeckte Karte aufdecken
       *[last] Die letzte verdeckte Karte aufdecken
    }
kaboom-move-ready = { EACH($cards) } offen hinlegen

kaboom-tap-card = Tippe auf { CARDS($card, form: "a") }.
kaboom-tap-another-three = Tippe auf noch eine 3.
kaboom-tap-sign =
    { $count ->
        [1] Tippe einmal auf { $sign }.
       *[other] Tippe { $count }-mal auf { $sign }.
    }
kaboom-tap-rank = Tippe auf den runden Knopf „{ $rank }“.
kaboom-tap-that-card = Tippe auf diese Karte.
kaboom-tap-play = Tippe auf „legen“.
kaboom-tap-chance = Tippe auf „Riskieren“.
kaboom-tap-pick-up = Tippe auf „Aufnehmen“.
kaboom-tap-ready = Tausche, bis sie in der Reihe „Offen“ liegen. Tippe auf „Bereit“.

kaboom-say-hand =
    { COUNT($cards) ->
        [0] Auf der Hand hast du nichts.
       *[other] Auf der Hand hast du { CARDS($cards, form: "a") }.
    }
kaboom-say-table =
    { COUNT($up) ->
        [0] Auf dem Tisch hast du nichts offen, { $down } verdeckt.
       *[other] Auf dem Tisch hast du { CARDS($up, form: "a") } offen, { $down } verdeckt.
    }
kaboom-say-demand = { kaboom-demand }.
kaboom-say-pile =
    { $count ->
        [0] Der Stapel ist leer.
        [one] { $count } Karte im Stapel.
       *[other] { $count } Karten im Stapel.
    }
kaboom-say-run = { CARDS($cards, form: "start") } in Folge.
kaboom-say-to-draw = { $count } im Zugstapel.
kaboom-say-reversed = Es geht andersherum.
kaboom-say-out = fertig
kaboom-say-standing =
    { COUNT($up) ->
        [0] { $held } auf der Hand; nichts offen, { $down } verdeckt
       *[other] { $held } auf der Hand; { EACH($up) } offen, { $down } verdeckt
    }
kaboom-say-swap = Tausche nach Belieben und drücke dann „Bereit“.
kaboom-say-name-wild = Wähle den Wert deiner wilden 3: { kaboom-demand }.
kaboom-say-your-turn = Du bist dran: { kaboom-demand }.
kaboom-say-flip = Deck eine Karte auf.
kaboom-say-pick-up = Nichts passt, also nimm auf.
kaboom-say-pick-up-or-chance = Nichts passt: Nimm auf oder riskiere es.
kaboom-say-choose-face-up = Wähle eine offene Karte, die du mit aufnimmst.

kaboom-went-out =
    { WHO($name) ->
        [you] Du warst zuerst fertig.
       *[other] { $name } war zuerst fertig.
    }
kaboom-went-out-and-left =
    { WHO($name) ->
        [you]
            { WHO($loser) ->
                [you] Du warst zuerst fertig, und du bist auf Karten sitzen geblieben.
               *[other] Du warst zuerst fertig, und { $loser } ist auf Karten sitzen geblieben.
            }
       *[other]
            { WHO($loser) ->
                [you] { $name } war zuerst fertig, und du bist auf Karten sitzen geblieben.
               *[other] { $name } war zuerst fertig, und { $loser } ist auf Karten sitzen geblieben.
            }
    }
kaboom-won-in =
    { $count ->
        [one] Gewonnen in { $count } Zug
       *[other] Gewonnen in { $count } Zügen
    }
kaboom-lost-after =
    { $count ->
        [one] Verloren nach { $count } Zug
       *[other] Verloren nach { $count } Zügen
    }

kaboom-to-draw-reversed = Zugstapel: { $count }, andersherum
kaboom-out = Fertig
kaboom-hand = Hand
kaboom-face-down = Verdeckt
