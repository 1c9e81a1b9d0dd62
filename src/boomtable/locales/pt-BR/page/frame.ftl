frame-tab = { $game } · Boomtable
frame-tab-your-turn = Sua vez! · { $game } · Boomtable
frame-your-turn = Sua vez!
frame-watching = Plateia
frame-take-back = Desfazer
frame-break = Intervalo
frame-result = Resultado
frame-seconds-left = segundos
frame-hurry = Rápido!
frame-out-of-time = Tempo esgotado: { $move }

frame-menu = Menu
frame-mute = Silenciar
frame-rules = Regras
frame-take-a-break = Fazer um intervalo
frame-send-reaction = Enviar uma reação
frame-last-move = Histórico. Última jogada:
frame-table = Mesa de { $game }
frame-your-time = Seu tempo
frame-time-nearly-up = Seu tempo está acabando.
frame-stalled = A mesa está esperando
frame-keep-waiting = Continuar esperando
frame-oldest-first = Mais antigas primeiro
frame-newest-first = Mais recentes primeiro

frame-on-a-break = No intervalo
frame-break-by =
    { WHO($name) ->
        [you] Foi você que pediu.
       *[other] Foi { $name } que pediu.
    }
frame-break-stopped = Os bots e os relógios pararam.
frame-break-anyone = Qualquer pessoa da mesa pode retomar a partida.
frame-break-waits = Sua partida espera por você.
frame-play-on = Continuar

frame-history = O que aconteceu
frame-history-missed = Enquanto você estava fora
frame-last-ending = Como acabou a última partida
frame-history-empty = Nada ainda.
frame-to-the-table = Ir para a mesa

frame-stop-ask = Voltar à sala de espera?
frame-stop-daily = Você perde sua única tentativa neste desafio do dia.
frame-stop-warning = A partida acaba para todos, e ninguém vence.
frame-stop-yes = Encerrar a partida
frame-stop-no = Continuar jogando
frame-standing-in = Você é líder por enquanto. Para a partida andar, você pode mudar os tempos aqui embaixo, remover alguém em Jogadores ou encerrar a partida.
frame-take-back-move = Desfazer minha jogada
frame-take-a-seat = Sentar à mesa
frame-players = Jogadores
frame-home-seated = Início <slot>sem perder meu lugar</slot>
frame-end-game = Encerrar a partida <slot>para mudar jogo, regras ou jogadores</slot>
frame-change-game-or-players = Mudar jogo ou jogadores
frame-leave = Sair da mesa

frame-add-bot = Adicionar bot
frame-offer-seat = Oferecer<slot> lugar: { $name }</slot>
frame-withdraw-seat = Retirar<slot> oferta: { $name }</slot>
frame-offer-locked = Ninguém pode ocupar o lugar enquanto a porta estiver trancada.
frame-offer-open = Quem estiver assistindo, ou chegar agora, pode ocupar o lugar.

frame-waiting-for = Falta jogar: { $names }
frame-tell = Avisar { $names }
frame-tell-text = { $names }, é hora de jogar no { $game }.
frame-not-now = Agora não
frame-may-close = Você pode fechar esta página.

frame-your-streak = Sua sequência
frame-rematch = Revanche
frame-change-game = Mudar de jogo
frame-host-restarts = Quem lidera a mesa pode começar outra partida.
frame-have-left = Fora da mesa: { $names }.
frame-have-joined = Agora na mesa: { $names }.
frame-are-away = Sem conexão: { $names }.
