countdown-title = Countdown
countdown-tagline = Baixe seu total e cante antes dos outros.
countdown-outcome =
    { $outcome ->
        [blastoff] Decolou
        [called-beaten] Cantou, mas perdeu
        [called-tied] Cantou e empatou no menor total
        [called] Cantou e teve o menor total
        [first] Menor total
        [first-tied] Menor total, com empate
        [second] Segundo lugar
        [second-tied] Segundo lugar, com empate
        [third] Terceiro lugar
        [third-tied] Terceiro lugar, com empate
       *[outside] Fora do pódio
    }

countdown-news-dealt = Começou a rodada { $number }.
countdown-news-playoff = Começou o desempate: { $names }.
countdown-news-discarded =
    { $pile ->
        [left] { $name } descartou { CARDS($cards, form: "a") } à esquerda.
       *[right] { $name } descartou { CARDS($cards, form: "a") } à direita.
    }
countdown-news-took = { $name } pegou o { $number }.
countdown-news-drew = { $name } comprou do monte.
countdown-news-reshuffled = Os descartes foram embaralhados e viraram um novo monte.
countdown-news-blastoff = { $name } cantou Decolagem com { CARDS($cards, form: "a") }!
countdown-news-countdown = { $name } cantou Countdown com um total de { $total }!
countdown-news-held =
    { $points ->
        [0] { $name } tinha { EACH($cards) } (total { $total }) e marcou { $points } pontos. { countdown-outcome }.
        [one] { $name } tinha { EACH($cards) } (total { $total }) e marcou { $points } ponto. { countdown-outcome }.
       *[other] { $name } tinha { EACH($cards) } (total { $total }) e marcou { $points } pontos. { countdown-outcome }.
    }
countdown-news-held-blastoff = { $name } tinha { CARDS($cards, form: "a") } e marcou { $points } pontos. { countdown-outcome }.
countdown-news-scorer =
    { $points ->
        [0] { $name } marcou { $points } pontos
        [one] { $name } marcou { $points } ponto
       *[other] { $name } marcou { $points } pontos
    }
countdown-news-scores = { $scorers }.
countdown-news-beaten = Quem cantou perdeu. { $scorers }.

countdown-refusal-must-draw = Você já descartou: agora compre uma carta.
countdown-refusal-must-discard = Descarte antes de comprar.
countdown-refusal-not-held = Você não tem { CARDS($cards, form: "a") }.
countdown-refusal-whole-hand = Fique com uma carta ou cante Decolagem.
countdown-refusal-empty-pile =
    { $pile ->
        [left] A pilha da esquerda está vazia: descarte nela.
       *[right] A pilha da direita está vazia: descarte nela.
    }
countdown-refusal-too-high = Você precisa de um total de { $most } ou menos, e o seu é { $total }.
countdown-refusal-mixed = Para a Decolagem, suas cartas têm de ser todas do mesmo número.

countdown-why-blastoff = Você só tem cartas { CARDS($card) }, e nada ganha de uma Decolagem.
countdown-why-call-safe = Seu total é { $total }, e ninguém pode ter menos.
countdown-why-call =
    { $count ->
        [one] Seu total é { $total }, e quem poderia ter menos ainda está com pelo menos { $count } carta.
       *[other] Seu total é { $total }, e quem poderia ter menos ainda está com pelo menos { $count } cartas.
    }
countdown-why-take-for-blastoff = Pegue o { $number }, e você fica só com cartas { $number }, no ponto para a Decolagem.
countdown-why-take-to-call = Pegue o { $number }, e seu total vai a { $total }: já dá para cantar.
countdown-why-take-for-set = Pegue o { $number }: ele combina com { CARDS($cards, form: "your") }, e cartas iguais saem de uma vez.
countdown-why-take-low =
    { $count ->
        [0] Pegue o { $number }: entre as cartas que você não viu, { $count } de { $unseen } são maiores.
        [one] Pegue o { $number }: entre as cartas que você não viu, { $count } de { $unseen } é maior.
       *[other] Pegue o { $number }: entre as cartas que você não viu, { $count } de { $unseen } são maiores.
    }
countdown-why-draw-to-call =
    { $count ->
        [0] Compre do monte: entre as cartas que você não viu, { $count } de { $unseen } deixam você cantar na próxima vez.
        [one] Compre do monte: entre as cartas que você não viu, { $count } de { $unseen } deixa você cantar na próxima vez.
       *[other] Compre do monte: entre as cartas que você não viu, { $count } de { $unseen } deixam você cantar na próxima vez.
    }
countdown-why-draw =
    { $count ->
        [0] Compre do monte: entre as cartas que você não viu, { $count } de { $unseen } combinam com uma das suas ou são menores que o { $number }.
        [one] Compre do monte: entre as cartas que você não viu, { $count } de { $unseen } combina com uma das suas ou é menor que o { $number }.
       *[other] Compre do monte: entre as cartas que você não viu, { $count } de { $unseen } combinam com uma das suas ou são menores que o { $number }.
    }
