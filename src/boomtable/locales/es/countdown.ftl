countdown-title = Countdown
countdown-tagline = Baja tu total y canta antes que los demás.
countdown-outcome =
    { $outcome ->
        [blastoff] Despegue
        [called-beaten] Countdown fallido
        [called-tied] Countdown con empate
        [called] Countdown con el total más bajo
        [first] Total más bajo
        [first-tied] Total más bajo, con empate
        [second] Segundo puesto
        [second-tied] Segundo puesto, con empate
        [third] Tercer puesto
        [third-tied] Tercer puesto, con empate
       *[outside] Fuera del podio
    }

countdown-news-dealt = Empezó la ronda { $number }.
countdown-news-playoff = Empezó el desempate: { $names }.
countdown-news-discarded =
    { $pile ->
        [left]
            { WHO($name) ->
                [you] Descartaste { CARDS($cards, form: "a") } a la izquierda.
               *[other] { $name } descartó { CARDS($cards, form: "a") } a la izquierda.
            }
       *[right]
            { WHO($name) ->
                [you] Descartaste { CARDS($cards, form: "a") } a la derecha.
               *[other] { $name } descartó { CARDS($cards, form: "a") } a la derecha.
            }
    }
countdown-news-took =
    { WHO($name) ->
        [you] Tomaste el { $number }.
       *[other] { $name } tomó el { $number }.
    }
countdown-news-drew =
    { WHO($name) ->
        [you] Robaste del mazo.
       *[other] { $name } robó del mazo.
    }
countdown-news-reshuffled = Se barajaron los descartes para formar otro mazo.
countdown-news-blastoff =
    { WHO($name) ->
        [you] ¡Cantaste Despegue con { CARDS($cards, form: "a") }!
       *[other] ¡{ $name } cantó Despegue con { CARDS($cards, form: "a") }!
    }
countdown-news-countdown =
    { WHO($name) ->
        [you] ¡Cantaste Countdown con un total de { $total }!
       *[other] ¡{ $name } cantó Countdown con un total de { $total }!
    }
countdown-news-held =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Tenías { EACH($cards) } (total: { $total }) y sumaste { $points } punto. { countdown-outcome }.
               *[other] Tenías { EACH($cards) } (total: { $total }) y sumaste { $points } puntos. { countdown-outcome }.
            }
       *[other]
            { $points ->
                [one] { $name } tenía { EACH($cards) } (total: { $total }) y sumó { $points } punto. { countdown-outcome }.
               *[other] { $name } tenía { EACH($cards) } (total: { $total }) y sumó { $points } puntos. { countdown-outcome }.
            }
    }
countdown-news-held-blastoff =
    { WHO($name) ->
        [you] Tenías { CARDS($cards, form: "a") } y sumaste { $points } puntos. { countdown-outcome }.
       *[other] { $name } tenía { CARDS($cards, form: "a") } y sumó { $points } puntos. { countdown-outcome }.
    }
countdown-news-scorer =
    { $points ->
        [one]
            { WHO($name) ->
                [you] { $points } punto para ti
               *[other] { $points } punto para { $name }
            }
       *[other]
            { WHO($name) ->
                [you] { $points } puntos para ti
               *[other] { $points } puntos para { $name }
            }
    }
countdown-news-scores = { $scorers }.
countdown-news-beaten = Countdown fallido. { $scorers }.

countdown-refusal-must-draw = Ya descartaste: ahora roba una carta.
countdown-refusal-must-discard = Descarta antes de robar.
countdown-refusal-not-held = No tienes { CARDS($cards, form: "a") }.
countdown-refusal-whole-hand = Quédate con una carta o canta Despegue.
countdown-refusal-empty-pile =
    { $pile ->
        [left] El montón izquierdo está vacío: descarta ahí.
       *[right] El montón derecho está vacío: descarta ahí.
    }
countdown-refusal-too-high = Necesitas un total de { $most } o menos, y tienes { $total }.
countdown-refusal-mixed = Para el Despegue, todas tus cartas deben ser del mismo número.

countdown-why-blastoff = Solo tienes { CARDS($card, form: "plural") }, y nada supera a un Despegue.
countdown-why-call-safe = Tu total es { $total }, y nadie puede tener menos.
countdown-why-call =
    { $count ->
        [one] Tu total es { $total }, y a quien podría tener menos aún le queda { $count } carta como mínimo.
       *[other] Tu total es { $total }, y a quien podría tener menos aún le quedan { $count } cartas como mínimo.
    }
countdown-why-take-for-blastoff = Toma el { $number } y solo tendrás { CARDS($number, form: "plural") }: todo listo para el Despegue.
countdown-why-take-to-call = Toma el { $number } y tu total será { $total }: con eso ya se puede cantar.
countdown-why-take-for-set = Toma el { $number }: se junta con { CARDS($cards, form: "your") }, y las cartas iguales salen en un solo turno.
countdown-why-take-low =
    { $count ->
        [one] Toma el { $number }: entre las cartas que no has visto, { $count } de { $unseen } es más alta.
       *[other] Toma el { $number }: entre las cartas que no has visto, { $count } de { $unseen } son más altas.
    }
countdown-why-draw-to-call =
    { $count ->
        [one] Roba del mazo: entre las cartas que no has visto, { $count } de { $unseen } te dejaría cantar en tu próximo turno.
       *[other] Roba del mazo: entre las cartas que no has visto, { $count } de { $unseen } te dejarían cantar en tu próximo turno.
    }
