kaboom-title = Kaboom
kaboom-tagline = Leg höher oder nimm auf. Werde alle Karten los!
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) } oder höher
        [lower] { CARDS($card) } oder tiefer
        [another] Noch eine { CARDS($card) }
       *[any] Freie Wahl
    }

kaboom-news-dealt = Die Karten sind ausgeteilt. Wähle drei, die offen liegen sollen.
kaboom-news-ready =
    { WHO($name) ->
        [you] Du legst { EACH($cards) } offen hin.
       *[other] { $name } legt { EACH($cards) } offen hin.
    }
kaboom-news-opened =
    { WHO($name) ->
        [you] Du hast die niedrigste Karte und beginnst.
       *[other] { $name } hat die niedrigste Karte und beginnt.
    }
kaboom-news-played =
    { WHO($name) ->
        [you] Du legst { CARDS($cards, form: "a") }.
       *[other] { $name } legt { CARDS($cards, form: "a") }.
    }
kaboom-news-played-wilds =
    { WHO($name) ->
        [you]
            { COUNT($wilds) ->
                [one] Du legst { CARDS($wilds, form: "a") } als { CARDS($card) }.
               *[other] Du legst { CARDS($wilds, form: "a") } als { CARDS($card, form: "plural") }.
            }
       *[other]
            { COUNT($wilds) ->
                [one] { $name } legt { CARDS($wilds, form: "a") } als { CARDS($card) }.
               *[other] { $name } legt { CARDS($wilds, form: "a") } als { CARDS($card, form: "plural") }.
            }
    }
kaboom-news-flipped =
    { WHO($name) ->
        [you] Du deckst { CARDS($card, form: "a") } auf.
       *[other] { $name } deckt { CARDS($card, form: "a") } auf.
    }
kaboom-news-chanced =
    { WHO($name) ->
        [you] Du riskierst es und deckst { CARDS($card, form: "a") } auf.
       *[other] { $name } riskiert es und deckt { CARDS($card, form: "a") } auf.
    }
kaboom-news-picked-up =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Du nimmst { $count } Karte auf.
               *[other] Du nimmst { $count } Karten auf.
            }
       *[other]
            { $count ->
                [one] { $name } nimmt { $count } Karte auf.
               *[other] { $name } nimmt { $count } Karten auf.
            }
    }
kaboom-news-picked-up-with =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Du nimmst { $count } Karte auf, dazu { CARDS($card, form: "a") } von den offenen.
               *[other] Du nimmst { $count } Karten auf, dazu { CARDS($card, form: "a") } von den offenen.
            }
       *[other]
            { $count ->
                [one] { $name } nimmt { $count } Karte auf, dazu { CARDS($card, form: "a") } von den offenen.
               *[other] { $name } nimmt { $count } Karten auf, dazu { CARDS($card, form: "a") } von den offenen.
            }
    }
kaboom-news-ten-cleared =
    { $count ->
        [one] Kaboom! Die 10 räumt { $count } Karte ab.
       *[other] Kaboom! Die 10 räumt { $count } Karten ab.
    }
kaboom-news-four-cleared = Kaboom! Vier { CARDS($card, form: "plural") } räumen { $count } Karten ab.
kaboom-news-circle-won = Fünfmal dieselbe Stellung: Die Partie endet, und es gewinnt, wer zuerst keine Karten mehr hatte.
kaboom-news-skipped =
    { WHO($name) ->
        [you] Du setzt aus.
       *[other] { $name } setzt aus.
    }
kaboom-news-reversed =
    { WHO($name) ->
        [you] Du änderst die Richtung.
       *[other] { $name } ändert die Richtung.
    }
kaboom-news-left-holding =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Du bleibst auf { $count } Karte sitzen.
               *[other] Du bleibst auf { $count } Karten sitzen.
            }
       *[other]
            { $count ->
                [one] { $name } bleibt auf { $count } Karte sitzen.
               *[other] { $name } bleibt auf { $count } Karten sitzen.
            }
    }
kaboom-news-out =
    { WHO($name) ->
        [you] Du bist alle Karten los.
       *[other] { $name } ist alle Karten los.
    }

kaboom-refusal-need =
    { $asks ->
        [lower] Du brauchst { CARDS($card, form: "a") } oder tiefer.
        [another] Du brauchst noch { CARDS($card, form: "a") }.
       *[higher] Du brauchst { CARDS($card, form: "a") } oder höher.
    }
