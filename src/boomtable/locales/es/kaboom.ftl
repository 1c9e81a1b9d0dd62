kaboom-title = Kaboom
kaboom-tagline = Supera el montón o recógelo. Gana quien se quede sin cartas.
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) } o más
        [lower] { CARDS($card) } o menos
        [another] { CARDS($card, form: "Another") }
       *[any] Cualquier carta
    }

kaboom-news-dealt = Se repartieron las cartas. Elige tres para dejarlas boca arriba.
kaboom-news-ready =
    { WHO($name) ->
        [you] Pusiste boca arriba { EACH($cards) }.
       *[other] { $name } puso boca arriba { EACH($cards) }.
    }
kaboom-news-opened =
    { WHO($name) ->
        [you] Tenías la carta más baja y empezaste.
       *[other] { $name } tenía la carta más baja y empezó.
    }
kaboom-news-played =
    { WHO($name) ->
        [you] Jugaste { CARDS($cards, form: "a") }.
       *[other] { $name } jugó { CARDS($cards, form: "a") }.
    }
kaboom-news-played-wilds =
    { WHO($name) ->
        [you]
            { COUNT($wilds) ->
                [one] Jugaste { CARDS($wilds, form: "a") } como { CARDS($card) }.
               *[other] Jugaste { CARDS($wilds, form: "a") } como { CARDS($card, form: "plural") }.
            }
       *[other]
            { COUNT($wilds) ->
                [one] { $name } jugó { CARDS($wilds, form: "a") } como { CARDS($card) }.
               *[other] { $name } jugó { CARDS($wilds, form: "a") } como { CARDS($card, form: "plural") }.
            }
    }
kaboom-news-flipped =
    { WHO($name) ->
        [you] Destapaste { CARDS($card, form: "a") }.
       *[other] { $name } destapó { CARDS($card, form: "a") }.
    }
kaboom-news-chanced =
    { WHO($name) ->
        [you] Te arriesgaste y sacaste { CARDS($card, form: "a") }.
       *[other] { $name } se arriesgó y sacó { CARDS($card, form: "a") }.
    }
kaboom-news-picked-up =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Recogiste { $count } carta.
               *[other] Recogiste { $count } cartas.
            }
       *[other]
            { $count ->
                [one] { $name } recogió { $count } carta.
               *[other] { $name } recogió { $count } cartas.
            }
    }
kaboom-news-picked-up-with =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Recogiste { $count } carta y { CARDS($card, form: "a") } que tenías boca arriba.
               *[other] Recogiste { $count } cartas y { CARDS($card, form: "a") } que tenías boca arriba.
            }
       *[other]
            { $count ->
                [one] { $name } recogió { $count } carta y { CARDS($card, form: "a") } que tenía boca arriba.
               *[other] { $name } recogió { $count } cartas y { CARDS($card, form: "a") } que tenía boca arriba.
            }
    }
kaboom-news-ten-cleared =
    { $count ->
        [one] ¡Kaboom! El 10 quemó { $count } carta.
       *[other] ¡Kaboom! El 10 quemó { $count } cartas.
    }
kaboom-news-four-cleared = ¡Kaboom! Cuatro { CARDS($card, form: "plural") } quemaron { $count } cartas.
kaboom-news-circle-won = Se dio la misma posición cinco veces, así que la partida terminó y ganó quien se quedó sin cartas primero.
kaboom-news-skipped =
    { WHO($name) ->
        [you] Perdiste el turno.
       *[other] { $name } perdió el turno.
    }
kaboom-news-reversed =
    { WHO($name) ->
        [you] Cambiaste el sentido del juego.
       *[other] { $name } cambió el sentido del juego.
    }
kaboom-news-left-holding =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Te quedaste con { $count } carta.
               *[other] Te quedaste con { $count } cartas.
            }
       *[other]
            { $count ->
                [one] { $name } se quedó con { $count } carta.
               *[other] { $name } se quedó con { $count } cartas.
            }
    }
kaboom-news-out =
    { WHO($name) ->
        [you] Te quedaste sin cartas.
       *[other] { $name } se quedó sin cartas.
    }

