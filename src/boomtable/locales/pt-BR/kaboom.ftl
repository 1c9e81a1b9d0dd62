kaboom-title = Kaboom
kaboom-tagline = Supere a pilha ou pegue tudo. Vence quem ficar sem cartas.
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) } ou maior
        [lower] { CARDS($card) } ou menor
        [another] Outro { CARDS($card) }
       *[any] Qualquer carta
    }

kaboom-news-dealt = As cartas foram dadas. Escolha três para deixar abertas.
kaboom-news-ready = { $name } escolheu as cartas abertas: { EACH($cards) }.
kaboom-news-opened = { $name } tinha a menor carta e começou.
kaboom-news-played = { $name } jogou { CARDS($cards, form: "a") }.
kaboom-news-played-wilds =
    { COUNT($wilds) ->
        [one] { $name } jogou { CARDS($wilds, form: "a") } como { CARDS($card) }.
       *[other] { $name } jogou { CARDS($wilds, form: "a") } como { CARDS($card, form: "plural") }.
    }
kaboom-news-flipped = { $name } virou { CARDS($card, form: "a") }.
kaboom-news-chanced = { $name } arriscou e virou { CARDS($card, form: "a") }.
kaboom-news-picked-up =
    { $count ->
        [one] { $name } pegou { $count } carta.
       *[other] { $name } pegou { $count } cartas.
    }
kaboom-news-picked-up-with =
    { $count ->
        [one] { $name } pegou { $count } carta e { CARDS($card, form: "a") } das abertas.
       *[other] { $name } pegou { $count } cartas e { CARDS($card, form: "a") } das abertas.
    }
kaboom-news-ten-cleared =
    { $count ->
        [0] Kaboom! O 10 limpou { $count } cartas.
        [one] Kaboom! O 10 limpou { $count } carta.
       *[other] Kaboom! O 10 limpou { $count } cartas.
    }
kaboom-news-four-cleared = Kaboom! A quadra de { CARDS($card, form: "plural") } limpou { $count } cartas.
kaboom-news-circle-won = A mesma posição se repetiu cinco vezes, então a partida acabou e venceu quem bateu primeiro.
kaboom-news-skipped = { $name } perdeu a vez.
kaboom-news-reversed = { $name } inverteu o sentido do jogo.
kaboom-news-left-holding =
    { $count ->
        [one] { $name } ficou com { $count } carta.
       *[other] { $name } ficou com { $count } cartas.
    }
kaboom-news-out = { $name } bateu.

kaboom-refusal-need =
    { $asks ->
        [lower] Você precisa de { CARDS($card, form: "a") } ou menor.
        [another] Você precisa de outro { CARDS($card) }.
       *[higher] Você precisa de { CARDS($card, form: "a") } ou maior.
    }
kaboom-refusal-own-six = Escolha três das suas seis cartas.
kaboom-refusal-swap-done = Você já escolheu suas cartas abertas.
kaboom-refusal-swapping = Antes, todos precisam escolher as cartas abertas.
kaboom-refusal-flipped = Essa carta já foi virada.
kaboom-refusal-not-blind = Jogue primeiro as cartas da mão e as abertas.
kaboom-refusal-blind = Você só tem cartas fechadas: vire uma.
kaboom-refusal-not-wild = Aqui o 3 não é curinga: não misture com outras cartas.
kaboom-refusal-wild-joker = O 3 curinga não pode valer como Curingão.
kaboom-refusal-wild-unnamed = Diga quanto vale o seu 3 curinga.
kaboom-refusal-wild-first = Jogue só o 3 curinga que você virou.
kaboom-refusal-not-in-hand = Você não tem { CARDS($cards, form: "a") } na mão.
kaboom-refusal-not-face-up = Você não tem { CARDS($cards, form: "a") } entre as cartas abertas.
kaboom-refusal-no-chances = As regras da casa não deixam arriscar.
kaboom-refusal-no-draw-pile = O monte acabou.
kaboom-refusal-empty-pile = Na pilha vazia qualquer carta serve, então jogue uma das suas.
kaboom-refusal-no-pile = Não há pilha para pegar.
kaboom-refusal-must-flip = Você tem carta para virar, então não pode pegar a pilha.
kaboom-refusal-must-play = Você tem o que jogar, então não pode pegar a pilha.
kaboom-refusal-take-one = Escolha uma carta aberta para pegar com a pilha.
kaboom-refusal-pile-only = Pegue só a pilha.

