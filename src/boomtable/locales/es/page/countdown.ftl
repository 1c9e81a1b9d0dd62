countdown-goal =
    { $match ->
        [playoff] Desempate: gana quien más puntúe
        [wins] Ronda { $round }: hay que ganar 3
       *[points] Ronda { $round } de { $rounds }
    }
countdown-sits-out = No juega

countdown-calls = Cantar
countdown-call =
    { $call ->
        [blastoff] ¡Despegue!
       *[countdown] ¡Countdown!
    }
countdown-stakes =
    { $call ->
        [blastoff] 3 puntos seguros
       *[countdown] 4 si ganas, 3 si empatas, 0 si fallas
    }

countdown-your-hand = Tu mano
countdown-stack = { CARDS($cards, form: "a") }
countdown-chosen-of = { $chosen } de { $count }
countdown-total = Total
countdown-after = Después
countdown-get-down-to = Baja hasta
countdown-one-fewer = Descartar una menos
countdown-one-more = Descartar una más

countdown-piles = Montones
countdown-deck-button =
    { $count ->
        [one] Robar del mazo, queda { $count }
       *[other] Robar del mazo, quedan { $count }
    }
countdown-pile-button =
    { $side ->
       *[left] Tomar el { CARDS($card) } del montón izquierdo
        [right] Tomar el { CARDS($card) } del montón derecho
    }
countdown-empty-button =
    { $side ->
       *[left] El montón izquierdo está vacío: descarta aquí
        [right] El montón derecho está vacío: descarta aquí
    }
countdown-discard-here = Descarta aquí
countdown-take = Tomar
countdown-cover = Tapar
countdown-cards-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
countdown-watching = Estás mirando esta partida.
countdown-not-your-turn = No es tu turno.
countdown-just-discarded = Acabas de descartar ahí.
countdown-discard-goes-here = Tu descarte irá aquí. Elige qué carta tomar.

countdown-round-over = Fin de la ronda
countdown-now-playing =
    { WHO($name) ->
        [you] Te toca
       *[other] Le toca a { $name }
    }
countdown-now-take = Ahora toma una carta
countdown-make-call = Te toca: ya puedes cantar
countdown-tap-to-take = Ahora elige qué carta tomar
countdown-tap-to-discard = Te toca: elige qué descartar
countdown-cover-and-draw =
    { $side ->
       *[left] Tapar el { CARDS($card) }<slot>a la izquierda y robar</slot>
        [right] Tapar el { CARDS($card) }<slot>a la derecha y robar</slot>
    }
countdown-discard-and-draw =
    { COUNT($cards) ->
        [1] Descartar el { CARDS($cards) } y robar
       *[other] Descartar { CARDS($cards, form: "a") } y robar
    }
countdown-discard-and-take =
    { COUNT($cards) ->
        [1] Descartar el { CARDS($cards) } y tomar el { CARDS($card) }
       *[other] Descartar { CARDS($cards, form: "a") } y tomar el { CARDS($card) }
    }

countdown-called =
    { $call ->
        [blastoff]
            { WHO($name) ->
                [you] ¡Cantaste Despegue!
               *[other] ¡{ $name } cantó Despegue!
            }
       *[countdown]
            { WHO($name) ->
                [you] ¡Cantaste Countdown!
               *[other] ¡{ $name } cantó Countdown!
            }
    }
countdown-in-all = Puntos: { $count }
countdown-won-of-three = { $count }/3 rondas
countdown-to-playoff = Al desempate
countdown-next-round = Siguiente ronda

countdown-move-discard-left =
    { COUNT($cards) ->
        [1] Descartar el { CARDS($cards) } en el montón izquierdo
       *[other] Descartar { CARDS($cards, form: "a") } en el montón izquierdo
    }
countdown-move-discard-right =
    { COUNT($cards) ->
        [1] Descartar el { CARDS($cards) } en el montón derecho
       *[other] Descartar { CARDS($cards, form: "a") } en el montón derecho
    }
countdown-move-discard-and-draw =
    { COUNT($cards) ->
        [1] Descartar el { CARDS($cards) } y robar del mazo
       *[other] Descartar { CARDS($cards, form: "a") } y robar del mazo
    }
countdown-move-call =
    { $call ->
        [blastoff] Cantar Despegue
       *[countdown] Cantar Countdown
    }