kaboom-refusal-need =
    { $asks ->
        [lower] Necesitas { CARDS($card, form: "a") } o menos.
        [another] Necesitas { CARDS($card, form: "another") }.
       *[higher] Necesitas { CARDS($card, form: "a") } o más.
    }
kaboom-refusal-own-six = Elige tres de tus seis cartas.
kaboom-refusal-swap-done = Ya elegiste tus cartas boca arriba.
kaboom-refusal-swapping = Antes, todos deben elegir sus cartas boca arriba.
kaboom-refusal-flipped = Esa carta ya se destapó.
kaboom-refusal-not-blind = Juega primero tu mano y tus cartas boca arriba.
kaboom-refusal-blind = Solo tienes cartas boca abajo: destapa una.
kaboom-refusal-not-wild = Aquí los treses no son comodines: juégalos solos.
kaboom-refusal-wild-joker = Un 3 comodín no puede ser un Joker.
kaboom-refusal-wild-unnamed = Di cuánto vale tu 3 comodín.
kaboom-refusal-wild-first = Juega solo el 3 comodín que destapaste.
kaboom-refusal-not-in-hand = No tienes { CARDS($cards, form: "a") } en la mano.
kaboom-refusal-not-face-up = No tienes { CARDS($cards, form: "a") } boca arriba.
kaboom-refusal-no-chances = Las reglas de la casa no permiten arriesgar.
kaboom-refusal-no-draw-pile = Ya no queda mazo.
kaboom-refusal-empty-pile = Con el montón vacío sirve cualquier carta: juega una de las tuyas.
kaboom-refusal-no-pile = No hay montón que recoger.
kaboom-refusal-must-flip = Tienes una carta que destapar, así que no puedes recoger.
kaboom-refusal-must-play = Tienes jugada, así que no puedes recoger.
kaboom-refusal-take-one = Elige una carta boca arriba para llevártela con el montón.
kaboom-refusal-pile-only = Recoge solo el montón.

kaboom-why-already-up = Estas tres ya están boca arriba.
kaboom-why-circle = La partida ya lleva { $moves } jugadas, y jugar de otra forma puede romper el círculo.
kaboom-why-flip-anything = Solo quedan cartas boca abajo, y serviría cualquiera.
kaboom-why-flip =
    { $fit ->
        [one] Solo quedan cartas boca abajo. Entre las que no has visto, serviría { $fit } de { $unseen }.
       *[other] Solo quedan cartas boca abajo. Entre las que no has visto, servirían { $fit } de { $unseen }.
    }
kaboom-why-chance-stuck =
    { $fit ->
        [one] No te sirve ninguna carta. Entre las que no has visto, serviría { $fit } de { $unseen }.
       *[other] No te sirve ninguna carta. Entre las que no has visto, servirían { $fit } de { $unseen }.
    }
kaboom-why-chance =
    { $fit ->
        [one] Al arriesgar no gastas tus cartas. Entre las que no has visto, serviría { $fit } de { $unseen }.
       *[other] Al arriesgar no gastas tus cartas. Entre las que no has visto, servirían { $fit } de { $unseen }.
    }
kaboom-why-swap = Tienes { CARDS($cards, form: "a") } para poner boca arriba.
kaboom-why-swap-anything = Las cartas boca arriba se juegan cuando ya no hay nada que robar, y { CARDS($card, form: "the") } va sobre cualquier carta.
kaboom-why-swap-more = Las cartas boca arriba se juegan cuando ya no hay nada que robar, y { CARDS($card, form: "the") } sirve más veces que { CARDS($other, form: "the") }.
kaboom-why-swap-set = Boca arriba, { CARDS($cards, form: "your") } pueden salir en un solo turno.
kaboom-why-swap-keep = Deja { CARDS($other, form: "the") } en la mano para los primeros montones: sirve más veces que { CARDS($card, form: "the") }.
kaboom-why-stuck =
    { $asks ->
        [lower] El montón pide { CARDS($top) } o menos, y no tienes con qué responder.
        [another] El montón pide { CARDS($top, form: "another") }, y no tienes con qué responder.
       *[higher] El montón pide { CARDS($top) } o más, y no tienes con qué responder.
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck } De tus cartas boca arriba, la más difícil de jugar es { CARDS($card, form: "the") }.
kaboom-why-stuck-with = { kaboom-why-stuck } Con el montón te llevas { CARDS($card, form: "the") }.
kaboom-why-pile-brings =
    { $count ->
        [one]
            { COUNT($cards) ->
                [one] El montón tiene { $count } carta y te da { CARDS($cards, form: "a") }, que va sobre cualquier carta.
               *[other] El montón tiene { $count } carta y te da { CARDS($cards, form: "a") }, que van sobre cualquier carta.
            }
       *[other]
            { COUNT($cards) ->
                [one] El montón tiene { $count } cartas y te da { CARDS($cards, form: "a") }, que va sobre cualquier carta.
               *[other] El montón tiene { $count } cartas y te da { CARDS($cards, form: "a") }, que van sobre cualquier carta.
            }
    }
