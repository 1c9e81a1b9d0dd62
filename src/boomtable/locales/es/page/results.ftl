results-you-win = ¡Ganaste!
results-wins =
    { WHO($name) ->
        [you] ¡Ganaste!
       *[other] ¡Gana { $name }!
    }
results-nobody-wins = No gana nadie
results-repetition = Se dio la misma posición cinco veces, así que nadie gana la partida.
results-repetition-won = Se dio la misma posición cinco veces, así que la partida terminó y ganó quien se quedó sin cartas primero.
results-player = Jugador
results-points = Puntos
results-score = Puntos
results-winner = Primer puesto
results-review = Análisis
results-save-record = Guardar
