countdown-goal =
    { $match ->
        [playoff] Stechen: Die Punkte entscheiden
        [wins] Runde { $round } · Ziel: 3 Siege
       *[points] Runde { $round } von { $rounds }
    }
countdown-sits-out = Schaut zu

countdown-calls = Ansagen
countdown-call =
    { $call ->
        [blastoff] Abflug!
       *[countdown] Countdown!
    }
countdown-stakes =
    { $call ->
        [blastoff] 3 sichere Punkte
       *[countdown] vorn 4, gleichauf 3, unterboten 0
    }

countdown-your-hand = Deine Hand
countdown-stack = { CARDS($cards, form: "a") }
countdown-chosen-of = { $chosen }/{ $count }
countdown-total = Summe
countdown-after = Dann
countdown-get-down-to = Runter auf
countdown-one-fewer = Eine weniger abwerfen
countdown-one-more = Eine mehr abwerfen

countdown-piles = Zugstapel und Ablagen
countdown-deck-button = Vom Zugstapel ziehen, noch { $count }
countdown-pile-button =
    { $side ->
       *[left] Die { CARDS($card) } von der linken Ablage nehmen
        [right] Die { CARDS($card) } von der rechten Ablage nehmen
    }
countdown-empty-button =
    { $side ->
       *[left] Die linke Ablage ist leer: Hier abwerfen
        [right] Die rechte Ablage ist leer: Hier abwerfen
    }
countdown-discard-here = Wirf hier ab
countdown-take = Nehmen
countdown-cover = Abdecken
countdown-cards-left = noch { $count }
countdown-watching = Du schaust bei dieser Partie zu.
countdown-not-your-turn = Du bist nicht dran.
countdown-just-discarded = Dort hast du gerade abgeworfen.
countdown-discard-goes-here = Hierhin wirfst du ab. Wähle, welche Karte du nimmst.

countdown-round-over = Die Runde ist vorbei
countdown-now-playing =
    { WHO($name) ->
        [you] Du bist dran
       *[other] { $name } ist dran
    }
countdown-now-take = Nimm jetzt eine Karte
countdown-make-call = Du bist dran: Sag an!
countdown-tap-to-take = Welche Karte nimmst du?
countdown-tap-to-discard = Du bist dran: Was wirfst du ab?
countdown-cover-and-draw =
    { $side ->
       *[left] Die { CARDS($card) } abdecken<slot>links, dann ziehen</slot>
        [right] Die { CARDS($card) } abdecken<slot>rechts, dann ziehen</slot>
    }
countdown-discard-and-draw =
    { COUNT($cards) ->
        [1] Die { CARDS($cards) } abwerfen, ziehen
       *[other] { CARDS($cards, form: "start") } abwerfen, ziehen
    }
countdown-discard-and-take =
    { COUNT($cards) ->
        [1] Die { CARDS($cards) } abwerfen, die { CARDS($card) } nehmen
       *[other] { CARDS($cards, form: "start") } abwerfen, die { CARDS($card) } nehmen
    }

countdown-called =
    { WHO($name) ->
        [you]
            { $call ->
                [blastoff] Du sagst Abflug an!
               *[countdown] Du sagst Countdown an!
            }
       *[other]
            { $call ->
                [blastoff] { $name } sagt Abflug an!
               *[countdown] { $name } sagt Countdown an!
            }
    }
countdown-in-all = gesamt { $count }
countdown-won-of-three = Siege { $count }/3
countdown-to-playoff = Auf zum Stechen
countdown-next-round = Nächste Runde

countdown-move-discard-left =
    { COUNT($cards) ->
        [1] Die { CARDS($cards) } auf die linke Ablage abwerfen
       *[other] { CARDS($cards, form: "start") } auf die linke Ablage abwerfen
    }
countdown-move-discard-right =
    { COUNT($cards) ->
        [1] Die { CARDS($cards) } auf die rechte Ablage abwerfen
       *[other] { CARDS($cards, form: "start") } auf die rechte Ablage abwerfen
    }
countdown-move-discard-and-draw =
    { COUNT($cards) ->
        [1] Die { CARDS($cards) } abwerfen, vom Zugstapel ziehen
       *[other] { CARDS($cards, form: "start") } abwerfen, vom Zugstapel ziehen
    }
countdown-move-call =
    { $call ->
        [blastoff] Abflug ansagen
       *[countdown] Countdown ansagen
    }
countdown-move-draw = Vom Zugstapel ziehen
countdown-move-take = Die { CARDS($card) } nehmen