kaboom-refusal-own-six = Wähle drei deiner eigenen sechs Karten.
kaboom-refusal-swap-done = Du hast deine offenen Karten schon gewählt.
kaboom-refusal-swapping = Erst müssen alle ihre offenen Karten wählen.
kaboom-refusal-flipped = Diese Karte ist schon aufgedeckt.
kaboom-refusal-not-blind = Lege erst deine Handkarten und deine offenen Karten.
kaboom-refusal-blind = Du hast nur noch verdeckte Karten: Deck eine auf.
kaboom-refusal-not-wild = 3er sind hier nicht wild: Lege sie ohne andere Karten.
kaboom-refusal-wild-joker = Eine wilde 3 kann kein Joker sein.
kaboom-refusal-wild-unnamed = Sag, welchen Wert deine wilde 3 haben soll.
kaboom-refusal-wild-first = Lege die aufgedeckte wilde 3, und zwar allein.
kaboom-refusal-not-in-hand = Dafür müsstest du { CARDS($cards, form: "a") } auf der Hand haben.
kaboom-refusal-not-face-up = Dafür müsstest du { CARDS($cards, form: "a") } offen liegen haben.
kaboom-refusal-no-chances = Riskieren ist nach diesen Hausregeln nicht erlaubt.
kaboom-refusal-no-draw-pile = Der Zugstapel ist aufgebraucht.
kaboom-refusal-empty-pile = Auf den leeren Stapel passt alles, lege also eine eigene Karte.
kaboom-refusal-no-pile = Es gibt keinen Stapel zum Aufnehmen.
kaboom-refusal-must-flip = Du kannst aufdecken, also darfst du nicht aufnehmen.
kaboom-refusal-must-play = Du kannst legen, also darfst du nicht aufnehmen.
kaboom-refusal-take-one = Wähle eine offene Karte, die du mit aufnimmst.
kaboom-refusal-pile-only = Nimm nur den Stapel auf.

kaboom-why-already-up = Diese drei liegen schon offen.
kaboom-why-circle = Die Partie läuft schon seit { $moves } Zügen. Ein anderer Zug kann den Kreislauf durchbrechen.
kaboom-why-flip-anything = Du hast nur noch verdeckte Karten, und jede würde passen.
kaboom-why-flip =
    { $fit ->
        [one] Du hast nur noch verdeckte Karten, und { $fit } von { $unseen } unbekannten Karten würde passen.
       *[other] Du hast nur noch verdeckte Karten, und { $fit } von { $unseen } unbekannten Karten würden passen.
    }
kaboom-why-chance-stuck =
    { $fit ->
        [one] Von deinen Karten passt keine, und { $fit } von { $unseen } unbekannten Karten würde passen.
       *[other] Von deinen Karten passt keine, und { $fit } von { $unseen } unbekannten Karten würden passen.
    }
kaboom-why-chance =
    { $fit ->
        [one] Riskieren kostet dich keine eigene Karte, und { $fit } von { $unseen } unbekannten Karten würde passen.
       *[other] Riskieren kostet dich keine eigene Karte, und { $fit } von { $unseen } unbekannten Karten würden passen.
    }
kaboom-why-swap = Du kannst { CARDS($cards, form: "a") } offen hinlegen.
kaboom-why-swap-anything = Offene Karten legst du, wenn es nichts mehr zu ziehen gibt, und { CARDS($card, form: "the-nom") } passt auf alles.
kaboom-why-swap-more = Offene Karten legst du, wenn es nichts mehr zu ziehen gibt, und { CARDS($card, form: "the-nom") } passt öfter als { CARDS($other, form: "the-nom") }.
kaboom-why-swap-set = Liegen { CARDS($cards, form: "your-nom") } offen, wirst du sie in einem Zug los.
kaboom-why-swap-keep = Behalte { CARDS($other, form: "the") } für den Anfang auf der Hand: Diese Karte passt öfter als { CARDS($card, form: "the-nom") }.
kaboom-why-stuck =
    { $asks ->
        [lower] Der Stapel verlangt { CARDS($top, form: "a") } oder tiefer, und das hast du nicht.
        [another] Der Stapel verlangt noch { CARDS($top, form: "a") }, und du hast keine.
       *[higher] Der Stapel verlangt { CARDS($top, form: "a") } oder höher, und das hast du nicht.
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck } Von deinen offenen Karten wirst du { CARDS($card, form: "the") } am schwersten los.
kaboom-why-stuck-with = { kaboom-why-stuck } Du nimmst { CARDS($card, form: "the") } mit auf.
kaboom-why-pile-brings =
    { $count ->
        [one] Der Stapel hat { $count } Karte und bringt dir { CARDS($cards, form: "a") }. So etwas passt auf alles.
       *[other] Der Stapel hat { $count } Karten und bringt dir { CARDS($cards, form: "a") }. So etwas passt auf alles.
    }
