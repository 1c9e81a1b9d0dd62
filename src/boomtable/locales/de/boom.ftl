boom-title = Boom
boom-tagline = Alle zugleich: runter bis zur 1, und dann Boom!

boom-news-dealt = Runde { $number } ist ausgeteilt.
boom-news-opened =
    { WHO($name) ->
        [you] Du deckst { EACH($cards, form: "a") } auf.
       *[other] { $name } deckt { EACH($cards, form: "a") } auf.
    }
boom-news-no-number =
    { WHO($name) ->
        [you] Du deckst den ganzen Vorrat auf: keine Zahl dabei.
       *[other] { $name } deckt den ganzen Vorrat auf: keine Zahl dabei.
    }
boom-news-boom =
    { WHO($name) ->
        [you] Boom! { $points } Punkte für dich.
       *[other] Boom! { $points } Punkte für { $name }.
    }
boom-news-shelter =
    { WHO($name) ->
        [you] Du legst einen Schutz: Nur eine { $number } passt.
       *[other] { $name } legt einen Schutz: Nur eine { $number } passt.
    }
boom-news-played =
    { WHO($name) ->
        [you] Du legst { CARDS($card, form: "a") }.
       *[other] { $name } legt { CARDS($card, form: "a") }.
    }
boom-news-played-wild =
    { WHO($name) ->
        [you] Du legst einen Joker als { $number }.
       *[other] { $name } legt einen Joker als { $number }.
    }
boom-news-led =
    { WHO($name) ->
        [you] Du eröffnest mit einer { $number }.
       *[other] { $name } eröffnet mit einer { $number }.
    }
boom-news-led-wild =
    { WHO($name) ->
        [you] Du eröffnest mit einem Joker als { $number }.
       *[other] { $name } eröffnet mit einem Joker als { $number }.
    }
boom-news-resumed =
    { WHO($name) ->
        [you] Du beendest die Pause.
       *[other] { $name } beendet die Pause.
    }
boom-news-lapsed =
    { WHO($name) ->
        [you] Du kannst nichts legen, die Pause ist vorbei.
       *[other] { $name } kann nichts legen, die Pause ist vorbei.
    }
boom-news-out =
    { WHO($name) ->
        [you] Du bist alle Karten los: { $points } Punkte.
       *[other] { $name } ist alle Karten los: { $points } Punkte.
    }
boom-news-out-on-boom =
    { WHO($name) ->
        [you] Du bist alle Karten los: mit dem Boom { $points } Punkte.
       *[other] { $name } ist alle Karten los: mit dem Boom { $points } Punkte.
    }
boom-news-dead = Niemand kann legen, die Runde endet im Patt.

boom-refusal-sheltered = Der Zähler ist geschützt: Du brauchst eine { $number }.
boom-refusal-boom = Ein Boom passt nur auf eine 1.
boom-refusal-shelter = Ein Schutz passt nur auf eine 1 oder 2.
boom-refusal-need = Du brauchst { ANY($cards, form: "a") }.
boom-refusal-paused = Jemand hat eine Pause gelegt: Warte die nächste Karte ab.
boom-refusal-not-paused = Du hast keine Pause gelegt.
boom-refusal-not-held = Du hast { CARDS($card, form: "no") }.