countdown-tap-take-left =
    { COUNT($cards) ->
        [1] Tippe auf deine { CARDS($cards) }, dann auf die { CARDS($card) } der linken Ablage, dann auf „abwerfen“.
       *[other] Tippe auf deine { CARDS($cards, form: "plural") }, dann auf die { CARDS($card) } der linken Ablage, dann auf „abwerfen“.
    }
countdown-tap-take-right =
    { COUNT($cards) ->
        [1] Tippe auf deine { CARDS($cards) }, dann auf die { CARDS($card) } der rechten Ablage, dann auf „abwerfen“.
       *[other] Tippe auf deine { CARDS($cards, form: "plural") }, dann auf die { CARDS($card) } der rechten Ablage, dann auf „abwerfen“.
    }
countdown-tap-cover-left =
    { COUNT($cards) ->
        [1] Tippe auf deine { CARDS($cards) }, dann auf den Zugstapel, dann links auf „Die { CARDS($card) } abdecken“.
       *[other] Tippe auf deine { CARDS($cards, form: "plural") }, dann auf den Zugstapel, dann links auf „Die { CARDS($card) } abdecken“.
    }
countdown-tap-cover-right =
    { COUNT($cards) ->
        [1] Tippe auf deine { CARDS($cards) }, dann auf den Zugstapel, dann rechts auf „Die { CARDS($card) } abdecken“.
       *[other] Tippe auf deine { CARDS($cards, form: "plural") }, dann auf den Zugstapel, dann rechts auf „Die { CARDS($card) } abdecken“.
    }
countdown-tap-draw =
    { COUNT($cards) ->
        [1] Tippe auf deine { CARDS($cards) }, dann auf den Zugstapel, dann auf „abwerfen“.
       *[other] Tippe auf deine { CARDS($cards, form: "plural") }, dann auf den Zugstapel, dann auf „abwerfen“.
    }
countdown-tap-call =
    { $call ->
        [blastoff] Tippe auf „Abflug“.
       *[countdown] Tippe auf „Countdown“.
    }
countdown-tap-deck = Tippe auf den Zugstapel.
countdown-tap-pile =
    { $side ->
       *[left] Tippe auf die linke Ablage.
        [right] Tippe auf die rechte Ablage.
    }

countdown-say-hand =
    { COUNT($hand) ->
        [0] Summe { $total }: keine Karten.
       *[other] Summe { $total }: { CARDS($hand, form: "a") }.
    }
countdown-say-tops =
    { COUNT($left) ->
        [0]
            { COUNT($right) ->
                [0] Linke Ablage leer, rechte Ablage leer.
               *[other] Linke Ablage leer, rechte Ablage { CARDS($right) }.
            }
       *[other]
            { COUNT($right) ->
                [0] Linke Ablage { CARDS($left) }, rechte Ablage leer.
               *[other] Linke Ablage { CARDS($left) }, rechte Ablage { CARDS($right) }.
            }
    }
countdown-say-deck = { $count } im Zugstapel.
countdown-say-points =
    { $score ->
        [one]
            { $held ->
                [one] { $score } Punkt, { $held } Karte
               *[other] { $score } Punkt, { $held } Karten
            }
       *[other]
            { $held ->
                [one] { $score } Punkte, { $held } Karte
               *[other] { $score } Punkte, { $held } Karten
            }
    }
countdown-say-wins =
    { $score ->
        [one]
            { $held ->
                [one] { $score } Sieg, { $held } Karte
               *[other] { $score } Sieg, { $held } Karten
            }
       *[other]
            { $held ->
                [one] { $score } Siege, { $held } Karte
               *[other] { $score } Siege, { $held } Karten
            }
    }
countdown-say-goal = { countdown-goal }.
countdown-say-draw = Zieh eine Karte.
countdown-say-your-turn = Du bist dran.
countdown-say-may-call =
    { $call ->
        [both] Du darfst Countdown oder Abflug ansagen.
        [blastoff] Du darfst Abflug ansagen.
       *[countdown] Du darfst Countdown ansagen.
    }

countdown-won-playoff =
    { WHO($name) ->
        [you] Nach Gleichstand hast du das Stechen gewonnen. Dessen Punkte zählen nicht mit.
       *[other] Nach Gleichstand hat { $name } das Stechen gewonnen. Dessen Punkte zählen nicht mit.
    }
countdown-wins-decide = Es zählen gewonnene Runden, nicht Punkte.
countdown-rounds-won = Siege

countdown-to-draw = Zugstapel: { $count }
countdown-side =
    { $side ->
       *[left] Links
        [right] Rechts
    }
countdown-hand-total = Hand, Summe { $total }
