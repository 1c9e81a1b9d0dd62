news-win =
    { WHO($name) ->
        [you] ¡Ganaste la partida!
       *[other] ¡{ $name } ganó la partida!
    }
news-timeout =
    { WHO($name) ->
        [you] Se te acabó el tiempo.
       *[other] A { $name } se le acabó el tiempo.
    }
news-back =
    { WHO($name) ->
        [you] Deshiciste una jugada.
       *[other] { $name } deshizo una jugada.
    }
news-seat =
    { WHO($name) ->
        [you] Tomaste las cartas de un bot.
       *[other] { $name } tomó las cartas de un bot.
    }
news-let-in =
    { WHO($name) ->
        [you] Volviste desde un dispositivo nuevo.
       *[other] { $name } volvió desde un dispositivo nuevo.
    }
news-seat-taken-back =
    { WHO($name) ->
        [you] Recuperaste el asiento que tenía el dispositivo nuevo.
       *[other] { $name } recuperó el asiento que tenía el dispositivo nuevo.
    }
news-repetition = Se dio la misma posición cinco veces, así que la partida terminó sin que nadie ganara.
news-stopped = Quien está al mando terminó la partida, sin que ganara nadie.
why-random = Esta jugada se eligió al azar.
why-circle = La partida está dando vueltas en círculo, así que prueba algo distinto.

lesson-also-fits = ¡Esa también sirve! Pero prueba esto primero.
lesson-good-try = ¡Buen intento! { $refusal }

pad-already-won =
    { WHO($name) ->
        [you] Ya habías ganado la partida.
       *[other] { $name } ya había ganado la partida.
    }
