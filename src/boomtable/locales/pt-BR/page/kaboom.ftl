kaboom-mark =
    { $power ->
        [mirror] Espelho
        [reset] Zera
        [low] Baixa
        [skip] Pula
        [reverse] Inverte
        [clear] Limpa
        [in-order] Na ordem
       *[wild] Curinga
    }

kaboom-the-swap = A troca
kaboom-chanced = { $name } arriscou…
kaboom-flipped = { $name } virou…
kaboom-stand-back = Sai de perto!
kaboom-game-over = Fim de jogo
kaboom-go-again = Jogue de novo!
kaboom-another-go = Vai jogar de novo!
kaboom-late-players = Trocando: { $names }
kaboom-late-count = Trocando: { $count } pessoas
kaboom-wild-is = 3 curinga vale { CARDS($card) }
kaboom-mirrors = { CARDS($mirror) } espelha { CARDS($card, form: "a") }
kaboom-one-more-clears = Mais { CARDS($card, form: "a") } e limpa
kaboom-two-more-clear = Mais { CARDS($card, form: "two") } { CARDS($card, form: "plural") } e limpa
kaboom-to-draw = { $count } no monte
kaboom-pile-size =
    { $count ->
        [0] <slot>A pilha tem</slot> { $count } cartas
        [one] <slot>A pilha tem</slot> { $count } carta
       *[other] <slot>A pilha tem</slot> { $count } cartas
    }
kaboom-top-of-pile = Topo da pilha
kaboom-blast = Kaboom!
kaboom-clockwise = Sentido horário
kaboom-reversed = Invertido

kaboom-out-in-place = { $place }º lugar
kaboom-is-ready = Tudo pronto
kaboom-is-not-ready = Trocando
kaboom-cards-in-hand =
    { $count ->
        [0] { $count } cartas na mão
        [one] { $count } carta na mão
       *[other] { $count } cartas na mão
    }
kaboom-skipped = Pula a vez
kaboom-table-cards =
    { $up ->
        [0] Abertas: nenhuma. Fechadas: { $down }
       *[other] Abertas: { $list }. Fechadas: { $down }
    }

kaboom-your-cards = Suas cartas
kaboom-choose-face-up = Escolha as cartas abertas
kaboom-your-turn = Sua vez
kaboom-playing =
    { WHO($name) ->
        [you] Sua vez
       *[other] Vez de { $name }
    }
kaboom-how-to-swap = Toque em uma de cada fila e troque
kaboom-you-were-skipped = Você perdeu a vez
kaboom-you-flipped-wild = Você virou um 3 curinga
kaboom-now-face-up = Agora, as cartas abertas
kaboom-now-face-down = Agora, as cartas fechadas
kaboom-no-cards-left = Suas cartas acabaram

kaboom-face-up = Abertas
kaboom-for-later = para depois
kaboom-in-hand = Na mão
kaboom-to-play-first = para começar
kaboom-suggest = Sugerir
kaboom-best-already = Suas três melhores já estão abertas.
kaboom-ready = Pronto

kaboom-cards-to-play = Cartas para jogar
kaboom-stack = { $label }, { $count } cartas
kaboom-stack-taken = { $label }, { $taken } de { $count } cartas
kaboom-flip-slot = Virar a carta fechada { $slot }
kaboom-wild-stands-for = Seu curinga vale…
kaboom-as-rank = Como { CARDS($card) }
kaboom-one-fewer = Uma a menos
kaboom-one-more = Uma a mais
kaboom-misfit =
    { $asks ->
        [higher] Essa não serve. Jogue { CARDS($card) } ou maior.
        [lower] Essa não serve. Jogue { CARDS($card) } ou menor.
        [another] Essa não serve. Jogue outro { CARDS($card) }.
       *[any] Essa não serve. Jogue qualquer outra.
    }
kaboom-first-tap-face-up = Primeiro, toque na carta aberta que vai com a pilha.
kaboom-chance = Arriscar
kaboom-chance-spoken = Arriscar a carta de cima do monte

kaboom-play = Jogar { CARDS($cards, form: "a") }
kaboom-play-as =
    { COUNT($ranks) ->
        [one] Jogar { CARDS($wilds, form: "a") } como { CARDS($ranks) }
       *[other] Jogar { CARDS($wilds, form: "a") } como { CARDS($ranks, form: "a") }
    }