kaboom-why-pile-saves =
    { $count ->
        [one] El montón tiene { $count } carta: si lo recoges, guardas { CARDS($other, form: "your") } para uno más grande.
       *[other] El montón tiene { $count } cartas: si lo recoges, guardas { CARDS($other, form: "your") } para uno más grande.
    }
kaboom-why-pile-hard =
    { $count ->
        [one]
            { $fit ->
                [one] El montón tiene { $count } carta y, entre las que no has visto, solo serviría { $fit } de { $unseen }.
               *[other] El montón tiene { $count } carta y, entre las que no has visto, solo servirían { $fit } de { $unseen }.
            }
       *[other]
            { $fit ->
                [one] El montón tiene { $count } cartas y, entre las que no has visto, solo serviría { $fit } de { $unseen }.
               *[other] El montón tiene { $count } cartas y, entre las que no has visto, solo servirían { $fit } de { $unseen }.
            }
    }
kaboom-why-last = Así sueltas todo lo que te queda.
kaboom-why-ten =
    { $count ->
        [one] Un 10 quema { $count } carta y vuelves a jugar.
       *[other] Un 10 quema { $count } cartas y vuelves a jugar.
    }
kaboom-why-ten-then =
    { $count ->
        [one] Un 10 quema { $count } carta y vuelves a jugar: entonces servirá hasta { CARDS($weakest, form: "your") }.
       *[other] Un 10 quema { $count } cartas y vuelves a jugar: entonces servirá hasta { CARDS($weakest, form: "your") }.
    }
kaboom-why-four = Cuatro iguales queman { $count } cartas y vuelves a jugar.
kaboom-why-four-then = Cuatro iguales queman { $count } cartas y vuelves a jugar: entonces servirá hasta { CARDS($weakest, form: "your") }.
kaboom-why-skip = Con { CARDS($card, form: "the") } dejas sin turno a tu único rival y vuelves a jugar.
kaboom-why-trap =
    { $count ->
        [one] El siguiente jugador solo cuenta con { CARDS($cards, form: "a") }, así que tendrá que recoger { $count } carta.
       *[other] El siguiente jugador solo cuenta con { CARDS($cards, form: "a") }, así que tendrá que recoger { $count } cartas.
    }
kaboom-why-only-fit = Lo único que te sirve es { CARDS($card, form: "the") }.
kaboom-why-keeps =
    { $asks ->
        [higher] Así guardas { CARDS($other, form: "your") } para después, y el montón pedirá { CARDS($top) } o más.
        [lower] Así guardas { CARDS($other, form: "your") } para después, y el montón pedirá { CARDS($top) } o menos.
        [another] Así guardas { CARDS($other, form: "your") } para después, y el montón pedirá { CARDS($top, form: "another") }.
       *[any] Así guardas { CARDS($other, form: "your") } para después, y el montón aceptará cualquier carta.
    }
