countdown-goal =
    { $match ->
        [playoff] Desempate: vence quem marcar mais
        [wins] Rodada { $round }: vence quem ganhar 3
       *[points] Rodada { $round } de { $rounds }
    }
countdown-sits-out = De fora

countdown-calls = Cantar
countdown-call =
    { $call ->
        [blastoff] Decolagem!
       *[countdown] Countdown!
    }
countdown-stakes =
    { $call ->
        [blastoff] 3 pontos garantidos
       *[countdown] 4 se ganhar, 3 se empatar, 0 se perder
    }

countdown-your-hand = Sua mão
countdown-stack = { CARDS($cards, form: "a") }
countdown-chosen-of = { $chosen } de { $count }
countdown-total = Total
countdown-after = Depois
countdown-get-down-to = Baixe até
countdown-one-fewer = Descartar uma a menos
countdown-one-more = Descartar uma a mais

countdown-piles = Pilhas
countdown-deck-button =
    { $count ->
        [0] Comprar do monte, restam { $count }
        [one] Comprar do monte, resta { $count }
       *[other] Comprar do monte, restam { $count }
    }
countdown-pile-button =
    { $side ->
        [right] Pegar o { CARDS($card) } da pilha da direita
       *[left] Pegar o { CARDS($card) } da pilha da esquerda
    }
countdown-empty-button =
    { $side ->
        [right] A pilha da direita está vazia: descarte aqui
       *[left] A pilha da esquerda está vazia: descarte aqui
    }
countdown-discard-here = Descarte aqui
countdown-take = Pegar
countdown-cover = Cobrir
countdown-cards-left =
    { $count ->
        [0] Restam { $count }
        [one] Resta { $count }
       *[other] Restam { $count }
    }
countdown-watching = Você está assistindo a esta partida.
countdown-not-your-turn = Não é sua vez.
countdown-just-discarded = Você acabou de descartar aí.
countdown-discard-goes-here = Seu descarte vem para cá. Escolha uma carta para pegar.

countdown-round-over = Fim da rodada
countdown-now-playing =
    { WHO($name) ->
        [you] Sua vez
       *[other] Vez de { $name }
    }
countdown-now-take = Agora pegue uma carta
countdown-make-call = Sua vez: hora de cantar
countdown-tap-to-take = Toque na carta que vai pegar
countdown-tap-to-discard = Sua vez: escolha o descarte
countdown-cover-and-draw =
    { $side ->
        [right] Cobrir o { CARDS($card) }<slot>à direita e comprar</slot>
       *[left] Cobrir o { CARDS($card) }<slot>à esquerda e comprar</slot>
    }
countdown-discard-and-draw =
    { COUNT($cards) ->
        [1] Descartar o { CARDS($cards) }, comprar
       *[other] Descartar { CARDS($cards, form: "a") }, comprar
    }
countdown-discard-and-take =
    { COUNT($cards) ->
        [1] Descartar o { CARDS($cards) }, pegar o { CARDS($card) }
       *[other] Descartar { CARDS($cards, form: "a") }, pegar o { CARDS($card) }
    }

countdown-called =
    { $call ->
        [blastoff] { $name } cantou Decolagem!
       *[countdown] { $name } cantou Countdown!
    }
countdown-in-all = { $count } ao todo
countdown-won-of-three = ganhou { $count }/3
countdown-to-playoff = Ir ao desempate
countdown-next-round = Próxima rodada

countdown-move-discard-left =
    { COUNT($cards) ->
        [1] Descartar o { CARDS($cards) } na pilha da esquerda
       *[other] Descartar { CARDS($cards, form: "a") } na pilha da esquerda
    }
countdown-move-discard-right =
    { COUNT($cards) ->
        [1] Descartar o { CARDS($cards) } na pilha da direita
       *[other] Descartar { CARDS($cards, form: "a") } na pilha da direita
    }
countdown-move-discard-and-draw =
    { COUNT($cards) ->
        [1] Descartar o { CARDS($cards) }, comprar do monte
       *[other] Descartar { CARDS($cards, form: "a") }, comprar do monte
    }