kaboom-why-pile-saves =
    { $count ->
        [one] Der Stapel hat { $count } Karte. Nimmst du ihn auf, sparst du { CARDS($other, form: "your") } für einen größeren.
       *[other] Der Stapel hat { $count } Karten. Nimmst du ihn auf, sparst du { CARDS($other, form: "your") } für einen größeren.
    }
kaboom-why-pile-hard =
    { $count ->
        [one]
            { $fit ->
                [one] Der Stapel hat { $count } Karte, und nur { $fit } von { $unseen } unbekannten Karten würde passen.
               *[other] Der Stapel hat { $count } Karte, und nur { $fit } von { $unseen } unbekannten Karten würden passen.
            }
       *[other]
            { $fit ->
                [one] Der Stapel hat { $count } Karten, und nur { $fit } von { $unseen } unbekannten Karten würde passen.
               *[other] Der Stapel hat { $count } Karten, und nur { $fit } von { $unseen } unbekannten Karten würden passen.
            }
    }
kaboom-why-last = Damit wirst du alles los, was du noch hast.
kaboom-why-ten =
    { $count ->
        [one] Eine 10 räumt { $count } Karte ab, und du bist noch mal dran.
       *[other] Eine 10 räumt { $count } Karten ab, und du bist noch mal dran.
    }
kaboom-why-ten-then =
    { $count ->
        [one] Eine 10 räumt { $count } Karte ab, und du bist noch mal dran. Dann passt sogar { CARDS($weakest, form: "your-nom") }.
       *[other] Eine 10 räumt { $count } Karten ab, und du bist noch mal dran. Dann passt sogar { CARDS($weakest, form: "your-nom") }.
    }
kaboom-why-four = Vier Gleiche räumen { $count } Karten ab, und du bist noch mal dran.
kaboom-why-four-then = Vier Gleiche räumen { $count } Karten ab, und du bist noch mal dran. Dann passt sogar { CARDS($weakest, form: "your-nom") }.
kaboom-why-skip = Legst du { CARDS($card, form: "the") }, setzt dein Gegenüber aus, und du bist noch mal dran.
kaboom-why-trap =
    { $count ->
        [one] Wer nach dir dran ist, hat nur { CARDS($cards, form: "a") } zum Legen und muss also { $count } Karte aufnehmen.
       *[other] Wer nach dir dran ist, hat nur { CARDS($cards, form: "a") } zum Legen und muss also { $count } Karten aufnehmen.
    }
kaboom-why-only-fit = Von deinen Karten passt nur { CARDS($card, form: "the-nom") }.
kaboom-why-keeps =
    { $asks ->
        [higher] So behältst du { CARDS($other, form: "your") } für später, und der Stapel verlangt dann { CARDS($top, form: "a") } oder höher.
        [lower] So behältst du { CARDS($other, form: "your") } für später, und der Stapel verlangt dann { CARDS($top, form: "a") } oder tiefer.
        [another] So behältst du { CARDS($other, form: "your") } für später, und der Stapel verlangt dann noch { CARDS($top, form: "a") }.
       *[any] So behältst du { CARDS($other, form: "your") } für später, und auf den Stapel passt dann jede Karte.
    }
kaboom-why-with-wild = Mit der wilden 3 wirst du { $count } Karten in einem Zug los.
kaboom-why-together = Lege { CARDS($cards, form: "a") } zusammen: Was übrig bleibt, kann dich einen Zug kosten.
kaboom-why-without-wild = Behalte die wilde 3 für den Notfall. Es passt auch ohne sie.
kaboom-why-not-every = Du musst nicht alle { CARDS($card, form: "plural") } hergeben: Was du behältst, kann dir später helfen.
kaboom-why-stuck-chance = Wer nach dir dran ist, kann dann zu { $percent } % nicht legen. Legst du { CARDS($other, form: "the") }, sind es { $usual } %.
kaboom-why-keep-for-stuck = Behalte { CARDS($other, form: "the") } für den Notfall, { CARDS($card, form: "the-nom") } reicht.
kaboom-why-keep-stronger = Behalte { CARDS($other, form: "the") }, diese Karte passt öfter. Hier reicht { CARDS($card, form: "the-nom") }.
kaboom-why-sheds =
    { $fewer ->
        [one] So wirst du { $count } Karten auf einmal los. Legst du { CARDS($other, form: "the") }, ist es nur { $fewer }.
       *[other] So wirst du { $count } Karten auf einmal los. Legst du { CARDS($other, form: "the") }, sind es nur { $fewer }.
    }