kaboom-why-with-wild = Con el comodín, sueltas { $count } cartas en un solo turno.
kaboom-why-together = Juega { CARDS($cards, form: "a") } a la vez: dejar una carta suelta puede costarte un turno.
kaboom-why-without-wild = Guarda el 3 comodín para un apuro. Esta jugada sirve sin él.
kaboom-why-not-every = No hace falta gastar { CARDS($card, form: "the-plural") } de golpe: la carta que guardes puede servirte después.
kaboom-why-stuck-chance = La probabilidad de que el siguiente jugador no pueda jugar es del { $percent }% con esta jugada, y del { $usual }% con { CARDS($other, form: "the") }.
kaboom-why-keep-for-stuck = Guarda { CARDS($other, form: "the") } para un apuro: basta con { CARDS($card, form: "the") }.
kaboom-why-keep-stronger = Guarda { CARDS($other, form: "the") }, que sirve en más montones: basta con { CARDS($card, form: "the") }.
kaboom-why-sheds = Así sueltas { $count } cartas de golpe; con { CARDS($other, form: "the") }, solo { $fewer }.
kaboom-why-would-clear = El siguiente jugador tiene { CARDS($cards, form: "a") }, y quemaría el montón si jugaras ese valor.
kaboom-why-denies =
    { COUNT($cards) ->
        [one] El siguiente jugador tiene { CARDS($cards, form: "a") }, que va sobre { CARDS($other, form: "the") }, pero no sobre esta jugada.
       *[other] El siguiente jugador tiene { CARDS($cards, form: "a") }, que van sobre { CARDS($other, form: "the") }, pero no sobre esta jugada.
    }
kaboom-why-harder =
    { $fit ->
        [one] Es más difícil de responder: entre las cartas que no has visto, serviría { $fit } de { $unseen }; sobre { CARDS($other, form: "the") }, { $more }.
       *[other] Es más difícil de responder: entre las cartas que no has visto, servirían { $fit } de { $unseen }; sobre { CARDS($other, form: "the") }, { $more }.
    }
kaboom-why-keeps-set = Así no separas { CARDS($cards, form: "your") }, que pueden salir en un solo turno.
kaboom-why-keeps-anywhere = Así guardas { CARDS($other, form: "your") }, que también va sobre cualquier carta.
kaboom-why-wild-as = Como { CARDS($card) }, el comodín deja el montón en juego.
kaboom-why-wild-ten = Como 10, el comodín quema el montón, y vuelves a jugar.
kaboom-why-wild-stuck = Como { CARDS($card) }, el comodín deja sin jugada al siguiente jugador con una probabilidad del { $percent }%.

kaboom-rule-power =
    { $card ->
        [2] Doses
        [3] Treses
        [4] Cuatros
        [5] Cincos
        [6] Seises
        [7] Sietes
        [8] Ochos
        [9] Nueves
        [10] Dieces
       *[picture] { CARDS($card, form: "plural") }
    }
kaboom-rule-power-help = Qué hacen { CARDS($card, form: "the-plural") }.
kaboom-rule-power-label =
    { $option ->
        [wild] Comodín
        [high] Alta
        [mirror] Espejo
        [reset] Reinicio
        [low] Baja
        [skip] Salto
        [reverse] Giro
        [anywhere] Siempre
        [in-order] En orden
        [none] No hay
       *[plain] Normal
    }
kaboom-rule-power-meaning =
    { $option ->
        [wild] Vale por cualquier carta que se pueda jugar.
        [high] Es la carta más alta.
        [mirror] Es transparente. Va sobre cualquier carta, y cuenta la que tiene debajo.
        [reset] Va sobre cualquier carta, y después se puede jugar cualquiera.
        [low] La siguiente carta debe ser igual o más baja.
        [skip] El siguiente jugador pierde el turno.
        [reverse]
            { $card ->
                [joker] Es un espejo que además cambia el sentido del juego.
               *[ranked] El juego cambia de sentido.
            }
        [anywhere] Va sobre cualquier carta y quema el montón.
        [in-order] Quema el montón, pero solo se juega donde serviría una carta normal.
        [none] La baraja no tiene Jokers.
       *[plain] Es una carta normal.
    }
kaboom-rule-not-wild = La regla de la casa { $rule } no puede ser 'wild'. Solo los treses pueden ser comodín.
kaboom-rule-quads = Cuatro iguales
kaboom-rule-quads-help = Dónde pueden ir cuatro o más cartas del mismo valor, si se juegan a la vez.
kaboom-rule-quads-label =
    { $option ->
        [anywhere] Siempre
       *[in-order] En orden
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] Sobre cualquier carta.
       *[in-order] Solo donde sirva ese valor.
    }
