boom-move-resume = Die Pause beenden
boom-move-play = { CARDS($card, form: "start") } legen
boom-move-play-as = { CARDS($card, form: "start") } als { $number } legen
boom-tap-resume = Tippe auf „Fortsetzen“.
boom-tap-card = Tippe auf { CARDS($card, form: "your") }.
boom-tap-top = Tippe auf die obere Hälfte deines Jokers.
boom-tap-bottom = Tippe auf die untere Hälfte deines Jokers.
boom-tap-round = Tippe auf die runde { $number } neben „Joker als“.

boom-game-over = Partie vorbei
boom-get-ready = Achtung, fertig …
boom-lead = Boom! Weiter mit { CARDS($card) }
boom-scored-and-lead = { $name } +{ $points }! Weiter mit { CARDS($card) }
boom-hand-over = Die Runde ist vorbei
boom-call-play =
    { $wants ->
        [any] Lege irgendeine Zahl
       *[these] Lege { ANY($cards, form: "a") }
    }
boom-call-pause =
    { $wants ->
        [any] Pause: Jede Zahl passt
       *[these] Pause: Lege { ANY($cards) }
    }
boom-call-sheltered =
    { $wants ->
        [any] Geschützt: Jede Zahl passt
       *[these] Geschützt: Lege { ANY($cards, form: "a") }
    }
boom-call-boom =
    { $wants ->
        [any] Lege Boom oder irgendeine Zahl
       *[these] Lege einen Boom oder { ANY($cards, form: "a") }
    }
boom-paused-to-play =
    { WHO($name) ->
        [you] Pause: Nur du darfst legen
       *[other] Pause: Nur { $name } darf legen
    }
boom-nudge = Tippe auf eine Karte, die leuchtet!
boom-priority = Vorrang: { $name }
boom-resume = Fortsetzen
boom-pass = Passen
boom-passed = Gepasst
boom-wild-as = Joker als
boom-wild-as-any = Joker als beliebige Zahl legen
boom-wild-as-number = Joker als { $number }

boom-wild-band = JOKER
boom-blast = BOOM!
boom-too-late = Knapp zu spät
boom-had-priority =
    { WHO($name) ->
        [you] Du hattest Vorrang
       *[other] { $name } hatte Vorrang
    }
boom-played-quicker =
    { WHO($name) ->
        [you] Du warst schneller
       *[other] { $name } war schneller
    }
boom-to-draw = <b>{ $count }</b> im Vorrat
boom-assist = Helfer
boom-assist-help = Passende Karten leuchten lassen

boom-your-hand = Deine Hand
boom-side =
    { WHO($name) ->
        [you] Deine Seite
       *[other] Seite von { $name }
    }
boom-slot = Feld { $slot }: { $holds }
boom-slot-playable = Feld { $slot }: { $holds }, passt
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] Joker hoch
               *[other] Joker hoch auf { $number }
            }
       *[down]
            { $number ->
                [0] Joker runter
               *[other] Joker runter auf { $number }
            }
    }
boom-pile-size = Der Stapel: { $count }
boom-count-is = Der Zähler steht auf { $count }
boom-no-count-yet = Noch kein Zähler
boom-starting-in = Start in { $seconds }
boom-say-no-count = Es gibt keinen Zähler.
boom-say-count = Zähler { $count }.
boom-say-count-sheltered = Zähler { $count }, geschützt.
boom-say-paused =
    { WHO($name) ->
        [you] Du hast eine Pause gelegt.
       *[other] { $name } hat eine Pause gelegt.
    }
boom-say-takes = Es passt { ANY($cards, form: "a") }.
boom-say-hand = Ab Feld 1: { $slots }. { $count } im Vorrat.
boom-say-empty = leer
boom-say-score =
    { $points ->
        [one]
            { $count ->
                [one] { $points } Punkt, { $count } Karte
               *[other] { $points } Punkt, { $count } Karten
            }
       *[other]
            { $count ->
                [one] { $points } Punkte, { $count } Karte
               *[other] { $points } Punkte, { $count } Karten
            }
    }
boom-say-goal = Ziel: { $points } Punkte.
boom-say-choice = { CARDS($card, form: "a") } auf Feld { $slot }
boom-say-pause = Deine Pause: Wähle { $choices }.
boom-say-choose = Zähler { $count }. Wähle { $choices }, oder passe.
boom-say-can-play = Du kannst { $choices } legen.

boom-keys-digits = 1 bis 5
boom-keys-digits-do = Dieses Feld legen. Ein Joker geht runter
boom-keys-shift = Umschalt + 1 bis 5
boom-keys-shift-do = Ein Joker geht hoch

boom-dead-hand = Patt
boom-went-out =
    { WHO($name) ->
        [you] Du bist fertig!
       *[other] { $name } ist fertig!
    }
boom-went-out-for =
    { WHO($name) ->
        [you] Du bist fertig! +{ $points }
       *[other] { $name } ist fertig! +{ $points }
    }
boom-last-points = { $boom } für den Boom und { $out } für die letzte Karte.
boom-all-played = Alle Karten gelegt. Es wird neu gegeben.
boom-no-lead = Niemand hatte eine Zahl zum Eröffnen.
boom-stuck = Niemand konnte auf die { $count } legen.
boom-stuck-sheltered = Niemand konnte auf die geschützte { $count } legen.
boom-out-of-cards = Keine Karten mehr
boom-cards-left = { $count } übrig
boom-of-target = von { $points }
boom-next-hand = Nächste Runde

boom-review-count = Zähler { $count }
boom-review-no-count = Kein Zähler
boom-review-deal = Runde { $number }
boom-review-deal-sheltered = Runde { $number }, geschützt
boom-review-hand = Hand
boom-review-reserve = Vorrat, nächste zuerst
boom-review-could-boom = Hier war ein Boom möglich.
boom-review-races = Duelle gewonnen
boom-review-won-of = { $won } von { $races }
boom-review-race-is = Ein Duell gibt es, wenn zwei zugleich eine passende Karte haben.
boom-review-close =
    { $count ->
        [one] { $count } Duell ging nur ganz knapp verloren.
       *[other] { $count } Duelle gingen nur ganz knapp verloren.
    }
boom-review-reaction = Übliche Reaktion
boom-review-quickest =
    { $count ->
        [one] { $count } Zug gemessen: { $time }.
       *[other] Der schnellste von { $count } Zügen dauerte { $time }.
    }
boom-review-untimed = Die Spieldatei enthält für diese Person keine Zeiten.
boom-review-missed = Verpasste Booms
boom-review-scored =
    { $count ->
        [one] { $count } Boom gelegt.
       *[other] { $count } Booms gelegt.
    }
boom-review-scored-all =
    { $count ->
        [one] { $count } Boom gelegt und keinen verpasst.
       *[other] { $count } Booms gelegt und keinen verpasst.
    }
boom-review-step = <b>Schritt { $step }:</b> { $sentence }
boom-review-more = Mehr zeigen