kaboom-why-would-clear = Wer nach dir dran ist, hat { CARDS($cards, form: "a") } und würde abräumen, wenn du auch { CARDS($cards, form: "plural") } legst.
kaboom-why-denies = Wer nach dir dran ist, hat { CARDS($cards, form: "a") }. Das passt auf { CARDS($other, form: "the") }, aber nicht hierauf.
kaboom-why-harder =
    { $fit ->
        [one] Das macht es den anderen schwerer: Darauf passt { $fit } von { $unseen } unbekannten Karten, auf { CARDS($other, form: "the") } dagegen { $more }.
       *[other] Das macht es den anderen schwerer: Darauf passen { $fit } von { $unseen } unbekannten Karten, auf { CARDS($other, form: "the") } dagegen { $more }.
    }
kaboom-why-keeps-set = So hältst du { CARDS($cards, form: "your") } zusammen und wirst sie in einem Zug los.
kaboom-why-keeps-anywhere = So behältst du { CARDS($other, form: "your") }. Diese Karte passt auch auf alles.
kaboom-why-wild-as = Als { CARDS($card) } lässt die wilde 3 den Stapel im Spiel.
kaboom-why-wild-ten = Als 10 räumt die wilde 3 den Stapel ab, und du bist noch mal dran.
kaboom-why-wild-stuck = Spielst du die wilde 3 als { CARDS($card) }, kann zu { $percent } % nicht legen, wer nach dir dran ist.

kaboom-rule-power =
    { $card ->
        [2] Zweier
        [3] Dreier
        [4] Vierer
        [5] Fünfer
        [6] Sechser
        [7] Siebener
        [8] Achter
        [9] Neuner
        [10] Zehner
       *[picture] { CARDS($card, form: "plural") }
    }
kaboom-rule-power-help = Was { kaboom-rule-power } können.
kaboom-rule-power-label =
    { $option ->
        [wild] Wild
        [high] Hoch
        [mirror] Spiegel
        [reset] Neustart
        [low] Tief
        [skip] Sperre
        [reverse] Retour
        [anywhere] Auf alles
        [in-order] Passend
        [none] Keine
       *[plain] Normal
    }
kaboom-rule-power-meaning =
    { $option ->
        [wild] Die Karte ersetzt jeden Wert, der gerade passt.
        [high] Das ist die höchste Karte.
        [mirror] Die Karte ist durchsichtig. Sie passt auf alles, und es gilt die Karte darunter.
        [reset] Die Karte passt auf alles, und alles passt auf sie.
        [low] Die nächste Karte muss gleich hoch oder tiefer sein.
        [skip] Wer danach dran wäre, setzt aus.
        [reverse]
            { $card ->
                [joker] Die Karte ist ein Spiegel und ändert auch die Richtung.
               *[ranked] Die Karte ändert die Richtung: Es geht andersherum weiter.
            }
        [anywhere] Die Karte passt auf alles und räumt den Stapel ab.
        [in-order] Die Karte räumt den Stapel ab, muss aber passen wie jede andere.
        [none] Im Deck sind keine Joker.
       *[plain] Das ist eine ganz normale Karte.
    }
kaboom-rule-not-wild = Die Hausregel { $rule } kann nicht „wild“ sein. Das können nur die 3er.
kaboom-rule-quads = Vier Gleiche
kaboom-rule-quads-help = Worauf vier oder mehr gleiche Karten passen, wenn du sie auf einmal legst.
kaboom-rule-quads-label =
    { $option ->
        [anywhere] Auf alles
       *[in-order] Passend
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] Sie passen auf alles.
       *[in-order] Nur dort, wo ihr Wert passt.
    }
kaboom-rule-opener = Wer beginnt
kaboom-rule-opener-help = Wer nach dem Tausch zuerst legt.
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] Niedrigste Karte
       *[first-seat] Erster Platz
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] Wer die niedrigste Karte hat. Karten, die auf alles passen, zählen nicht.
       *[first-seat] Wer auf dem ersten Platz sitzt.
    }
