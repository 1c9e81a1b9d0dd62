join-title = Entrar en { $code }
join-ready = Tu mesa está lista
join-then-invite = Siéntate y luego invita a tus amigos.
join-host =
    { WHO($name) ->
        [you] Entra en tu mesa
       *[other] Juega con { $name }
    }
join-table = Entra en la mesa
join-game-with = { $game } con { $names }
join-take-over = Hay una partida en curso. Jugarás con las cartas de un bot.
join-sit-down = Sentarme
join-locked = Quien está al mando cerró esta mesa. Si la abre, podrás entrar desde esta página.
join-under-way = Hay una partida en curso. Mírala y pide a quien está al mando el asiento de un bot.
join-full = No quedan asientos, pero puedes mirar.
join-watch = Solo mirar

join-left = Saliste de esta mesa
join-deal-anew = Empieza otra partida desde el inicio.

join-stopped = La mesa se detuvo. Reintentando…
join-reconnecting = Sin conexión. Reconectando…

join-offer = Un asiento para ti
join-offer-heading = ¡Hay un asiento para ti!
join-offer-cards =
    { WHO($name) ->
        [you] Recupera tus cartas y tus puntos.
       *[other] Quédate con las cartas y los puntos de { $name }.
    }
join-offer-take = Sentarme
join-offer-decline = Seguir mirando

join-call-your-turn = ¡Te toca!
join-call-new-game = ¡Nueva partida!
join-call = Tu mesa
join-call-begun = ¡Empezó otra partida de { $game }!
join-call-waiting = La mesa te está esperando.
join-call-go = Ir a la partida

join-broken-link = Ese enlace privado no abre ningún asiento aquí. Puede que esté incompleto o que ya no sirva.
join-only-two-race = En un dispositivo solo pueden competir dos, así que los bots jugarán en sus otros asientos.
join-gone-from-device =
    { WHO($name) ->
        [you] Ya no juegas en este dispositivo.
       *[other] { $name } ya no juega en este dispositivo.
    }
join-one-gone = Alguien dejó de jugar en este dispositivo.
join-no-seat = Ya no tienes asiento aquí.
join-moved = Tu asiento está en otro lugar
join-play-here = Jugar aquí
join-switch = ¿Cambiar de asiento?
join-switch-warning = Este dispositivo ya tiene un asiento aquí. Si el enlace abre otro, perderás este.
join-switch-yes = Usar el enlace
join-switch-no = Conservar mi asiento

join-unsaved = Tu asiento no está guardado
join-unsaved-game = El almacenamiento de este navegador está lleno o bloqueado. Puedes jugar, pero si recargas o cierras esta pestaña, la partida se borrará.
join-unsaved-seat = El almacenamiento de este navegador está lleno o bloqueado. Si cierras esta pestaña, perderás tu asiento.
join-get-link = Obtener su enlace
join-ok = Entendido
join-link-to-seat = Un enlace a tu asiento