boom-why-wait-no-boom = Warte kurz: Du hast keinen Boom, also nützt eine 1 nur den anderen.
boom-why-wait-for-boom = Warte kurz: Vielleicht ändert jemand den Zähler für dich, und du sparst { CARDS($card, form: "your") } für deinen Boom.
boom-why-wait-and-keep = Warte kurz: Du hast keinen Boom, und wenn jemand vor dir legt, behältst du { CARDS($card, form: "your") }.
boom-why-resume = Beendest du die Pause, behältst du { CARDS($cards, form: "a") }.
boom-why-boom = Der Zähler steht auf 1, also bringt ein Boom 15 Punkte.
boom-why-last-card = Das ist deine letzte Karte, und die bringt 25 Punkte.
boom-why-shelter = Ein Schutz passt nur auf eine 1 oder 2 und zwingt den Zähler hoch auf { $number }.
boom-why-pause-then = Nach einer Pause kannst du in Ruhe auch noch { CARDS($card, form: "your") } legen.
boom-why-pause-only = Sonst passt nichts, und mit einer Pause wirst du eine Karte los.
boom-why-sets-up = Steht der Zähler auf 1, kannst du deinen Boom legen.
boom-why-down = So sinkt der Zähler auf { $number }, und dein Boom rückt näher.
boom-why-no-one = Du hast keinen Boom, also nützt eine 1 nur den anderen.
boom-why-keep-wild = Behalte den Joker, der passt immer. Deine { $number } reicht.
boom-why-follow = Auf eine { $number } kannst du gleich deine { $next } legen.
boom-why-spare = Du hast { CARDS($cards, form: "a") }, da kannst du gut eine Karte abgeben.
boom-why-up = Du hast keinen Boom. Treib den Zähler also hoch auf { $number }, weg von fremden Booms.
boom-why-only-fit =
    { $left ->
        [one] Sonst passt nichts, und danach musst du noch { $left } Karte loswerden.
       *[other] Sonst passt nichts, und danach musst du noch { $left } Karten loswerden.
    }
boom-why-keeps =
    { $left ->
        [one] So behältst du { CARDS($card, form: "your") } und musst noch { $left } Karte loswerden.
       *[other] So behältst du { CARDS($card, form: "your") } und musst noch { $left } Karten loswerden.
    }

boom-rule-target = Ziel
boom-rule-target-help = So viele Punkte braucht es zum Sieg.
boom-rule-pause = Pause
boom-rule-pause-help = Was du nach deiner eigenen Pause legen darfst.
boom-rule-pause-label =
    { $option ->
        [any-number] Jede Zahl
       *[in-sequence] Passend
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] Du darfst jede Zahl legen, außer der Zähler ist geschützt.
       *[in-sequence] Deine nächste Karte muss wie sonst zum Zähler passen.
    }
boom-rule-deck = Deck
boom-rule-deck-help = Wie oft es jede Karte gibt, passend zu eurer Schachtel.
boom-rule-too-few = Das Deck braucht jede Zahl mindestens viermal, hat die { $number } aber { $count }-mal.
boom-rule-no-boom = Das Deck braucht mindestens einen Boom.
boom-rule-too-big = Das Deck darf höchstens { $count } Karten haben.
boom-rule-too-special = Das Deck hat mehr Sonderkarten ({ $specials }) als Zahlen ({ $numbers }).
boom-rule-too-small = Das Deck braucht sechs Karten pro Person, also { $needed } für { $players } Personen, hat aber nur { $count }.
boom-preset-quick = Kurz
boom-preset-for-two = Zu zweit

boom-lesson-no-turns = Bei Boom geht es nicht reihum: Wer schneller ist, legt. Pip wartet auf dich.
boom-lesson-up = Der Zähler steht auf 3. Geh eins höher: Tippe auf deine 4.
boom-lesson-down = Pip legt eine 3. Tiefer geht auch: Tippe auf deine 2.
boom-lesson-shelter = Auf dieser 1 könnte ein Boom punkten. Verhindere das: Tippe auf „Schutz“.
boom-lesson-sheltered = Nach dem Schutz konnte Pip nur hoch zur 2.
boom-lesson-pause = Tippe auf „Pause“, dann darfst nur du die nächste Karte legen.
boom-lesson-wild = Ein Joker geht hoch oder runter: Tippe unten darauf, dann ist er eine 1.
boom-lesson-boom = Der Zähler steht auf 1: Tippe auf deinen Boom!
boom-lesson-lead = 15 Punkte! Deine höchste Zahl eröffnet einen neuen Stapel.
boom-lesson-recap-quick = Sei schnell! Der „Helfer“ lässt passende Karten leuchten.
boom-lesson-recap-points = Ein Boom bringt 15 Punkte, deine allerletzte Karte 25.
boom-lesson-recap-target = Wer zuerst 250 hat, gewinnt.

boom-pad-boom = Boom
boom-pad-out = Fertig
boom-pad-out-on-boom = Fertig mit Boom
boom-pad-goal = Ziel: { $target }