kaboom-why-already-up = Essas três já estão abertas.
kaboom-why-circle = Esta partida já tem { $moves } jogadas, e variar pode tirar o jogo da repetição.
kaboom-why-flip-anything = Só restam cartas fechadas, e qualquer carta serve.
kaboom-why-flip =
    { $fit ->
        [0] Só restam cartas fechadas. Entre as cartas que você não viu, { $fit } de { $unseen } servem.
        [one] Só restam cartas fechadas. Entre as cartas que você não viu, { $fit } de { $unseen } serve.
       *[other] Só restam cartas fechadas. Entre as cartas que você não viu, { $fit } de { $unseen } servem.
    }
kaboom-why-chance-stuck =
    { $fit ->
        [0] Nenhuma carta sua serve. Entre as que você não viu, { $fit } de { $unseen } servem.
        [one] Nenhuma carta sua serve. Entre as que você não viu, { $fit } de { $unseen } serve.
       *[other] Nenhuma carta sua serve. Entre as que você não viu, { $fit } de { $unseen } servem.
    }
kaboom-why-chance =
    { $fit ->
        [0] Arriscar não gasta nenhuma carta sua. Entre as que você não viu, { $fit } de { $unseen } servem.
        [one] Arriscar não gasta nenhuma carta sua. Entre as que você não viu, { $fit } de { $unseen } serve.
       *[other] Arriscar não gasta nenhuma carta sua. Entre as que você não viu, { $fit } de { $unseen } servem.
    }
kaboom-why-swap = Você tem { CARDS($cards, form: "a") } para deixar entre as abertas.
kaboom-why-swap-anything = As abertas são jogadas quando não há mais o que comprar, e { CARDS($card, form: "the") } vai sobre qualquer carta.
kaboom-why-swap-more = As abertas são jogadas quando não há mais o que comprar, e { CARDS($card, form: "the") } vai sobre mais cartas do que { CARDS($other, form: "the") }.
kaboom-why-swap-set = Entre as abertas, { CARDS($cards, form: "your") } podem sair de uma vez.
kaboom-why-swap-keep = Deixe { CARDS($other, form: "the") } na mão para as primeiras pilhas: vai sobre mais cartas do que { CARDS($card, form: "the") }.
kaboom-why-stuck =
    { $asks ->
        [lower] A pilha pede { CARDS($top) } ou menor, e você não tem.
        [another] A pilha pede outro { CARDS($top) }, e você não tem.
       *[higher] A pilha pede { CARDS($top) } ou maior, e você não tem.
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck } Das suas cartas abertas, a mais difícil de jogar é { CARDS($card, form: "the") }.
kaboom-why-stuck-with = { kaboom-why-stuck } Junto com a pilha vai { CARDS($card, form: "the") }.
kaboom-why-pile-brings =
    { $count ->
        [one] A pilha tem { $count } carta e traz { CARDS($cards, form: "a") }, para jogar sobre qualquer carta.
       *[other] A pilha tem { $count } cartas e traz { CARDS($cards, form: "a") }, para jogar sobre qualquer carta.
    }
kaboom-why-pile-saves =
    { $count ->
        [one] A pilha tem { $count } carta. Pegando agora, você guarda { CARDS($other, form: "your") } para uma pilha maior.
       *[other] A pilha tem { $count } cartas. Pegando agora, você guarda { CARDS($other, form: "your") } para uma pilha maior.
    }
