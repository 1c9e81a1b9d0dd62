join-title = Entrar na mesa { $code }
join-ready = Sua mesa está pronta
join-then-invite = Sente-se e convide seus amigos.
join-host =
    { WHO($name) ->
        [you] Entre na mesa
       *[other] Jogue com { $name }
    }
join-table = Entre na mesa
join-game-with = { $game } · Na mesa: { $names }
join-take-over = A partida já começou. Você assume as cartas de um bot.
join-sit-down = Sentar à mesa
join-locked = Quem lidera esta mesa trancou a porta. Se ela for aberta, você pode entrar por esta página.
join-under-way = A partida já começou. Assista e peça o lugar de um bot a quem lidera a mesa.
join-full = Todos os lugares estão ocupados, mas você pode assistir.
join-watch = Só assistir

join-left = Você saiu desta mesa
join-deal-anew = Comece uma nova partida na página inicial.

join-stopped = A mesa parou. Tentando de novo…
join-reconnecting = A conexão caiu. Reconectando…

join-offer = Um lugar para você
join-offer-heading = Tem um lugar para você!
join-offer-cards = Assuma as cartas e os pontos de { $name }.
join-offer-take = Ocupar o lugar
join-offer-decline = Continuar assistindo

join-call-your-turn = Sua vez!
join-call-new-game = Nova partida!
join-call = Sua mesa
join-call-begun = Começou uma nova partida de { $game }!
join-call-waiting = A mesa está esperando você.
join-call-go = Entrar na partida

join-broken-link = Esse link particular não abre nenhum lugar desta mesa. Ele pode estar incompleto ou vencido.
join-only-two-race = Só duas pessoas podem disputar a corrida em um aparelho, então os outros lugares dele ficam com bots.
join-gone-from-device = { $name } não está mais jogando neste aparelho.
join-one-gone = Uma pessoa saiu deste aparelho.
join-no-seat = Você não tem mais lugar aqui.
join-moved = Seu lugar foi para outra tela
join-play-here = Jogar aqui
join-switch = Trocar de lugar?
join-switch-warning = Este aparelho já tem um lugar aqui. Se o link abrir outro, você perde este.
join-switch-yes = Usar o link
join-switch-no = Manter meu lugar

join-unsaved = Seu lugar não está salvo
join-unsaved-game = O armazenamento deste navegador está cheio ou bloqueado. Dá para jogar, mas, se você recarregar ou fechar esta aba, a partida some.
join-unsaved-seat = O armazenamento deste navegador está cheio ou bloqueado. Se fechar esta aba, você perde seu lugar.
join-get-link = Gerar link do lugar
join-ok = OK
join-link-to-seat = Um link para o seu lugar