kaboom-rule-chance = Riskieren
kaboom-rule-chance-help = Ob du die oberste Karte vom Zugstapel aufdecken darfst, statt zu legen.
kaboom-rule-chance-label =
    { $option ->
        [allowed] Erlaubt
       *[never] Nie
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] Du darfst. Passt die Karte nicht, nimmst du sie mit dem Stapel auf.
       *[never] Das darfst du nicht.
    }
kaboom-rule-pickup = Aufnehmen
kaboom-rule-pickup-help = Wann du den Stapel aufnehmen darfst.
kaboom-rule-pickup-label =
    { $option ->
        [any-time] Jederzeit
       *[forced] Nur zur Not
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] In jedem Zug, auch wenn du legen könntest.
       *[forced] Nur wenn du nicht legen kannst.
    }
kaboom-rule-face-up = Offene Karten
kaboom-rule-face-up-help = Was mit ihnen passiert, wenn du mit leerer Hand aufnimmst.
kaboom-rule-face-up-label =
    { $option ->
        [take-one] Eine nehmen
       *[stay] Liegen lassen
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] Du nimmst eine davon mit dem Stapel auf.
       *[stay] Sie bleiben auf dem Tisch.
    }
kaboom-rule-ending = Ende
kaboom-rule-ending-help = Wann die Partie endet.
kaboom-rule-ending-label =
    { $option ->
        [last-left] Ausspielen
       *[first-out] Zuerst fertig
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] Wenn nur noch eine Person Karten hat. Wer fertig wird, bekommt 1 Punkt pro Person, die noch spielt.
       *[first-out] Sobald jemand fertig ist.
    }
kaboom-preset-palace = Palace
kaboom-preset-plain-palace = Palace pur

kaboom-lesson-swap-low = Tausche erst eine niedrige Karte weg: Tippe auf die 4.
kaboom-lesson-swap-high = Heb dir eine hohe Karte auf: Tippe auf den König (K) in deiner Hand.
kaboom-lesson-ready = Drei Könige für später! Tippe auf „Bereit“.
kaboom-lesson-goal = Wer alle Karten loswird, gewinnt: Tippe auf deine 4.
kaboom-lesson-play = Tippe jetzt auf „legen“.
kaboom-lesson-twin = Lege gleich hoch oder höher: Tippe auf eine 7, ihr Zwilling kommt mit.
kaboom-lesson-four = Das macht vier 7er in Folge: Tippe auf „legen“!
kaboom-lesson-again = Vier Gleiche räumen ab, und du darfst noch mal: Tippe auf deine 2.
kaboom-lesson-two = Die 2 ist die höchste Karte, noch über dem Ass (A): Tippe auf „legen“.
kaboom-lesson-ten = Pip hat auch eine 2, aber eine 10 passt auf alles: Tippe auf deine 10.
kaboom-lesson-ten-clears = Auch eine 10 räumt den Stapel ab: Tippe auf „legen“.
kaboom-lesson-wild = Noch mal! Die 3 ist wild, wie ein Joker: Tippe auf deine 3.
kaboom-lesson-name-wild = Sie kann jede passende Karte sein: Tippe auf Q, das ist die Dame.
kaboom-lesson-pick-up = Auf das Ass hast du nichts: Tippe auf „Aufnehmen“.
kaboom-lesson-face-up = Ist die Hand später leer, legst du die offenen Karten: Tippe auf einen König.
kaboom-lesson-all-three = Tippe auf „legen“, und alle drei sind weg.
kaboom-lesson-face-down = Zuletzt die verdeckten: Deck die erste auf. Ist sie zu niedrig, nimmst du auf.
kaboom-lesson-lucky = Glück gehabt, eine 10! Jetzt passt alles: Deck die linke auf.
kaboom-lesson-last = Pip musste aufnehmen. Deck deine letzte Karte auf und gewinne!
kaboom-lesson-recap-turn = Lege gleich hoch oder höher, sonst nimm den Stapel auf.
kaboom-lesson-recap-powers = Die 2 ist am höchsten, die 3 wild. Eine 10 oder vier Gleiche räumen ab.
kaboom-lesson-recap-order = Erst Hand, dann offen, dann verdeckt. Wer zuerst fertig ist, gewinnt.

kaboom-pad-first-out = Zuerst fertig
kaboom-pad-game = Partie { $number }
kaboom-pad-goal = Partie { $number }: Wer ist zuerst fertig?