kaboom-why-pile-hard =
    { $count ->
        [one] A pilha tem { $count } carta.
       *[other] A pilha tem { $count } cartas.
    } { $fit ->
        [0] Entre as cartas que você não viu, só { $fit } de { $unseen } servem nela.
        [one] Entre as cartas que você não viu, só { $fit } de { $unseen } serve nela.
       *[other] Entre as cartas que você não viu, só { $fit } de { $unseen } servem nela.
    }
kaboom-why-last = Assim você se livra de tudo o que falta.
kaboom-why-ten =
    { $count ->
        [0] O 10 limpa { $count } cartas, e você joga de novo.
        [one] O 10 limpa { $count } carta, e você joga de novo.
       *[other] O 10 limpa { $count } cartas, e você joga de novo.
    }
kaboom-why-ten-then =
    { $count ->
        [0] O 10 limpa { $count } cartas, e você joga de novo: aí até { CARDS($weakest, form: "your") } serve.
        [one] O 10 limpa { $count } carta, e você joga de novo: aí até { CARDS($weakest, form: "your") } serve.
       *[other] O 10 limpa { $count } cartas, e você joga de novo: aí até { CARDS($weakest, form: "your") } serve.
    }
kaboom-why-four = A quadra limpa { $count } cartas, e você joga de novo.
kaboom-why-four-then = A quadra limpa { $count } cartas, e você joga de novo: aí até { CARDS($weakest, form: "your") } serve.
kaboom-why-skip = Com { CARDS($card, form: "the") }, a outra pessoa perde a vez, e você joga de novo.
kaboom-why-trap =
    { $count ->
        [one] Quem joga depois só tem { CARDS($cards, form: "a") } para jogar, então vai ter de pegar { $count } carta.
       *[other] Quem joga depois só tem { CARDS($cards, form: "a") } para jogar, então vai ter de pegar { $count } cartas.
    }
kaboom-why-only-fit = Das suas cartas, só { CARDS($card, form: "the") } serve.
kaboom-why-keeps =
    { $asks ->
        [higher] Assim você guarda { CARDS($other, form: "your") } para depois, e a pilha passa a pedir { CARDS($top) } ou maior.
        [lower] Assim você guarda { CARDS($other, form: "your") } para depois, e a pilha passa a pedir { CARDS($top) } ou menor.
        [another] Assim você guarda { CARDS($other, form: "your") } para depois, e a pilha passa a pedir outro { CARDS($top) }.
       *[any] Assim você guarda { CARDS($other, form: "your") } para depois, e a pilha passa a aceitar qualquer carta.
    }
kaboom-why-with-wild = Com o curinga, saem { $count } cartas de uma vez.
kaboom-why-together = Jogue { CARDS($cards, form: "a") } de uma vez: a carta que sobrar pode custar uma jogada.
kaboom-why-without-wild = Guarde o 3 curinga para a hora do aperto. Esta jogada serve sem ele.
kaboom-why-not-every = Não precisa gastar todas: se guardar { CARDS($card, form: "a") }, você tem resposta para depois.
kaboom-why-stuck-chance = A chance de quem joga depois ficar sem jogada é de { $percent }% assim, e de { $usual }% com { CARDS($other, form: "the") }.
kaboom-why-keep-for-stuck = Guarde { CARDS($other, form: "the") } para a hora do aperto; { CARDS($card, form: "the") } já resolve.
kaboom-why-keep-stronger = Guarde { CARDS($other, form: "the") }, que serve em mais pilhas; { CARDS($card, form: "the") } já resolve.
kaboom-why-sheds = Assim você se livra de { $count } cartas de uma vez; com { CARDS($other, form: "the") }, só de { $fewer }.
kaboom-why-would-clear = Quem joga depois tem { CARDS($cards, form: "a") } e limparia a pilha se você jogasse esse valor.
kaboom-why-denies = Quem joga depois tem { CARDS($cards, form: "a") } para jogar sobre { CARDS($other, form: "the") }, mas não sobre esta carta.
kaboom-why-harder =
    { $fit ->
        [0] É mais difícil de responder: entre as cartas que você não viu, { $fit } de { $unseen } vão sobre esta, contra { $more } sobre { CARDS($other, form: "the") }.
        [one] É mais difícil de responder: entre as cartas que você não viu, { $fit } de { $unseen } vai sobre esta, contra { $more } sobre { CARDS($other, form: "the") }.
       *[other] É mais difícil de responder: entre as cartas que você não viu, { $fit } de { $unseen } vão sobre esta, contra { $more } sobre { CARDS($other, form: "the") }.
    }
