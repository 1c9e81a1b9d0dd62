boom-move-resume = Terminar la Pausa
boom-move-play = Jugar { CARDS($card, form: "a") }
boom-move-play-as = Jugar { CARDS($card, form: "a") } como { $number }
boom-tap-resume = Toca Reanudar.
boom-tap-card = Toca { CARDS($card, form: "your") }.
boom-tap-top = Toca la mitad de arriba de tu Comodín.
boom-tap-bottom = Toca la mitad de abajo de tu Comodín.
boom-tap-round = Toca el botón redondo del { $number }, junto a “Comodín”.

boom-game-over = Fin de la partida
boom-get-ready = Prepárate…
boom-lead = ¡Boom! Se abre con { CARDS($card, form: "a") }
boom-scored-and-lead = ¡{ $name } +{ $points }! Se abre con { CARDS($card, form: "a") }
boom-hand-over = Fin de la ronda
boom-call-play =
    { $wants ->
        [any] Juega cualquier número
       *[these] Juega { ANY($cards, form: "a") }
    }
boom-call-pause =
    { $wants ->
        [any] Tu Pausa: cualquier número
       *[these] Tu Pausa: { ANY($cards, form: "a") }
    }
boom-call-sheltered =
    { $wants ->
        [any] Refugio: cualquier número
       *[these] Refugio: juega { ANY($cards, form: "a") }
    }
boom-call-boom =
    { $wants ->
        [any] Un Boom o cualquier número
       *[these] Juega un Boom o { ANY($cards, form: "a") }
    }
boom-paused-to-play =
    { WHO($name) ->
        [you] Tu Pausa: te toca
       *[other] Pausa de { $name }: le toca
    }
boom-nudge = ¡Juega una carta iluminada!
boom-priority = Prioridad: { $name }
boom-resume = Reanudar
boom-pass = Pasar
boom-passed = Pasaste
boom-wild-as = Comodín
boom-wild-as-any = Juega tu Comodín como cualquier número
boom-wild-as-number = Comodín como { $number }

boom-wild-band = COMODÍN
boom-blast = ¡BOOM!
boom-too-late = ¡Por poco!
boom-had-priority =
    { WHO($name) ->
        [you] Tenías prioridad
       *[other] { $name } tenía prioridad
    }
boom-played-quicker =
    { WHO($name) ->
        [you] Jugaste antes
       *[other] { $name } jugó antes
    }
boom-to-draw = <b>{ $count }</b> por robar
boom-assist = Ayuda
boom-assist-help = Iluminar las cartas que se pueden jugar

boom-your-hand = Tu mano
boom-side =
    { WHO($name) ->
        [you] Tu lado
       *[other] Lado de { $name }
    }
boom-slot = Casilla { $slot }: { $holds }
boom-slot-playable = Casilla { $slot }: { $holds }, se puede jugar
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] Comodín para subir
               *[other] Comodín para subir a { $number }
            }
       *[down]
            { $number ->
                [0] Comodín para bajar
               *[other] Comodín para bajar a { $number }
            }
    }
boom-pile-size = El montón: { $count }
boom-count-is = La cuenta está en { $count }
boom-no-count-yet = Aún no hay cuenta
boom-starting-in = Empieza en { $seconds }
boom-say-no-count = No hay cuenta.
boom-say-count = Cuenta en { $count }.
boom-say-count-sheltered = Cuenta en { $count }, protegida.
boom-say-paused =
    { WHO($name) ->
        [you] Jugaste una Pausa.
       *[other] { $name } jugó una Pausa.
    }
boom-say-takes = Sirve { ANY($cards, form: "a") }.
boom-say-hand = Desde la casilla 1: { $slots }. { $count } por robar.
boom-say-empty = vacía
boom-say-score =
    { $points ->
        [one]
            { $count ->
                [one] { $points } punto, { $count } carta
               *[other] { $points } punto, { $count } cartas
            }
       *[other]
            { $count ->
                [one] { $points } puntos, { $count } carta
               *[other] { $points } puntos, { $count } cartas
            }
    }
boom-say-goal = Gana quien llegue a { $points }.
boom-say-choice = { CARDS($card, form: "a") } en la casilla { $slot }
boom-say-pause = Tu Pausa. Elige: { $choices }.
boom-say-choose = Cuenta en { $count }. Elige { $choices }, o pasa.
boom-say-can-play = Puedes jugar { $choices }.

boom-keys-digits = 1 a 5
boom-keys-digits-do = Jugar esa casilla. Un Comodín baja
boom-keys-shift = Mayús + 1 a 5
boom-keys-shift-do = Jugar un Comodín para subir

boom-dead-hand = Ronda bloqueada
boom-went-out =
    { WHO($name) ->
        [you] ¡Terminaste!
       *[other] ¡{ $name } terminó!
    }
boom-went-out-for =
    { WHO($name) ->
        [you] ¡Terminaste! +{ $points }
       *[other] ¡{ $name } terminó! +{ $points }
    }
boom-last-points = { $boom } por el Boom y { $out } por la última carta.
boom-all-played = Mano y reserva vacías. A repartir de nuevo.
boom-no-lead = Nadie tenía un número para abrir.
boom-stuck = Nadie podía jugar sobre el { $count }.
boom-stuck-sheltered = Nadie podía jugar sobre un { $count } protegido.
boom-out-of-cards = Sin cartas
boom-cards-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
boom-of-target = de { $points }
boom-next-hand = Siguiente ronda

boom-review-count = Cuenta en { $count }
boom-review-no-count = Sin cuenta
boom-review-deal = Ronda { $number }
boom-review-deal-sheltered = Ronda { $number }, con Refugio
boom-review-hand = Mano
boom-review-reserve = Reserva, en orden de robo
boom-review-could-boom = Aquí se podía jugar un Boom.
boom-review-races = Carreras ganadas
boom-review-won-of = { $won } de { $races }
boom-review-race-is = Hay carrera cuando dos jugadores tienen una carta que sirve.
boom-review-close = En { $count } de las perdidas, el toque llegó tarde por muy poco.
boom-review-reaction = Reacción habitual
boom-review-quickest =
    { $count ->
        [one] La única jugada medida tardó { $time }.
       *[other] La más rápida de { $count } jugadas tardó { $time }.
    }
boom-review-untimed = En este registro no se midió ninguna de sus jugadas.
boom-review-missed = Booms perdidos
boom-review-scored =
    { $count ->
        [one] { $count } Boom logrado.
       *[other] { $count } Booms logrados.
    }
boom-review-scored-all =
    { $count ->
        [one] { $count } Boom logrado, y no se escapó ninguno.
       *[other] { $count } Booms logrados, y no se escapó ninguno.
    }
boom-review-step = <b>Paso { $step }:</b> { $sentence }
boom-review-more = Ver más