kaboom-pick-up = Pegar { $count }
kaboom-pick-up-with = Pegar { $count } e { CARDS($card, form: "a") }
kaboom-choose-card = Escolha uma carta
kaboom-choose-rank = Escolha um valor
kaboom-choose-to-take = Escolha qual pegar
kaboom-will-it-fit = Será que serve?
kaboom-all-done = Acabou
kaboom-wait = Espere sua vez
kaboom-tap-to-flip = Toque para virar uma
kaboom-takes-four = Só serve em quadra
kaboom-does-not-fit = Essa não serve

kaboom-move-chance = Arriscar a carta do monte
kaboom-move-pick-up =
    { $count ->
        [one] Pegar a pilha de { $count } carta
       *[other] Pegar a pilha de { $count } cartas
    }
kaboom-move-pick-up-with =
    { $count ->
        [one] Pegar a pilha de { $count } carta e { CARDS($card, form: "a") } das abertas
       *[other] Pegar a pilha de { $count } cartas e { CARDS($card, form: "a") } das abertas
    }
kaboom-move-flip =
    { $place ->
        [left] Virar a carta fechada da esquerda
        [middle] Virar a carta fechada do meio
        [right] Virar a carta fechada da direita
       *[last] Virar a última carta fechada
    }
kaboom-move-ready = Deixar abertas: { EACH($cards) }

kaboom-tap-card = Toque em { CARDS($card, form: "a") }.
kaboom-tap-another-three = Toque em outro 3.
kaboom-tap-sign =
    { $count ->
        [1] Toque uma vez em { $sign }.
       *[other] Toque { $count } vezes em { $sign }.
    }
kaboom-tap-rank = Toque no botão redondo { $rank }.
kaboom-tap-that-card = Toque nessa carta.
kaboom-tap-play = Toque em Jogar.
kaboom-tap-chance = Toque em Arriscar.
kaboom-tap-pick-up = Toque em Pegar.
kaboom-tap-ready = Troque até elas ficarem na fila Abertas. Toque em Pronto.

kaboom-say-hand =
    { COUNT($cards) ->
        [0] Na mão: nada.
       *[other] Na mão: { CARDS($cards, form: "a") }.
    }
kaboom-say-table =
    { COUNT($up) ->
        [0] Na mesa, abertas: nenhuma; fechadas: { $down }.
       *[other] Na mesa, abertas: { CARDS($up, form: "a") }; fechadas: { $down }.
    }
kaboom-say-demand = { kaboom-demand }.
kaboom-say-pile =
    { $count ->
        [0] A pilha está vazia.
        [one] { $count } carta na pilha.
       *[other] { $count } cartas na pilha.
    }
kaboom-say-run = No topo, { CARDS($cards, form: "a") }.
kaboom-say-to-draw = { $count } no monte.
kaboom-say-reversed = O sentido está invertido.
kaboom-say-out = bateu
kaboom-say-standing =
    { COUNT($up) ->
        [0] { $held } na mão; abertas: nenhuma; fechadas: { $down }
       *[other] { $held } na mão; abertas: { CARDS($up, form: "a") }; fechadas: { $down }
    }
kaboom-say-swap = Troque as cartas que quiser e aperte Pronto.
kaboom-say-name-wild = Diga quanto vale seu 3 curinga: { kaboom-demand }.
kaboom-say-your-turn = Sua vez: { kaboom-demand }.
kaboom-say-flip = Vire uma carta.
kaboom-say-pick-up = Nada serve, então pegue a pilha.
kaboom-say-pick-up-or-chance = Nada serve: pegue a pilha ou arrisque.
kaboom-say-choose-face-up = Escolha uma carta aberta para ir com a pilha.

kaboom-went-out = { $name } bateu primeiro.
kaboom-went-out-and-left =
    { WHO($loser) ->
        [you] { $name } bateu primeiro, e você ficou com cartas.
       *[other] { $name } bateu primeiro, e { $loser } ficou com cartas.
    }
kaboom-won-in =
    { $count ->
        [0] Venceu em { $count } jogadas
        [one] Venceu em { $count } jogada
       *[other] Venceu em { $count } jogadas
    }
kaboom-lost-after =
    { $count ->
        [0] Perdeu após { $count } jogadas
        [one] Perdeu após { $count } jogada
       *[other] Perdeu após { $count } jogadas
    }

kaboom-to-draw-reversed = { $count } no monte, sentido invertido
kaboom-out = Bateu
kaboom-hand = Mão
kaboom-face-down = Fechadas
