boom-move-resume = Encerrar a Pausa
boom-move-play = Jogar { CARDS($card, form: "a") }
boom-move-play-as = Jogar { CARDS($card, form: "a") } como { $number }
boom-tap-resume = Toque em Retomar.
boom-tap-card = Toque { CARDS($card, form: "on-your") }.
boom-tap-top = Toque na metade de cima do seu Curinga.
boom-tap-bottom = Toque na metade de baixo do seu Curinga.
boom-tap-round = Toque no botão redondo { $number }, ao lado de “Curinga”.

boom-game-over = Fim de jogo
boom-get-ready = Prepare-se…
boom-lead = Boom! A pilha abre com { CARDS($card, form: "a") }
boom-scored-and-lead = { $name } +{ $points }! Abre com { CARDS($card, form: "a") }
boom-hand-over = Fim da rodada
boom-call-play =
    { $wants ->
        [any] Jogue qualquer número
       *[these] Jogue { ANY($cards, form: "a") }
    }
boom-call-pause =
    { $wants ->
        [any] Sua Pausa: qualquer número
       *[these] Sua Pausa: jogue { ANY($cards) }
    }
boom-call-sheltered =
    { $wants ->
        [any] Abrigo: jogue qualquer número
       *[these] Abrigo: jogue { ANY($cards, form: "a") }
    }
boom-call-boom =
    { $wants ->
        [any] Jogue Boom ou qualquer número
       *[these] Jogue um Boom ou { ANY($cards, form: "a") }
    }
boom-paused-to-play = { $name } pausou e vai jogar
boom-nudge = Toque em uma carta acesa!
boom-priority = Prioridade: { $name }
boom-resume = Retomar
boom-pass = Passar
boom-passed = Passou
boom-wild-as = Curinga
boom-wild-as-any = Jogar seu Curinga como qualquer número
boom-wild-as-number = Curinga como { $number }

boom-wild-band = CURINGA
boom-blast = BOOM!
boom-too-late = Foi por pouco
boom-had-priority = { $name } tinha prioridade
boom-played-quicker = { $name } jogou antes
boom-to-draw = <b>{ $count }</b> na reserva
boom-assist = Ajuda
boom-assist-help = Acender as cartas que podem ser jogadas

boom-your-hand = Sua mão
boom-side =
    { WHO($name) ->
        [you] Seu lado
       *[other] Lado de { $name }
    }
boom-slot = Posição { $slot }: { $holds }
boom-slot-playable = Posição { $slot }: { $holds }, pode jogar
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] Curinga para cima
               *[other] Curinga subindo para { $number }
            }
       *[down]
            { $number ->
                [0] Curinga para baixo
               *[other] Curinga descendo para { $number }
            }
    }
boom-pile-size = Pilha: { $count }
boom-count-is = A contagem é { $count }
boom-no-count-yet = Ainda sem contagem
boom-starting-in = Começa em { $seconds }
boom-say-no-count = Não há contagem.
boom-say-count = Contagem { $count }.
boom-say-count-sheltered = Contagem { $count }, protegida.
boom-say-paused = { $name } pausou.
boom-say-takes = Serve { ANY($cards, form: "a") }.
boom-say-hand = A partir da posição 1: { $slots }. { $count } na reserva.
boom-say-empty = vazia
boom-say-score =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }, { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
boom-say-goal = Vence quem fizer { $points }.
boom-say-choice = { CARDS($card, form: "a") } na posição { $slot }
boom-say-pause = Sua Pausa: escolha { $choices }.
boom-say-choose = Contagem { $count }. Escolha { $choices }, ou passe.
boom-say-can-play = Você pode jogar { $choices }.

boom-keys-digits = 1 a 5
boom-keys-digits-do = Jogar a carta dessa posição. O Curinga desce
boom-keys-shift = Shift + 1 a 5
boom-keys-shift-do = Jogar um Curinga para cima

boom-dead-hand = Rodada travada
boom-went-out = { $name } bateu!
boom-went-out-for = { $name } bateu! +{ $points }
boom-last-points = { $boom } pelo Boom e { $out } pela última carta.
boom-all-played = Jogou todas as cartas. Vamos à próxima rodada.
boom-no-lead = Ninguém tinha um número para abrir a pilha.
boom-stuck = Ninguém tinha o que jogar sobre o { $count }.
boom-stuck-sheltered = Ninguém tinha o que jogar sobre o { $count } protegido.
boom-out-of-cards = Sem cartas
boom-cards-left =
    { $count ->
        [0] Restam { $count }
        [one] Resta { $count }
       *[other] Restam { $count }
    }
boom-of-target = de { $points }
boom-next-hand = Próxima rodada

boom-review-count = Contagem { $count }
boom-review-no-count = Sem contagem
boom-review-deal = Rodada { $number }
boom-review-deal-sheltered = Rodada { $number }, com Abrigo
boom-review-hand = Mão
boom-review-reserve = Reserva, na ordem de compra
boom-review-could-boom = Aqui dava para jogar um Boom.
boom-review-races = Disputas vencidas
boom-review-won-of = { $won } de { $races }
boom-review-race-is = Há disputa quando duas pessoas têm uma carta que serve.
boom-review-close = Em { $count } das perdidas, o toque atrasou por muito pouco.
boom-review-reaction = Reação habitual
boom-review-quickest =
    { $count ->
        [one] A única jogada cronometrada levou { $time }.
       *[other] A mais rápida de { $count } jogadas levou { $time }.
    }
boom-review-untimed = Nenhuma jogada dessa pessoa foi cronometrada neste registro.
boom-review-missed = Booms perdidos
boom-review-scored =
    { $count ->
        [0] { $count } Booms marcados.
        [one] { $count } Boom marcado.
       *[other] { $count } Booms marcados.
    }
boom-review-scored-all =
    { $count ->
        [0] { $count } Booms marcados, e nenhum escapou.
        [one] { $count } Boom marcado, e nenhum escapou.
       *[other] { $count } Booms marcados, e nenhum escapou.
    }
boom-review-step = <b>Passo { $step }:</b> { $sentence }
boom-review-more = Mostrar mais