countdown-move-draw = Robar del mazo
countdown-move-take = Tomar el { CARDS($card) }

countdown-tap-take-left =
    { COUNT($cards) ->
        [1] Toca tu { CARDS($cards) }, luego el { CARDS($card) } del montón izquierdo y luego Descartar.
       *[other] Toca tus { CARDS($cards, form: "plural") }, luego el { CARDS($card) } del montón izquierdo y luego Descartar.
    }
countdown-tap-take-right =
    { COUNT($cards) ->
        [1] Toca tu { CARDS($cards) }, luego el { CARDS($card) } del montón derecho y luego Descartar.
       *[other] Toca tus { CARDS($cards, form: "plural") }, luego el { CARDS($card) } del montón derecho y luego Descartar.
    }
countdown-tap-cover-left =
    { COUNT($cards) ->
        [1] Toca tu { CARDS($cards) }, luego el mazo y luego el botón “Tapar el { CARDS($card) } a la izquierda”.
       *[other] Toca tus { CARDS($cards, form: "plural") }, luego el mazo y luego el botón “Tapar el { CARDS($card) } a la izquierda”.
    }
countdown-tap-cover-right =
    { COUNT($cards) ->
        [1] Toca tu { CARDS($cards) }, luego el mazo y luego el botón “Tapar el { CARDS($card) } a la derecha”.
       *[other] Toca tus { CARDS($cards, form: "plural") }, luego el mazo y luego el botón “Tapar el { CARDS($card) } a la derecha”.
    }
countdown-tap-draw =
    { COUNT($cards) ->
        [1] Toca tu { CARDS($cards) }, luego el mazo y luego Descartar.
       *[other] Toca tus { CARDS($cards, form: "plural") }, luego el mazo y luego Descartar.
    }
countdown-tap-call =
    { $call ->
        [blastoff] Toca Despegue.
       *[countdown] Toca Countdown.
    }
countdown-tap-deck = Toca el mazo.
countdown-tap-pile =
    { $side ->
       *[left] Toca el montón izquierdo.
        [right] Toca el montón derecho.
    }

countdown-say-hand =
    { COUNT($hand) ->
        [0] Total { $total }: nada.
       *[other] Total { $total }: { CARDS($hand, form: "a") }.
    }
countdown-say-tops =
    { COUNT($left) ->
        [0]
            { COUNT($right) ->
                [0] Montón izquierdo vacío; montón derecho vacío.
               *[other] Montón izquierdo vacío; montón derecho: { CARDS($right) }.
            }
       *[other]
            { COUNT($right) ->
                [0] Montón izquierdo: { CARDS($left) }; montón derecho vacío.
               *[other] Montón izquierdo: { CARDS($left) }; montón derecho: { CARDS($right) }.
            }
    }
countdown-say-deck = { $count } en el mazo.
countdown-say-points =
    { $score ->
        [one]
            { $held ->
                [one] { $score } punto, { $held } carta
               *[other] { $score } punto, { $held } cartas
            }
       *[other]
            { $held ->
                [one] { $score } puntos, { $held } carta
               *[other] { $score } puntos, { $held } cartas
            }
    }
countdown-say-wins =
    { $score ->
        [one]
            { $held ->
                [one] { $score } ronda ganada, { $held } carta
               *[other] { $score } ronda ganada, { $held } cartas
            }
       *[other]
            { $held ->
                [one] { $score } rondas ganadas, { $held } carta
               *[other] { $score } rondas ganadas, { $held } cartas
            }
    }
countdown-say-goal = { countdown-goal }.
countdown-say-draw = Roba una carta.
countdown-say-your-turn = Te toca.
countdown-say-may-call =
    { $call ->
        [both] Puedes cantar Countdown o Despegue.
        [blastoff] Puedes cantar Despegue.
       *[countdown] Puedes cantar Countdown.
    }

countdown-won-playoff =
    { WHO($name) ->
        [you] Hubo empate y ganaste el desempate, cuyos puntos no se suman.
       *[other] Hubo empate y { $name } ganó el desempate, cuyos puntos no se suman.
    }
countdown-wins-decide = Deciden las rondas ganadas, no los puntos.
countdown-rounds-won = Rondas ganadas

countdown-to-draw = { $count } por robar
countdown-side =
    { $side ->
       *[left] Izquierda
        [right] Derecha
    }
countdown-hand-total = Mano, total { $total }