kaboom-why-keeps-set = Assim você não separa { CARDS($cards, form: "your") }, que podem sair de uma vez.
kaboom-why-keeps-anywhere = Assim você guarda { CARDS($other, form: "your") }, que também vai sobre qualquer carta.
kaboom-why-wild-as = Como { CARDS($card) }, o curinga deixa a pilha em jogo.
kaboom-why-wild-ten = Como 10, o curinga limpa a pilha, e você joga de novo.
kaboom-why-wild-stuck = Como { CARDS($card) }, o curinga tem { $percent }% de chance de deixar sem jogada quem joga depois.

kaboom-rule-power =
    { $card ->
        [2] Carta 2
        [3] Carta 3
        [4] Carta 4
        [5] Carta 5
        [6] Carta 6
        [7] Carta 7
        [8] Carta 8
        [9] Carta 9
        [10] Carta 10
       *[picture] { CARDS($card) }
    }
kaboom-rule-power-help = O que { CARDS($card, form: "the") } faz.
kaboom-rule-power-label =
    { $option ->
        [wild] Curinga
        [high] Alta
        [mirror] Espelho
        [reset] Zera
        [low] Baixa
        [skip] Pula
        [reverse] Inverte
        [anywhere] Sobre tudo
        [in-order] Na ordem
        [none] Nenhum
       *[plain] Comum
    }
kaboom-rule-power-meaning =
    { $option ->
        [wild] Vale qualquer carta que possa ser jogada.
        [high] É a carta mais alta.
        [mirror] É transparente. Vai sobre qualquer carta, e continua valendo a que está embaixo.
        [reset] Vai sobre qualquer carta, e qualquer carta pode vir depois.
        [low] A próxima carta tem de ser igual ou menor.
        [skip] Quem joga depois perde a vez.
        [reverse]
            { $card ->
                [joker] É um espelho que também inverte o sentido do jogo.
               *[ranked] Inverte o sentido do jogo.
            }
        [anywhere] Vai sobre qualquer carta e limpa a pilha.
        [in-order] Limpa a pilha, mas tem de servir como uma carta comum.
        [none] O baralho não tem Curingões.
       *[plain] É uma carta comum.
    }
kaboom-rule-not-wild = A regra da casa { $rule } não pode ser 'wild'. Só o 3 pode ser curinga.
kaboom-rule-quads = Quadra
kaboom-rule-quads-help = Onde podem ir quatro ou mais cartas do mesmo valor, jogadas de uma vez.
kaboom-rule-quads-label =
    { $option ->
        [anywhere] Sobre tudo
       *[in-order] Na ordem
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] Sobre qualquer carta.
       *[in-order] Só onde esse valor serve.
    }
kaboom-rule-opener = Quem começa
kaboom-rule-opener-help = Quem joga primeiro depois da troca.
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] Menor carta
       *[first-seat] Lugar 1
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] Quem tiver a menor carta, sem contar as que vão sobre qualquer outra.
       *[first-seat] Quem estiver no lugar 1 da mesa.
    }
