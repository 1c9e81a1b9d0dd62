frame-tab = { $game } · Boomtable
frame-tab-your-turn = ¡Te toca! · { $game } · Boomtable
frame-your-turn = ¡Te toca!
frame-watching = Mirando
frame-take-back = Deshacer
frame-break = Descanso
frame-result = Resultado
frame-seconds-left = segundos
frame-hurry = ¡Rápido!
frame-out-of-time = Se acabó el tiempo: { $move }

frame-menu = Menú
frame-mute = Silenciar
frame-rules = Reglas
frame-take-a-break = Tomar un descanso
frame-send-reaction = Enviar una reacción
frame-last-move = Historial. Última jugada:
frame-table = Mesa de { $game }
frame-your-time = Tu tiempo
frame-time-nearly-up = Se te acaba el tiempo.
frame-stalled = La mesa está esperando
frame-keep-waiting = Seguir esperando
frame-oldest-first = Primero lo más antiguo
frame-newest-first = Primero lo más reciente

frame-on-a-break = En descanso
frame-break-by =
    { WHO($name) ->
        [you] Lo pediste tú.
       *[other] Lo pidió { $name }.
    }
frame-break-stopped = Los bots y los relojes están detenidos.
frame-break-anyone = Cualquiera puede reanudar la partida.
frame-break-waits = Tu partida te espera.
frame-play-on = Seguir jugando

frame-history = Qué pasó
frame-history-missed = Mientras no estabas
frame-last-ending = Así acabó la última partida
frame-history-empty = Nada todavía.
frame-to-the-table = A la mesa

frame-stop-ask = ¿Volver a la sala?
frame-stop-daily = Perderás tu único intento en esta partida del día.
frame-stop-warning = La partida terminará para todos y no ganará nadie.
frame-stop-yes = Terminar la partida
frame-stop-no = Seguir jugando
frame-standing-in = Estás al mando por ahora. Para que la partida avance, puedes cambiar sus tiempos aquí abajo, quitar a alguien en Jugadores o terminarla.
frame-take-back-move = Deshacer mi jugada
frame-take-a-seat = Sentarme
frame-players = Jugadores
frame-home-seated = Inicio <slot>sin perder mi asiento</slot>
frame-end-game = Terminar la partida <slot>para cambiar juego, reglas o jugadores</slot>
frame-change-game-or-players = Cambiar juego o jugadores
frame-leave = Salir de la mesa

frame-add-bot = Añadir bot
frame-offer-seat = Ofrecer<slot> el asiento: { $name }</slot>
frame-withdraw-seat = Retirar<slot> la oferta: { $name }</slot>
frame-offer-locked = Nadie puede ocupar el asiento mientras la puerta esté cerrada.
frame-offer-open = Puede ocupar el asiento cualquiera que esté mirando o que entre ahora.

frame-waiting-for = Turno: { $names }
frame-tell = Avisar a { $names }
frame-tell-text = { $names }, ¡toca jugar a { $game }!
frame-not-now = Ahora no
frame-may-close = Puedes cerrar esta página.

frame-your-streak = Tu racha
frame-rematch = Revancha
frame-change-game = Otro juego
frame-host-restarts = Quien está al mando puede empezar otra partida.
frame-have-left = Ya no en la mesa: { $names }.
frame-have-joined = Ahora en la mesa: { $names }.
frame-are-away = Sin conexión: { $names }.
