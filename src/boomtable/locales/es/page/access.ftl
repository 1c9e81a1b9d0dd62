access-announcements = Avisos
access-your-turn = Te toca.
access-turn-of =
    { WHO($name) ->
        [you] Te toca.
       *[other] Le toca a { $name }.
    }
access-you-got = Recibiste { CARDS($cards, form: "a") }.
access-break-over = Se acabó el descanso.
access-break-called =
    { WHO($name) ->
        [you] Pediste un descanso.
       *[other] { $name } pidió un descanso.
    }
access-go = ¡Ya!
access-get-ready = Prepárate.

access-hidden = Las cartas se ocultan durante el descanso.
access-watching = Estás mirando, así que no tienes cartas.
access-standing = { $name }: { $score }.
access-nothing-yet = Todavía no ha pasado nada.
access-read-out = Leer en voz alta
access-read = Leer:
access-hand = Mano
access-pile = Montón
access-scores = Puntos
access-read-hand = Leer la mano
access-read-pile = Leer el montón
access-read-scores = Leer los puntos

access-keys = Teclas
access-keys-off = Las teclas de letras y números están desactivadas en los ajustes.
access-keys-reader = Si tu lector de pantalla se reserva estas teclas, usa su modo foco o los botones de Leer de la barra.
access-key-tab = Tab
access-key-enter = Enter
access-key-escape = Esc
access-do-step = Recorrer lo que puedes usar
access-do-tab = Ir a cualquier elemento
access-do-choose = Elegirlo (también con Espacio)
access-do-hand = Leer tu mano
access-do-pile = Leer el montón
access-do-scores = Leer los puntos
access-do-last = Leer la última jugada
access-do-mute = Quitar o poner el sonido
access-do-list = Mostrar esta lista
access-do-close = Cerrar un panel