countdown-why-draw =
    { $count ->
        [one] Roba del mazo: entre las cartas que no has visto, { $count } de { $unseen } coincide con una tuya o es más baja que el { $number }.
       *[other] Roba del mazo: entre las cartas que no has visto, { $count } de { $unseen } coinciden con una tuya o son más bajas que el { $number }.
    }
countdown-why-leaves-open =
    { $pile ->
        [left] Así no tapas el montón izquierdo. { $then }
       *[right] Así no tapas el montón derecho. { $then }
    }
countdown-why-no-call =
    { $count ->
        [one] Podrías cantar con { $total }, pero a un rival solo le queda { $count } carta, y un Countdown fallido suma 0.
       *[other] Podrías cantar con { $total }, pero a un rival solo le quedan { $count } cartas, y un Countdown fallido suma 0.
    }
countdown-why-offer-no-more = Viste que el siguiente jugador tiene { CARDS($card, form: "a") }, así que no le ofrezcas más.
countdown-why-takes-more = Así restas { $points } a tu total; con { CARDS($cards, form: "your") }, solo { $less }.
countdown-why-keep-set = Guarda { CARDS($cards, form: "your") }: salen en un solo turno o te acercan a un Despegue.
countdown-why-high-first = Primero, los números altos: uno bajo como el { $number } puede quedarse para cuando cantes.
countdown-why-covers-match = Así tapas el { $number }, que haría pareja en la mano del siguiente jugador.
countdown-why-covers-low = Así tapas el { $number }, una carta baja que podría tomar el siguiente jugador.
countdown-why-takes-off =
    { $count ->
        [one] Así restas { $points } a tu total y te queda { $count } solo número.
       *[other] Así restas { $points } a tu total y te quedan { $count } números distintos.
    }
countdown-why-takes-off-then = { countdown-why-takes-off } { $then }

countdown-rule-rounds = Rondas
countdown-rule-rounds-help = Se juega este número de rondas y deciden los puntos. Si no se fija, con 2 o 3 jugadores hay que ganar tres; con 4, 5 o 6 se juegan cinco; y con 7 u 8, tres.
countdown-rule-call-at = Cantar con
countdown-rule-call-at-help = El total más alto con el que se puede cantar Countdown.
countdown-preset-one-round = Una ronda

countdown-lesson-tens = Buscas un total bajo: toca tus dieces para soltarlos todos.
countdown-lesson-take = Siempre tomas una carta a cambio: toca el 0.
countdown-lesson-other-pile = Los dieces van al otro montón, para no tapar tu 0: toca Descartar.
countdown-lesson-nines = Las cartas del mismo número salen juntas: toca tus nueves.
countdown-lesson-deck = Los dos montones tienen cartas altas: toca el mazo, a ver qué sale.
countdown-lesson-either-pile = Los nueves van en cualquier montón: toca Tapar el 8.
countdown-lesson-call = Tu total es 5 o menos: ¡ya puedes tocar Countdown!
countdown-lesson-lowest = Cantaste con el total más bajo: ¡4 puntos! El segundo suma 2.
countdown-lesson-beaten = Si Pip hubiera tenido menos que tú, habrías sumado 0.
countdown-lesson-new-game = Otra partida y otro truco: toca tus nueves.
countdown-lesson-sixes = Toca el 6 del montón para tener solo seises.
countdown-lesson-discard = Ahora toca Descartar.
countdown-lesson-blastoff = Todas tus cartas son iguales: ¡toca Despegue!
countdown-lesson-three-points = Un Despegue siempre suma 3, sea cual sea tu total.
countdown-lesson-recap-turn = Descarta cartas de un mismo número y toma una.
countdown-lesson-recap-countdown = Countdown: 4 si tu total es el más bajo, 3 si empatas, 0 si fallas.
countdown-lesson-recap-blastoff = Despegue: todas iguales, 3 puntos.
countdown-lesson-recap-match = Gana la ronda quien saca más puntos. Con 2 o 3 jugadores, hay que ganar tres.

countdown-pad-countdown = Countdown
countdown-pad-blastoff = Despegue
countdown-pad-round = Ronda { $number }
countdown-pad-playoff = Desempate
countdown-pad-won-in-playoff = Victoria en el desempate
countdown-pad-playoff-between = Desempate: { $names }
countdown-pad-first-to = Ronda { $number }: hay que ganar { $wins }
countdown-pad-round-of = Ronda { $number } de { $rounds }
countdown-pad-must-be-playoff = Aquí tiene que haber un desempate: { $names }.
countdown-pad-needs-everyone = La ronda { $number } no es un desempate, así que necesita el total de todos.
countdown-pad-not-in-playoff =
    { WHO($name) ->
        [you] No juegas este desempate, así que no puedes cantar.
       *[other] { $name } no juega este desempate, así que no puede cantar.
    }
countdown-pad-impossible-total =
    { WHO($name) ->
        [you] No puedes tener { $total }: ninguna mano suma más de { $most }.
       *[other] { $name } no puede tener { $total }: ninguna mano suma más de { $most }.
    }
countdown-pad-cannot-call =
    { WHO($name) ->
        [you] No puedes cantar Countdown con { $total }: hace falta un total de { $most } o menos.
       *[other] { $name } no puede cantar Countdown con { $total }: hace falta un total de { $most } o menos.
    }