kaboom-rule-chance = Arriscar
kaboom-rule-chance-help = Se vale virar a carta de cima do monte em vez de jogar uma das suas.
kaboom-rule-chance-label =
    { $option ->
        [allowed] Vale
       *[never] Não vale
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] Você pode arriscar. Se a carta não servir, você fica com ela e com a pilha.
       *[never] Você não pode arriscar.
    }
kaboom-rule-pickup = Pegar a pilha
kaboom-rule-pickup-help = Quando você pode pegar a pilha.
kaboom-rule-pickup-label =
    { $option ->
        [any-time] Quando quiser
       *[forced] Só sem jogada
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] Sempre que for sua vez, mesmo tendo o que jogar.
       *[forced] Só quando você não tem o que jogar.
    }
kaboom-rule-face-up = Cartas abertas
kaboom-rule-face-up-help = O que acontece com elas quando você pega a pilha com a mão vazia.
kaboom-rule-face-up-label =
    { $option ->
        [take-one] Pega uma
       *[stay] Ficam
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] Você pega uma delas junto com a pilha.
       *[stay] Elas ficam na mesa.
    }
kaboom-rule-ending = Final
kaboom-rule-ending-help = Quando a partida acaba.
kaboom-rule-ending-label =
    { $option ->
        [last-left] Até sobrar um
       *[first-out] Bateu, acabou
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] Quando sobra só uma pessoa. Bater vale 1 ponto por pessoa que ainda está no jogo.
       *[first-out] Assim que alguém bate.
    }
kaboom-preset-palace = Palace
kaboom-preset-plain-palace = Palace simples

kaboom-lesson-swap-low = Primeiro, tire uma carta baixa da mesa: toque no 4.
kaboom-lesson-swap-high = Guarde uma alta para depois: toque no Rei (K) da sua mão.
kaboom-lesson-ready = Três Reis para depois! Toque em Pronto.
kaboom-lesson-goal = Para vencer, livre-se de todas as cartas: toque no seu 4.
kaboom-lesson-play = Agora toque em Jogar.
kaboom-lesson-twin = Jogue igual ou maior: toque em um 7, e o outro vem junto.
kaboom-lesson-four = Vão ser quatro 7 seguidos, uma quadra: toque em Jogar!
kaboom-lesson-again = A quadra limpou a pilha, então jogue de novo: toque no seu 2.
kaboom-lesson-two = O 2 é a carta mais alta, acima do Ás: toque em Jogar.
kaboom-lesson-ten = Pip igualou, mas o 10 serve sempre: toque no seu 10.
kaboom-lesson-ten-clears = O 10 também limpa a pilha: toque em Jogar.
kaboom-lesson-wild = Jogue de novo! O 3 é curinga: toque no seu 3.
kaboom-lesson-name-wild = Ele vale qualquer carta que sirva: toque no Q, a Dama.
kaboom-lesson-pick-up = Nenhuma carta sua vai sobre o Ás: toque em Pegar.
kaboom-lesson-face-up = Mais tarde, com a mão vazia, você joga as abertas: toque em um Rei.
kaboom-lesson-all-three = Toque em Jogar para baixar os três.
kaboom-lesson-face-down = Por fim, as fechadas. Se vier uma baixa demais, você pega a pilha. Vire a primeira.
kaboom-lesson-lucky = Que sorte, um 10! Na pilha vazia tudo serve: vire a da esquerda.
kaboom-lesson-last = Pip teve de pegar a pilha: vire sua última carta e vença!
kaboom-lesson-recap-turn = Jogue igual ou maior, ou pegue a pilha.
kaboom-lesson-recap-powers = 2 é a mais alta, 3 é curinga. 10 ou quadra limpa a pilha.
kaboom-lesson-recap-order = Mão, depois abertas, depois fechadas. Vence quem bater.

kaboom-pad-first-out = Bateu primeiro
kaboom-pad-game = Partida { $number }
kaboom-pad-goal = Partida { $number }: vence quem bater
