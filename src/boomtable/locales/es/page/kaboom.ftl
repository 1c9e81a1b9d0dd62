kaboom-mark =
    { $power ->
       *[wild] Comodín
        [mirror] Espejo
        [reset] Reinicio
        [low] Baja
        [skip] Salto
        [reverse] Giro
        [clear] Quema
        [in-order] En orden
    }

kaboom-the-swap = El cambio
kaboom-chanced =
    { WHO($name) ->
        [you] Te arriesgas…
       *[other] { $name } se arriesga…
    }
kaboom-flipped =
    { WHO($name) ->
        [you] Destapas…
       *[other] { $name } destapa…
    }
kaboom-stand-back = ¡Cuidado!
kaboom-game-over = Fin de la partida
kaboom-go-again = ¡Sigues tú!
kaboom-another-go = ¡Repite turno!
kaboom-late-players = Eligiendo: { $names }
kaboom-late-count = Eligiendo: { $count } jugadores
kaboom-wild-is = El 3 es { CARDS($card, form: "a") }
kaboom-mirrors = { CARDS($mirror) } refleja { CARDS($card, form: "a") }
kaboom-one-more-clears = { CARDS($card, form: "Another") } y se quema
kaboom-two-more-clear = Dos { CARDS($card, form: "plural") } más y se quema
kaboom-to-draw = { $count } por robar
kaboom-pile-size =
    { $count ->
        [one] <slot>El montón tiene</slot> { $count } carta
       *[other] <slot>El montón tiene</slot> { $count } cartas
    }
kaboom-top-of-pile = Carta de arriba del montón
kaboom-blast = ¡Kaboom!
kaboom-clockwise = Sentido horario
kaboom-reversed = Al revés

kaboom-out-in-place = Puesto { $place }
kaboom-is-ready = Ya está
kaboom-is-not-ready = Eligiendo
kaboom-cards-in-hand =
    { $count ->
        [one] { $count } carta en la mano
       *[other] { $count } cartas en la mano
    }
kaboom-skipped = Sin turno
kaboom-table-cards =
    { $up ->
        [0] Boca arriba: ninguna. Boca abajo: { $down }
       *[other] Boca arriba: { $list }. Boca abajo: { $down }
    }

kaboom-your-cards = Tus cartas
kaboom-choose-face-up = Elige las de boca arriba
kaboom-your-turn = Te toca
kaboom-playing =
    { WHO($name) ->
        [you] Te toca
       *[other] Le toca a { $name }
    }
kaboom-how-to-swap = Toca una de cada fila y cámbialas
kaboom-you-were-skipped = Perdiste el turno
kaboom-you-flipped-wild = Destapaste un 3 comodín
kaboom-now-face-up = Ahora, las de boca arriba
kaboom-now-face-down = Ahora, las de boca abajo
kaboom-no-cards-left = Ya no tienes cartas

kaboom-face-up = Boca arriba
kaboom-for-later = para después
kaboom-in-hand = En mano
kaboom-to-play-first = para empezar
kaboom-suggest = Sugerir
kaboom-best-already = Tus tres mejores ya están boca arriba.
kaboom-ready = Listo

kaboom-cards-to-play = Cartas para jugar
kaboom-stack = { $label }, { $count } cartas
kaboom-stack-taken = { $label }, { $taken } de { $count } cartas
kaboom-flip-slot = Destapar la carta boca abajo { $slot }
kaboom-wild-stands-for = Tu comodín vale por…
kaboom-as-rank = Como { CARDS($card) }
kaboom-one-fewer = Una menos
kaboom-one-more = Una más
kaboom-misfit =
    { $asks ->
        [higher] Esa no sirve. Necesitas { CARDS($card, form: "a") } o más.
        [lower] Esa no sirve. Necesitas { CARDS($card, form: "a") } o menos.
        [another] Esa no sirve. Necesitas { CARDS($card, form: "another") }.
       *[any] Esa no sirve. Prueba con cualquier otra.
    }
kaboom-first-tap-face-up = Primero toca la carta boca arriba que te llevas con el montón.
kaboom-chance = Arriesgar
kaboom-chance-spoken = Arriesgar con la carta de arriba del mazo

kaboom-play = Jugar { CARDS($cards, form: "a") }
kaboom-play-as =
    { COUNT($ranks) ->
        [one] Jugar { CARDS($wilds, form: "a") } como { CARDS($ranks) }
       *[other] Jugar { CARDS($wilds, form: "a") } como { CARDS($ranks, form: "plural") }
    }
