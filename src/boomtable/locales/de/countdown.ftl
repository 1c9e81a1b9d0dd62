countdown-title = Countdown
countdown-tagline = Senke deine Summe und sag vor den anderen an.
countdown-outcome =
    { $outcome ->
        [blastoff] Abflug angesagt
        [called-beaten] Angesagt, aber unterboten
        [called-tied] Angesagt und gleichauf vorn
        [called] Angesagt und allein vorn
        [first] Kleinste Summe
        [first-tied] Kleinste Summe, gleichauf
        [second] Zweiter Platz
        [second-tied] Zweiter Platz, gleichauf
        [third] Dritter Platz
        [third-tied] Dritter Platz, gleichauf
       *[outside] Nicht unter den ersten drei
    }

countdown-news-dealt = Runde { $number } ist ausgeteilt.
countdown-news-playoff = Ins Stechen gehen: { $names }.
countdown-news-discarded =
    { WHO($name) ->
        [you]
            { $pile ->
                [left] Du wirfst links { CARDS($cards, form: "a") } ab.
               *[right] Du wirfst rechts { CARDS($cards, form: "a") } ab.
            }
       *[other]
            { $pile ->
                [left] { $name } wirft links { CARDS($cards, form: "a") } ab.
               *[right] { $name } wirft rechts { CARDS($cards, form: "a") } ab.
            }
    }
countdown-news-took =
    { WHO($name) ->
        [you] Du nimmst die { $number }.
       *[other] { $name } nimmt die { $number }.
    }
countdown-news-drew =
    { WHO($name) ->
        [you] Du ziehst vom Zugstapel.
       *[other] { $name } zieht vom Zugstapel.
    }
countdown-news-reshuffled = Die Ablagen werden zum neuen Zugstapel gemischt.
countdown-news-blastoff =
    { WHO($name) ->
        [you] Du sagst Abflug an und zeigst { CARDS($cards, form: "a") }!
       *[other] { $name } sagt Abflug an und zeigt { CARDS($cards, form: "a") }!
    }
countdown-news-countdown =
    { WHO($name) ->
        [you] Du sagst mit Summe { $total } Countdown an!
       *[other] { $name } sagt mit Summe { $total } Countdown an!
    }
countdown-news-held =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Du hast { EACH($cards) } (Summe { $total }) und bekommst { $points } Punkt. { countdown-outcome }.
               *[other] Du hast { EACH($cards) } (Summe { $total }) und bekommst { $points } Punkte. { countdown-outcome }.
            }
       *[other]
            { $points ->
                [one] { $name } hat { EACH($cards) } (Summe { $total }) und bekommt { $points } Punkt. { countdown-outcome }.
               *[other] { $name } hat { EACH($cards) } (Summe { $total }) und bekommt { $points } Punkte. { countdown-outcome }.
            }
    }
countdown-news-held-blastoff =
    { WHO($name) ->
        [you] Du hast { CARDS($cards, form: "a") } und bekommst { $points } Punkte. { countdown-outcome }.
       *[other] { $name } hat { CARDS($cards, form: "a") } und bekommt { $points } Punkte. { countdown-outcome }.
    }
countdown-news-scorer =
    { $points ->
        [one]
            { WHO($name) ->
                [you] { $points } Punkt für dich
               *[other] { $points } Punkt für { $name }
            }
       *[other]
            { WHO($name) ->
                [you] { $points } Punkte für dich
               *[other] { $points } Punkte für { $name }
            }
    }
countdown-news-scores = { $scorers }.
countdown-news-beaten = Die Ansage wurde unterboten. { $scorers }.

countdown-refusal-must-draw = Du hast abgeworfen, zieh jetzt eine Karte.
countdown-refusal-must-discard = Erst abwerfen, dann ziehen.
countdown-refusal-not-held = Dafür bräuchtest du { CARDS($cards, form: "a") }.
countdown-refusal-whole-hand = Behalte eine Karte oder sag Abflug an.
countdown-refusal-empty-pile =
    { $pile ->
        [left] Die linke Ablage ist leer: Wirf dort ab.
       *[right] Die rechte Ablage ist leer: Wirf dort ab.
    }
