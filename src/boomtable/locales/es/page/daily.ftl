daily-title = Partida del día

daily-streak =
    { $count ->
        [one] { $count } día de racha
       *[other] { $count } días seguidos
    }
daily-start-streak = Empieza una racha
daily-help = Las mismas cartas y los mismos rivales para todos. Un solo intento, sin pistas y sin deshacer.
daily-week = Los últimos siete días
daily-day-played = { $day }, partida jugada
daily-play = Jugar a { $game }
daily-go-on = Seguir con { $game }
daily-ended = Esa partida se dejó sin terminar, y solo hay un intento.
daily-looking = Buscando tu partida…
daily-no-such-day = Ese enlace es de un día que aún no tiene partida, así que aquí está la de hoy.

daily-expert = El experto
daily-expert-playing = Jugando con tus cartas…
daily-watch = Ver al experto
daily-share = Compartir
daily-share-text = { $game } del { $day } en Boomtable: { $outcome }.
daily-share-streak =
    { $count ->
        [one] { $count } día de racha.
       *[other] { $count } días seguidos.
    }