countdown-why-leaves-open =
    { $pile ->
        [left] Assim você não cobre a pilha da esquerda. { $then }
       *[right] Assim você não cobre a pilha da direita. { $then }
    }
countdown-why-no-call =
    { $count ->
        [one] Você poderia cantar com { $total }, mas alguém está com só { $count } carta, e quem canta e perde marca 0.
       *[other] Você poderia cantar com { $total }, mas alguém está com só { $count } cartas, e quem canta e perde marca 0.
    }
countdown-why-offer-no-more = Você viu que quem joga depois tem { CARDS($card, form: "a") }, então não ofereça outro.
countdown-why-takes-more = Isso tira { $points } do seu total; com { CARDS($cards, form: "your") }, seria só { $less }.
countdown-why-keep-set = Guarde { CARDS($cards, form: "your") }: eles saem de uma vez ou ajudam a montar uma Decolagem.
countdown-why-high-first = Os números altos saem primeiro: um baixo, como o { $number }, pode ficar na mão na hora de cantar.
countdown-why-covers-match = Isso cobre o { $number }, que combinaria com uma carta de quem joga depois.
countdown-why-covers-low = Isso cobre o { $number }, uma carta baixa que quem joga depois poderia pegar.
countdown-why-takes-off =
    { $count ->
        [one] Isso tira { $points } do seu total e deixa { $count } número na mão.
       *[other] Isso tira { $points } do seu total e deixa { $count } números diferentes na mão.
    }
countdown-why-takes-off-then = { countdown-why-takes-off } { $then }

countdown-rule-rounds = Rodadas
countdown-rule-rounds-help = Jogue este número de rodadas e decida nos pontos. Senão, com 2 ou 3 pessoas vence quem ganhar três; com 4 a 6, jogam-se cinco; e com 7 ou 8, três.
countdown-rule-call-at = Cantar com
countdown-rule-call-at-help = O maior total com que se pode cantar Countdown.
countdown-preset-one-round = Rodada única

countdown-lesson-tens = Você quer um total baixo: toque nas cartas 10 para descartar todas.
countdown-lesson-take = Você sempre pega uma carta em troca: toque no 0.
countdown-lesson-other-pile = As cartas 10 vão na outra pilha, para não cobrir seu 0: toque em Descartar.
countdown-lesson-nines = Cartas do mesmo número saem juntas: toque nas cartas 9.
countdown-lesson-deck = As duas pilhas têm carta alta: toque no monte e tente a sorte.
countdown-lesson-either-pile = As cartas 9 vão em qualquer pilha: toque em Cobrir o 8.
countdown-lesson-call = Seu total é 5 ou menos: já pode tocar em Countdown!
countdown-lesson-lowest = Você cantou e teve o menor total: 4 pontos! O 2º lugar leva 2.
countdown-lesson-beaten = Se Pip tivesse menos, você teria marcado 0.
countdown-lesson-new-game = Nova partida, novo truque: toque nas cartas 9.
countdown-lesson-sixes = Toque no 6 da pilha, para ficar só com cartas 6.
countdown-lesson-discard = Agora toque em Descartar.
countdown-lesson-blastoff = Suas cartas são todas iguais: toque em Decolagem!
countdown-lesson-three-points = A Decolagem sempre vale 3, seja qual for seu total.
countdown-lesson-recap-turn = Descarte cartas de um só número e pegue uma.
countdown-lesson-recap-countdown = Countdown: 4 com o menor total, 3 se empatar, 0 se perder.
countdown-lesson-recap-blastoff = Decolagem: todas iguais, vale 3 pontos.
countdown-lesson-recap-match = Quem marca mais leva a rodada. Com 2 ou 3 pessoas, vence quem levar três.

countdown-pad-countdown = Countdown
countdown-pad-blastoff = Decolagem
countdown-pad-round = Rodada { $number }
countdown-pad-playoff = Desempate
countdown-pad-won-in-playoff = Venceu no desempate
countdown-pad-playoff-between = Desempate: { $names }
countdown-pad-first-to = Rodada { $number }: vence quem ganhar { $wins }
countdown-pad-round-of = Rodada { $number } de { $rounds }
countdown-pad-must-be-playoff = Esta rodada tem de ser um desempate: { $names }.
countdown-pad-needs-everyone = A rodada { $number } não é de desempate, então precisa do total de todos.
countdown-pad-not-in-playoff = { $name } não está neste desempate, então não pode cantar.
countdown-pad-impossible-total = { $name } não pode ter { $total }: nenhuma mão soma mais de { $most }.
countdown-pad-cannot-call = { $name } não pode cantar Countdown com { $total }: o total tem de ser { $most } ou menos.