countdown-move-call =
    { $call ->
        [blastoff] Cantar Decolagem
       *[countdown] Cantar Countdown
    }
countdown-move-draw = Comprar do monte
countdown-move-take = Pegar o { CARDS($card) }

countdown-tap-take-left =
    { COUNT($cards) ->
        [1] Toque no seu { CARDS($cards) }, no { CARDS($card) } da pilha da esquerda e depois em Descartar.
       *[other] Toque nas suas cartas { CARDS($cards, form: "plural") }, no { CARDS($card) } da pilha da esquerda e depois em Descartar.
    }
countdown-tap-take-right =
    { COUNT($cards) ->
        [1] Toque no seu { CARDS($cards) }, no { CARDS($card) } da pilha da direita e depois em Descartar.
       *[other] Toque nas suas cartas { CARDS($cards, form: "plural") }, no { CARDS($card) } da pilha da direita e depois em Descartar.
    }
countdown-tap-cover-left =
    { COUNT($cards) ->
        [1] Toque no seu { CARDS($cards) }, no monte e depois no botão “Cobrir o { CARDS($card) } à esquerda”.
       *[other] Toque nas suas cartas { CARDS($cards, form: "plural") }, no monte e depois no botão “Cobrir o { CARDS($card) } à esquerda”.
    }
countdown-tap-cover-right =
    { COUNT($cards) ->
        [1] Toque no seu { CARDS($cards) }, no monte e depois no botão “Cobrir o { CARDS($card) } à direita”.
       *[other] Toque nas suas cartas { CARDS($cards, form: "plural") }, no monte e depois no botão “Cobrir o { CARDS($card) } à direita”.
    }
countdown-tap-draw =
    { COUNT($cards) ->
        [1] Toque no seu { CARDS($cards) }, no monte e depois em Descartar.
       *[other] Toque nas suas cartas { CARDS($cards, form: "plural") }, no monte e depois em Descartar.
    }
countdown-tap-call =
    { $call ->
        [blastoff] Toque em Decolagem.
       *[countdown] Toque em Countdown.
    }
countdown-tap-deck = Toque no monte.
countdown-tap-pile =
    { $side ->
        [right] Toque na pilha da direita.
       *[left] Toque na pilha da esquerda.
    }

countdown-say-hand =
    { COUNT($hand) ->
        [0] Total { $total }: nada.
       *[other] Total { $total }: { CARDS($hand, form: "a") }.
    }
countdown-say-tops =
    { COUNT($left) ->
        [0] Pilha da esquerda vazia
       *[other] Pilha da esquerda com { CARDS($left) }
    }, { COUNT($right) ->
        [0] pilha da direita vazia.
       *[other] pilha da direita com { CARDS($right) }.
    }
countdown-say-deck = { $count } no monte.
countdown-say-points =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }, { $held ->
        [0] { $held } cartas
        [one] { $held } carta
       *[other] { $held } cartas
    }
countdown-say-wins =
    { $score ->
        [0] { $score } vitórias
        [one] { $score } vitória
       *[other] { $score } vitórias
    }, { $held ->
        [0] { $held } cartas
        [one] { $held } carta
       *[other] { $held } cartas
    }
countdown-say-goal = { countdown-goal }.
countdown-say-draw = Compre uma carta.
countdown-say-your-turn = Sua vez.
countdown-say-may-call =
    { $call ->
        [both] Você pode cantar Countdown ou Decolagem.
        [blastoff] Você pode cantar Decolagem.
       *[countdown] Você pode cantar Countdown.
    }

countdown-won-playoff =
    { WHO($name) ->
        [you] Deu empate, e você venceu o desempate. Os pontos dessa rodada não são somados.
       *[other] Deu empate, e { $name } venceu o desempate. Os pontos dessa rodada não são somados.
    }
countdown-wins-decide = O que decide a partida são as rodadas ganhas, não os pontos.
countdown-rounds-won = Rodadas ganhas

countdown-to-draw = { $count } no monte
countdown-side =
    { $side ->
        [right] Direita
       *[left] Esquerda
    }
countdown-hand-total = Mão, total { $total }
