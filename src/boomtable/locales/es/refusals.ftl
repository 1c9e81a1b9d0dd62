refusal-game-over = La partida ya terminó.
refusal-not-your-turn = No es tu turno.
refusal-no-game = No hay ninguna partida en curso.
refusal-no-move = Ahora mismo no tienes ninguna jugada.
refusal-not-yet = Todavía no: espera la señal.
refusal-moved-on = Demasiado tarde: la partida ya avanzó.
refusal-already-moved = Demasiado tarde: ya jugaste.
refusal-outraced =
    { WHO($name) ->
        [you] Demasiado tarde: ya jugaste.
       *[other] Demasiado tarde: { $name } se te adelantó.
    }
refusal-game-ended = Demasiado tarde: la partida ya terminó.
refusal-on-a-break =
    { WHO($name) ->
        [you] Demasiado tarde: pediste un descanso.
       *[other] Demasiado tarde: { $name } pidió un descanso.
    }
refusal-race-waiting = Demasiado tarde: espera a que siga la carrera.
refusal-another-choice = Otra jugada llegó antes.
refusal-too-many-moves = Demasiadas jugadas a la vez. Más despacio.
refusal-no-daily-hints = La partida del día se juega sin pistas.
refusal-no-hints = Quien está al mando no permite pistas en esta mesa.
refusal-no-daily-take-backs = En la partida del día no se pueden deshacer jugadas.
refusal-not-alone = Solo puedes deshacer una jugada si juegas a solas contra bots.
refusal-nothing-to-take-back = No tienes ninguna jugada que deshacer.

refusal-no-such-table = No hay ninguna mesa con ese código.
refusal-not-on-this-device = En este dispositivo no hay ninguna mesa con ese código. La mesa de otra persona está en su servidor: abre el enlace que te envió.
refusal-locked = Quien está al mando cerró esta mesa.
refusal-full = Todos los asientos de esta mesa están ocupados.
refusal-seen-other-cards = Ya viste las cartas de otro asiento en este reparto. Espera al siguiente.
refusal-already-dealt = Esa partida ya se repartió.
refusal-already-started = La partida ya empezó.
refusal-not-host = Solo puede hacerlo quien está al mando.
refusal-not-owner = Solo tienes el mando de forma temporal.
refusal-not-seated = Estás mirando: siéntate para jugar.
refusal-order-is-fixed = El orden de los asientos no puede cambiar durante una partida.
refusal-rules-are-fixed = El juego y sus reglas no pueden cambiar durante una partida.
refusal-seats-are-fixed = El número de asientos no puede cambiar durante una partida.
refusal-race-not-slow = { $game } es una carrera, así que no admite partidas lentas.
refusal-no-daily = { $game } no tiene partida del día.
refusal-no-such-seat = No existe el asiento { $seat }.
refusal-seat-taken =
    { WHO($name) ->
        [you] Ese asiento es tuyo.
       *[other] Ese asiento es de { $name }.
    }
refusal-seat-empty = No hay nadie en el asiento { $seat }.
refusal-own-seat = Ese es tu asiento: para dejarlo, sal de la mesa.
refusal-most-seats = Una mesa tiene { $count } asientos como máximo.
refusal-fewest-seats = Una mesa necesita al menos { $count } asientos.
refusal-seat-free = Queda un asiento libre: espera a alguien o añade un bot.
refusal-take-over-later = Solo puedes tomar el mando cuando la mesa lleve un minuto esperando a otra persona.
refusal-remove-host-later = Solo puedes quitar a quien está al mando cuando la partida lleve un minuto esperando su jugada.
refusal-slow-host-later = Solo puedes hacerlo cuando la mesa lleve dos días esperando a otra persona.
refusal-seats-changed = Los asientos acaban de cambiar, así que no se hizo. Míralos de nuevo.
refusal-none-finished = En esta mesa no se ha terminado ninguna partida.
refusal-not-finished = En esta mesa no se ha terminado la partida { $number }.
refusal-table-worn-out = Esta mesa llegó a su límite de juego. Abre otra.
refusal-long-name = Un nombre puede tener { $count } letras como máximo.
refusal-control-characters = Un nombre no puede llevar caracteres de control.
refusal-no-name = Primero escribe un nombre.
refusal-react-later = Espera un momento antes de volver a reaccionar.
refusal-too-many-changes = Demasiados cambios a la vez. Más despacio.
refusal-push-service = Este servidor no envía notificaciones por el servicio que usa tu navegador.

refusal-seat-moved = Este asiento está abierto ahora en otro lugar.
refusal-other-tab = Esta mesa está abierta ahora en otra pestaña.
refusal-wrong-token = Esa clave no corresponde a ningún asiento de esta mesa.
refusal-too-many-watching = Hay demasiada gente mirando esta mesa.
refusal-removed = Quien está al mando te sacó de esta mesa.
refusal-too-many-messages = Demasiados mensajes.