kaboom-rule-opener = Quién empieza
kaboom-rule-opener-help = Quién juega primero después del cambio.
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] Carta más baja
       *[first-seat] Primer asiento
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] Quien tenga la carta más baja, sin contar las que van sobre cualquiera.
       *[first-seat] Quien ocupe el primer asiento.
    }
kaboom-rule-chance = Arriesgar
kaboom-rule-chance-help = Si puedes destapar la carta de arriba del mazo en vez de jugar una tuya.
kaboom-rule-chance-label =
    { $option ->
        [allowed] Permitido
       *[never] Nunca
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] Se puede. Si la carta no sirve, te la llevas con el montón.
       *[never] No se puede.
    }
kaboom-rule-pickup = Recoger
kaboom-rule-pickup-help = Cuándo puedes llevarte el montón.
kaboom-rule-pickup-label =
    { $option ->
        [any-time] Cuando quieras
       *[forced] Si no hay jugada
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] En cualquier turno, aunque puedas jugar.
       *[forced] Solo cuando no puedes jugar.
    }
kaboom-rule-face-up = Cartas boca arriba
kaboom-rule-face-up-help = Qué pasa con ellas si recoges con la mano vacía.
kaboom-rule-face-up-label =
    { $option ->
        [take-one] Tomas una
       *[stay] Se quedan
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] Te llevas una con el montón.
       *[stay] Se quedan en la mesa.
    }
kaboom-rule-ending = Final
kaboom-rule-ending-help = Cuándo termina la partida.
kaboom-rule-ending-label =
    { $option ->
        [last-left] Queda uno
       *[first-out] Termina uno
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] Cuando solo queda un jugador. Al terminar, sumas 1 punto por cada rival que siga con cartas.
       *[first-out] En cuanto alguien se queda sin cartas.
    }
kaboom-preset-palace = Palace
kaboom-preset-plain-palace = Palace básico

kaboom-lesson-swap-low = Primero, cambia una carta baja de la mesa: toca el 4.
kaboom-lesson-swap-high = Guarda una alta para después: toca el Rey (K) de tu mano.
kaboom-lesson-ready = ¡Tres Reyes para después! Toca Listo.
kaboom-lesson-goal = Para ganar, quédate sin cartas: toca tu 4.
kaboom-lesson-play = Ahora toca Jugar.
kaboom-lesson-twin = Juega igual o más alto: toca un 7, y su gemelo irá con él.
kaboom-lesson-four = Con estos son cuatro sietes seguidos: ¡toca Jugar!
kaboom-lesson-again = Cuatro iguales queman el montón y vuelves a jugar: toca tu 2.
kaboom-lesson-two = El 2 es la carta más alta, más que el As: toca Jugar.
kaboom-lesson-ten = Pip lo igualó, pero un 10 sirve siempre: toca tu 10.
kaboom-lesson-ten-clears = El 10 también quema el montón: toca Jugar.
kaboom-lesson-wild = ¡Sigues tú! El 3 es comodín: toca tu 3.
kaboom-lesson-name-wild = Puede ser cualquier carta que sirva: toca la Q, la Reina.
kaboom-lesson-pick-up = No tienes nada que vaya sobre un As: toca Recoger.
kaboom-lesson-face-up = Más tarde, ya sin mano, juegas las de boca arriba: toca un Rey.
kaboom-lesson-all-three = Toca Jugar para soltar los tres.
kaboom-lesson-face-down = Al final, las de boca abajo. Si sale una muy baja, recoges. Destapa la primera.
kaboom-lesson-lucky = ¡Qué suerte, un 10! Sin montón, todo sirve: destapa la de la izquierda.
kaboom-lesson-last = Pip tuvo que recoger: ¡destapa tu última carta y gana!
kaboom-lesson-recap-turn = Juega igual o más alto, o recoge el montón.
kaboom-lesson-recap-powers = El 2 es la más alta; el 3, comodín. Un 10 o cuatro iguales queman el montón.
kaboom-lesson-recap-order = Mano, luego boca arriba, luego boca abajo. Gana quien termina primero.

kaboom-pad-first-out = Sin cartas
kaboom-pad-game = Partida { $number }
kaboom-pad-goal = Partida { $number }: gana quien termine
