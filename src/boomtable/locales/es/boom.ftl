boom-title = Boom
boom-tagline = Sin turnos. Baja la cuenta a 1 y… ¡Boom!

boom-news-dealt = Empezó la ronda { $number }.
boom-news-opened =
    { WHO($name) ->
        [you] Destapaste { EACH($cards, form: "a") }.
       *[other] { $name } destapó { EACH($cards, form: "a") }.
    }
boom-news-no-number =
    { WHO($name) ->
        [you] Destapaste toda tu reserva y no salió ningún número.
       *[other] { $name } destapó toda su reserva y no salió ningún número.
    }
boom-news-boom =
    { WHO($name) ->
        [you] ¡Boom! Sumaste { $points }.
       *[other] ¡Boom! { $name } sumó { $points }.
    }
boom-news-shelter =
    { WHO($name) ->
        [you] Jugaste un Refugio: solo sirve un { $number }.
       *[other] { $name } jugó un Refugio: solo sirve un { $number }.
    }
boom-news-played =
    { WHO($name) ->
        [you] Jugaste { CARDS($card, form: "a") }.
       *[other] { $name } jugó { CARDS($card, form: "a") }.
    }
boom-news-played-wild =
    { WHO($name) ->
        [you] Jugaste un Comodín como { $number }.
       *[other] { $name } jugó un Comodín como { $number }.
    }
boom-news-led =
    { WHO($name) ->
        [you] Abriste con un { $number }.
       *[other] { $name } abrió con un { $number }.
    }
boom-news-led-wild =
    { WHO($name) ->
        [you] Abriste con un Comodín como { $number }.
       *[other] { $name } abrió con un Comodín como { $number }.
    }
boom-news-resumed =
    { WHO($name) ->
        [you] Terminaste la Pausa.
       *[other] { $name } terminó la Pausa.
    }
boom-news-lapsed =
    { WHO($name) ->
        [you] No tenías nada que jugar, así que terminó la Pausa.
       *[other] { $name } no tenía nada que jugar, así que terminó la Pausa.
    }
boom-news-out =
    { WHO($name) ->
        [you] Te quedaste sin cartas y sumaste { $points }.
       *[other] { $name } se quedó sin cartas y sumó { $points }.
    }
boom-news-out-on-boom =
    { WHO($name) ->
        [you] Te quedaste sin cartas y sumaste { $points } con el Boom.
       *[other] { $name } se quedó sin cartas y sumó { $points } con el Boom.
    }
boom-news-dead = Nadie podía jugar: ronda bloqueada.

boom-refusal-sheltered = La cuenta está protegida: necesitas un { $number }.
boom-refusal-boom = Un Boom solo va sobre un 1.
boom-refusal-shelter = Un Refugio solo va sobre un 1 o un 2.
boom-refusal-need = Necesitas { ANY($cards, form: "a") }.
boom-refusal-paused = Alguien jugó una Pausa: espera su jugada.
boom-refusal-not-paused = No has jugado ninguna Pausa.
boom-refusal-not-held = No tienes { CARDS($card, form: "no") }.

boom-why-wait-no-boom = Espera un poco: no tienes Boom, y un 1 solo le prepararía el suyo a un rival.
boom-why-wait-for-boom = Espera un poco: quizá un rival mueva la cuenta por ti, y así guardas { CARDS($card, form: "your") } para tu Boom.
boom-why-wait-and-keep = Espera un poco: no tienes Boom y, si un rival juega antes, conservas { CARDS($card, form: "your") }.
boom-why-resume = Si terminas la Pausa, conservas { CARDS($cards, form: "a") }.
boom-why-boom = La cuenta está en 1, así que un Boom suma 15.
boom-why-last-card = Es tu última carta, y quedarte sin cartas suma 25.
boom-why-shelter = Un Refugio solo va sobre un 1 o un 2, y obliga a subir la cuenta a { $number }.
boom-why-pause-then = Después de una Pausa, puedes jugar también { CARDS($card, form: "your") } sin que nadie se te adelante.
boom-why-pause-only = No te sirve ninguna otra, y con la Pausa te quitas una carta.
boom-why-sets-up = Con la cuenta en 1, preparas tu propio Boom.
boom-why-down = Así la cuenta baja a { $number }, más cerca de tu Boom.
boom-why-no-one = No tienes Boom, y un 1 solo le prepararía el suyo a un rival.
boom-why-keep-wild = Guarda el Comodín, que sirve siempre: basta con tu { $number }.
boom-why-follow = Sobre un { $number } puedes seguir con tu { $next }.
boom-why-spare = Tienes { CARDS($cards, form: "a") }, así que puedes gastar una de esas cartas.
boom-why-up = No tienes Boom, así que sube la cuenta a { $number }, lejos del Boom de un rival.
boom-why-only-fit =
    { $left ->
        [one] No te sirve ninguna otra, y así te queda { $left } carta para terminar.
       *[other] No te sirve ninguna otra, y así te quedan { $left } cartas para terminar.
    }
boom-why-keeps =
    { $left ->
        [one] Así conservas { CARDS($card, form: "your") } y te queda { $left } carta para terminar.
       *[other] Así conservas { CARDS($card, form: "your") } y te quedan { $left } cartas para terminar.
    }

boom-rule-target = Meta
boom-rule-target-help = Los puntos necesarios para ganar.
boom-rule-pause = Pausa
boom-rule-pause-help = Qué puedes jugar después de tu Pausa.
boom-rule-pause-label =
    { $option ->
        [any-number] Cualquier número
       *[in-sequence] En orden
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] Puedes jugar cualquier número, salvo que la cuenta esté protegida.
       *[in-sequence] Tu siguiente carta debe seguir la cuenta, como siempre.
    }
boom-rule-deck = Baraja
boom-rule-deck-help = Cuántas cartas hay de cada tipo, para que coincida con tu caja.
boom-rule-too-few = La baraja necesita al menos cuatro cartas de cada número, pero del { $number } tiene { $count }.
boom-rule-no-boom = La baraja necesita al menos un Boom.
boom-rule-too-big = La baraja puede tener { $count } cartas como máximo.
boom-rule-too-special = La baraja tiene más cartas especiales ({ $specials }) que números ({ $numbers }).
boom-rule-too-small = La baraja necesita seis cartas por persona, o sea, { $needed } para { $players } jugadores, pero tiene { $count }.
boom-preset-quick = Rápida
boom-preset-for-two = Para dos

boom-lesson-no-turns = Sin turnos: juega quien sea más veloz. Pip te espera.
boom-lesson-up = La cuenta está en 3. Sube uno: toca tu 4.
boom-lesson-down = Pip la dejó en 3. También se puede bajar: toca tu 2.
boom-lesson-shelter = Un Boom sobre este 1 daría puntos: toca el Refugio para impedirlo.
boom-lesson-sheltered = Después del Refugio, Pip solo podía subir a 2.
boom-lesson-pause = Toca la Pausa y solo tú podrás jugar la siguiente carta.
boom-lesson-wild = El Comodín sube o baja: toca su mitad de abajo para llegar a 1.
boom-lesson-boom = La cuenta está en 1: ¡toca tu Boom!
boom-lesson-lead = ¡15 puntos! Tu número más alto abre otro montón.
boom-lesson-recap-quick = ¡Date prisa! La Ayuda ilumina las cartas que sirven.
boom-lesson-recap-points = Un Boom suma 15. Tu última carta suma 25.
boom-lesson-recap-target = Gana quien llega primero a 250.

boom-pad-boom = Boom
boom-pad-out = Sin cartas
boom-pad-out-on-boom = Boom final
boom-pad-goal = Meta: { $target }