refusal-stopping = El servidor se está apagando.
refusal-table-moved = Esta mesa está ahora en otro servidor.
refusal-database-lost = Este servidor perdió la conexión con su base de datos.
refusal-table-stopped = Esta mesa se detuvo por un error. Sus jugadas están guardadas.
refusal-needs-upgrade = Esta mesa necesita una versión más nueva de Boomtable. Actualiza Boomtable para abrirla. Sus jugadas están guardadas.
refusal-not-saved = El servidor no puede guardar ahora mismo, así que no se hizo. Inténtalo de nuevo.
refusal-maybe-saved = El servidor perdió la conexión con su base de datos al guardar. Puede que se haya hecho y puede que no.
refusal-no-free-table = Todas las mesas de este servidor están ocupadas. Inténtalo más tarde.
refusal-too-many-new-tables = Demasiadas mesas nuevas. Espera un minuto e inténtalo de nuevo.
refusal-too-many-retries = Se han reintentado demasiadas partidas largas desde tu red. Inténtalo más tarde.
refusal-too-many-reviews = Se están analizando demasiadas partidas. Inténtalo en un rato.
refusal-server-full = Este servidor está lleno. Inténtalo más tarde.
refusal-too-many-open = Tu red tiene demasiadas mesas abiertas.
refusal-too-many-guesses = Demasiados códigos incorrectos. Espera un minuto e inténtalo de nuevo.
refusal-too-busy = El servidor tiene demasiado en qué pensar. Inténtalo en un rato.
refusal-not-finished-thinking = El servidor no pudo terminar. Inténtalo de nuevo.
refusal-cut-short = El envío no llegó completo.
refusal-other-site = No se admiten solicitudes desde páginas de otro sitio.
refusal-no-websockets = Un proxy situado delante de este servidor no deja pasar los WebSockets.

refusal-fault = Boomtable tuvo un error. Tus partidas están guardadas. Inténtalo de nuevo.
refusal-storage-full = El almacenamiento de este dispositivo está lleno, así que no se hizo. Libera espacio e inténtalo de nuevo.
refusal-storage-newer = Tus partidas se guardaron con un Boomtable más reciente. Recarga la página para obtenerlo.
refusal-storage-blocked = Este navegador no deja que Boomtable guarde partidas, así que no se hizo. Permite que este sitio guarde datos o sal de la navegación privada.
refusal-storage-failed = El almacenamiento de este navegador no responde. Recarga la página. Si no funciona, comprueba que este sitio pueda guardar datos.
refusal-damaged-here = Las jugadas guardadas de esta mesa están dañadas, así que no se puede abrir. Tus otras partidas no se ven afectadas.
refusal-device-gave-up = Este dispositivo no pudo terminar de pensarlo. Inténtalo de nuevo.

refusal-did-you-mean = ¿Querías decir { $choice }?
refusal-choose = Elige { EITHER($choices) }.
refusal-no-such-game = No existe el juego { $value }. { $advice }
refusal-players = { $game } admite de { $low } a { $high } jugadores, no { $value }.
refusal-no-such-rule = Este juego no tiene la regla de la casa { $value }. { $advice }
refusal-rule-number = La regla de la casa { $rule } debe ser un número entero entre { $low } y { $high }, no { $value }.
refusal-rule-choice = La regla de la casa { $rule } no puede ser { $value }. { $advice }
refusal-no-such-card = No existe la carta { $value }. { $advice }
refusal-card-copies = Una baraja no puede tener { $value } copias de la carta { $card }.

record-damaged = Este archivo está dañado. { $cause }
record-foreign = Esto no es una partida guardada de Boomtable. { $cause }
record-fault-at = { $cause } El error está en el evento { $event }.
record-too-big = Ocupa más de { $megabytes } MB, y ninguna partida es tan grande.
record-too-big-for-server = Esto no es una partida guardada de Boomtable, o es demasiado larga para este servidor. El máximo es de { $megabytes } MB.
record-empty = Está vacío.
record-not-json = No se puede leer como JSON en la línea { $line }, columna { $column }.
record-not-text = No es texto en UTF-8 ni en UTF-16.
record-too-deep = Su JSON tiene demasiados niveles o un número demasiado largo.
record-not-an-object = Un registro es un objeto JSON con format, game, players y events.
record-history = Esto es un historial completo, no una partida. En la app, abre Historial y elige «Importar un historial».
record-later-format = El registro usa el formato { $found }, y este Boomtable lee hasta el { $known }. Actualiza Boomtable para abrirlo.
record-too-far = Las mesas de aquí no pueden llegar tan lejos en una partida. Prueba con una jugada anterior.