kaboom-pick-up = Recoger { $count }
kaboom-pick-up-with = Recoger { $count } y { CARDS($card, form: "a") }
kaboom-choose-card = Elige una carta
kaboom-choose-rank = Elige un valor
kaboom-choose-to-take = Elige cuál te llevas
kaboom-will-it-fit = ¿Servirá?
kaboom-all-done = Terminaste
kaboom-wait = Espera tu turno
kaboom-tap-to-flip = Toca una para destaparla
kaboom-takes-four = Hacen falta las cuatro
kaboom-does-not-fit = Esa no sirve

kaboom-move-chance = Arriesgar con el mazo
kaboom-move-pick-up =
    { $count ->
        [one] Recoger el montón de { $count } carta
       *[other] Recoger el montón de { $count } cartas
    }
kaboom-move-pick-up-with =
    { $count ->
        [one] Recoger el montón de { $count } carta y { CARDS($card, form: "a") } de la mesa
       *[other] Recoger el montón de { $count } cartas y { CARDS($card, form: "a") } de la mesa
    }
kaboom-move-flip =
    { $place ->
        [left] Destapar la carta de la izquierda
        [middle] Destapar la carta del centro
        [right] Destapar la carta de la derecha
       *[last] Destapar la última carta
    }
kaboom-move-ready = Poner boca arriba { EACH($cards) }

kaboom-tap-card = Toca { CARDS($card, form: "a") }.
kaboom-tap-another-three = Toca otro 3.
kaboom-tap-sign =
    { $count ->
        [1] Toca { $sign } una vez.
       *[other] Toca { $sign } { $count } veces.
    }
kaboom-tap-rank = Toca el botón redondo { $rank }.
kaboom-tap-that-card = Toca esa carta.
kaboom-tap-play = Toca Jugar.
kaboom-tap-chance = Toca Arriesgar.
kaboom-tap-pick-up = Toca Recoger.
kaboom-tap-ready = Cambia cartas hasta tener esas en la fila Boca arriba. Toca Listo.

kaboom-say-hand =
    { COUNT($cards) ->
        [0] En la mano: nada.
       *[other] En la mano: { CARDS($cards, form: "a") }.
    }
kaboom-say-table =
    { COUNT($up) ->
        [0] En la mesa: nada boca arriba; boca abajo, { $down }.
       *[other] En la mesa: { CARDS($up, form: "a") } boca arriba; boca abajo, { $down }.
    }
kaboom-say-demand = { kaboom-demand }.
kaboom-say-pile =
    { $count ->
        [0] El montón está vacío.
        [one] { $count } carta en el montón.
       *[other] { $count } cartas en el montón.
    }
kaboom-say-run = Arriba del montón hay { CARDS($cards, form: "a") }.
kaboom-say-to-draw = { $count } por robar.
kaboom-say-reversed = Se juega en sentido inverso.
kaboom-say-out = sin cartas
kaboom-say-standing =
    { COUNT($up) ->
        [0] { $held } en la mano; nada boca arriba; boca abajo, { $down }
       *[other] { $held } en la mano; { CARDS($up, form: "a") } boca arriba; boca abajo, { $down }
    }
kaboom-say-swap = Cambia las cartas que quieras y luego elige Listo.
kaboom-say-name-wild = Di cuánto vale tu 3 comodín: { kaboom-demand }.
kaboom-say-your-turn = Te toca: { kaboom-demand }.
kaboom-say-flip = Destapa una carta.
kaboom-say-pick-up = No te sirve ninguna: recoge.
kaboom-say-pick-up-or-chance = No te sirve ninguna: recoge o arriesga.
kaboom-say-choose-face-up = Elige una carta boca arriba para llevártela con el montón.

kaboom-went-out =
    { WHO($name) ->
        [you] Terminaste antes que nadie.
       *[other] { $name } terminó antes que nadie.
    }
kaboom-went-out-and-left =
    { WHO($name) ->
        [you]
            { WHO($loser) ->
                [you] Terminaste antes que nadie y tú te quedaste con cartas.
               *[other] Terminaste antes que nadie y { $loser } se quedó con cartas.
            }
       *[other]
            { WHO($loser) ->
                [you] { $name } terminó antes que nadie y tú te quedaste con cartas.
               *[other] { $name } terminó antes que nadie y { $loser } se quedó con cartas.
            }
    }
kaboom-won-in =
    { $count ->
        [one] Victoria en { $count } jugada
       *[other] Victoria en { $count } jugadas
    }
kaboom-lost-after =
    { $count ->
        [one] Derrota tras { $count } jugada
       *[other] Derrota tras { $count } jugadas
    }

kaboom-to-draw-reversed = { $count } por robar, sentido inverso
kaboom-out = Sin cartas
kaboom-hand = Mano
kaboom-face-down = Boca abajo