countdown-refusal-too-high = Deine Summe darf höchstens { $most } sein, ist aber { $total }.
countdown-refusal-mixed = Für den Abflug müssen alle deine Karten dieselbe Zahl zeigen.

countdown-why-blastoff = Du hast nur { CARDS($card, form: "plural") }, und ein Abflug ist unschlagbar.
countdown-why-call-safe = Deine Summe ist { $total }, und weniger kann niemand haben.
countdown-why-call =
    { $count ->
        [one] Deine Summe ist { $total }, und wer darunter liegen könnte, hat noch mindestens { $count } Karte.
       *[other] Deine Summe ist { $total }, und wer darunter liegen könnte, hat noch mindestens { $count } Karten.
    }
countdown-why-take-for-blastoff = Nimm die { $number }, dann hast du nur noch { $number }er und bist bereit zum Abflug.
countdown-why-take-to-call = Nimm die { $number }, dann ist deine Summe { $total }: klein genug zum Ansagen.
countdown-why-take-for-set = Nimm die { $number }: Du hast schon { CARDS($cards, form: "a") }, und Gleiche wirst du in einem Zug los.
countdown-why-take-low =
    { $count ->
        [one] Nimm die { $number }: { $count } von { $unseen } unbekannten Karten ist höher.
       *[other] Nimm die { $number }: { $count } von { $unseen } unbekannten Karten sind höher.
    }
countdown-why-draw-to-call = Zieh vom Zugstapel: Mit { $count } von { $unseen } unbekannten Karten könntest du im nächsten Zug ansagen.
countdown-why-draw =
    { $count ->
        [one] Zieh vom Zugstapel: { $count } von { $unseen } unbekannten Karten passt zu deinen oder ist kleiner als die { $number }.
       *[other] Zieh vom Zugstapel: { $count } von { $unseen } unbekannten Karten passen zu deinen oder sind kleiner als die { $number }.
    }
countdown-why-leaves-open =
    { $pile ->
        [left] So kommst du noch an die linke Ablage. { $then }
       *[right] So kommst du noch an die rechte Ablage. { $then }
    }
countdown-why-no-call =
    { $count ->
        [one] Du könntest mit { $total } ansagen, aber jemand hat nur noch { $count } Karte, und wer unterboten wird, geht leer aus.
       *[other] Du könntest mit { $total } ansagen, aber jemand hat nur noch { $count } Karten, und wer unterboten wird, geht leer aus.
    }
countdown-why-offer-no-more = Wer nach dir dran ist, hat { CARDS($card, form: "a") }, das hast du gesehen. Biete also keine weitere an.
countdown-why-takes-more = Das senkt deine Summe um { $points }. Wirfst du { CARDS($cards, form: "your") } ab, sinkt sie nur um { $less }.
countdown-why-keep-set = Behalte { CARDS($cards, form: "your") }: Die wirst du in einem Zug los, oder du sammelst weiter für den Abflug.
countdown-why-high-first = Hohe Zahlen zuerst: Eine kleine wie die { $number } kannst du bis zur Ansage behalten.
countdown-why-covers-match = Das deckt die { $number } ab. Wer nach dir dran ist, hat nämlich schon eine.
countdown-why-covers-low = Das deckt die { $number } ab. Sonst könnte die nächste Person diese kleine Karte nehmen.
countdown-why-takes-off =
    { $count ->
        [one] Das senkt deine Summe um { $points }, und dir bleibt { $count } Zahl.
       *[other] Das senkt deine Summe um { $points }, und dir bleiben { $count } verschiedene Zahlen.
    }
countdown-why-takes-off-then = { countdown-why-takes-off } { $then }

countdown-rule-rounds = Runden
countdown-rule-rounds-help = So viele Runden spielt ihr, dann entscheiden die Punkte. Sonst gilt: drei Siege bei 2 oder 3 Personen, fünf Runden bei 4 bis 6, drei Runden bei 7 oder 8.
countdown-rule-call-at = Ansage bis
countdown-rule-call-at-help = Die höchste Summe, mit der du Countdown ansagen darfst.
countdown-preset-one-round = Eine Runde

countdown-lesson-tens = Deine Summe soll klein sein: Tippe auf die 10er, dann wirst du alle los.
countdown-lesson-take = Dafür nimmst du immer eine Karte: Tippe auf die 0.
countdown-lesson-other-pile = Die 10er kommen auf die andere Ablage, nicht auf deine 0: Tippe auf „abwerfen“.
countdown-lesson-nines = Gleiche Zahlen wirfst du zusammen ab: Tippe auf deine 9er.
countdown-lesson-deck = Da liegen nur hohe Karten: Tippe auf den Zugstapel.
countdown-lesson-either-pile = Du darfst die Ablage wählen: Tippe auf „Die 8 abdecken“.
countdown-lesson-call = Deine Summe ist höchstens 5: Tippe auf „Countdown!“
countdown-lesson-lowest = Angesagt und vorn: 4 Punkte! Der zweite Platz bringt 2.
countdown-lesson-beaten = Hätte Pip weniger gehabt, wärst du leer ausgegangen.
countdown-lesson-new-game = Neues Spiel, neuer Trick: Tippe auf deine 9er.
countdown-lesson-sixes = Tippe auf die 6 auf der Ablage, dann hast du nur noch 6er.
countdown-lesson-discard = Tippe jetzt auf „abwerfen“.
countdown-lesson-blastoff = Alle deine Karten sind gleich: Tippe auf „Abflug!“
countdown-lesson-three-points = Ein Abflug bringt immer 3 Punkte, egal bei welcher Summe.
countdown-lesson-recap-turn = Wirf gleiche Zahlen ab und nimm dann eine Karte.
countdown-lesson-recap-countdown = Countdown: allein vorn 4 Punkte, gleichauf 3, sonst 0.
countdown-lesson-recap-blastoff = Abflug: lauter gleiche Zahlen, 3 Punkte.
countdown-lesson-recap-match = Wer mehr punktet, holt die Runde. Zu zweit oder zu dritt reichen 3 Siege.

countdown-pad-countdown = Countdown
countdown-pad-blastoff = Abflug
countdown-pad-round = Runde { $number }
countdown-pad-playoff = Stechen
countdown-pad-won-in-playoff = Sieg im Stechen
countdown-pad-playoff-between = Stechen: { $names }
countdown-pad-first-to =
    { $wins ->
        [one] Runde { $number } · Ziel: { $wins } Sieg
       *[other] Runde { $number } · Ziel: { $wins } Siege
    }
countdown-pad-round-of = Runde { $number } von { $rounds }
countdown-pad-must-be-playoff = Das muss ein Stechen sein. Es spielen: { $names }.
countdown-pad-needs-everyone = Runde { $number } ist kein Stechen und braucht die Summen von allen.
countdown-pad-not-in-playoff =
    { WHO($name) ->
        [you] Du bist nicht im Stechen und kannst nicht ansagen.
       *[other] { $name } ist nicht im Stechen und kann nicht ansagen.
    }
countdown-pad-impossible-total =
    { WHO($name) ->
        [you] Du kannst nicht { $total } haben: Keine Hand ergibt mehr als { $most }.
       *[other] { $name } kann nicht { $total } haben: Keine Hand ergibt mehr als { $most }.
    }
countdown-pad-cannot-call =
    { WHO($name) ->
        [you] Du kannst mit { $total } nicht Countdown ansagen: Die Summe darf höchstens { $most } sein.
       *[other] { $name } kann mit { $total } nicht Countdown ansagen: Die Summe darf höchstens { $most } sein.
    }
