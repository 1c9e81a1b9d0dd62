boom-title = Boom
boom-tagline = Sem esperar a vez: baixe a contagem até 1 e… Boom!

boom-news-dealt = Começou a rodada { $number }.
boom-news-opened = { $name } virou { EACH($cards, form: "a") }.
boom-news-no-number = { $name } virou a reserva inteira e não achou nenhum número.
boom-news-boom = Boom! { $name } marcou { $points }.
boom-news-shelter = { $name } jogou um Abrigo: só serve um { $number }.
boom-news-played = { $name } jogou { CARDS($card, form: "a") }.
boom-news-played-wild = { $name } jogou um Curinga como { $number }.
boom-news-led = { $name } abriu a pilha com um { $number }.
boom-news-led-wild = { $name } abriu a pilha com um Curinga como { $number }.
boom-news-resumed = { $name } encerrou a Pausa.
boom-news-lapsed = { $name } não tinha o que jogar, e a Pausa acabou.
boom-news-out = { $name } bateu e marcou { $points }.
boom-news-out-on-boom = { $name } bateu com o Boom e marcou { $points }.
boom-news-dead = Ninguém tinha o que jogar, e a rodada travou.

boom-refusal-sheltered = A contagem está protegida: você precisa de um { $number }.
boom-refusal-boom = O Boom só vai sobre um 1.
boom-refusal-shelter = O Abrigo só vai sobre um 1 ou um 2.
boom-refusal-need = Você precisa de { ANY($cards, form: "a") }.
boom-refusal-paused = Alguém jogou uma Pausa: espere a jogada.
boom-refusal-not-paused = Você não jogou uma Pausa.
boom-refusal-not-held = Você não tem { CARDS($card, form: "a") }.

boom-why-wait-no-boom = Espere um pouco: você não tem Boom, então um 1 só ajudaria o Boom de outra pessoa.
boom-why-wait-for-boom = Espere um pouco: alguém pode mexer na contagem por você, e { CARDS($card, form: "your") } fica para preparar seu Boom.
boom-why-wait-and-keep = Espere um pouco: você não tem Boom e, se alguém jogar antes, você guarda { CARDS($card, form: "your") }.
boom-why-resume = Encerrando a Pausa, você guarda { CARDS($cards, form: "a") }.
boom-why-boom = A contagem é 1, então um Boom vale 15.
boom-why-last-card = É sua última carta, e bater vale 25.
boom-why-shelter = O Abrigo só vai sobre um 1 ou um 2, e obriga a contagem a subir para { $number }.
boom-why-pause-then = Depois da Pausa, você ainda joga { CARDS($card, form: "your") } sem disputar com ninguém.
boom-why-pause-only = Nada mais na sua mão serve, e a Pausa é uma carta a menos.
boom-why-sets-up = A contagem em 1 prepara o seu Boom.
boom-why-down = Assim a contagem desce para { $number }, mais perto do seu Boom.
boom-why-no-one = Você não tem Boom, então um 1 só ajudaria o Boom de outra pessoa.
boom-why-keep-wild = Guarde o Curinga, que sempre serve; seu { $number } já resolve.
boom-why-follow = Depois do { $number }, você pode emendar seu { $next }.
boom-why-spare = Você tem { CARDS($cards, form: "a") }, então uma dessas cartas não vai fazer falta.
boom-why-up = Você não tem Boom, então suba a contagem para { $number }, longe do Boom dos outros.
boom-why-only-fit =
    { $left ->
        [one] Nenhuma outra carta sua serve, e assim falta { $left } carta para você bater.
       *[other] Nenhuma outra carta sua serve, e assim faltam { $left } cartas para você bater.
    }
boom-why-keeps =
    { $left ->
        [one] Assim você guarda { CARDS($card, form: "your") }, e falta { $left } carta para bater.
       *[other] Assim você guarda { CARDS($card, form: "your") }, e faltam { $left } cartas para bater.
    }

boom-rule-target = Meta
boom-rule-target-help = Os pontos necessários para vencer.
boom-rule-pause = Pausa
boom-rule-pause-help = O que você pode jogar depois da sua Pausa.
boom-rule-pause-label =
    { $option ->
        [any-number] Qualquer número
       *[in-sequence] Na sequência
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] Você pode jogar qualquer número, a não ser que a contagem esteja protegida.
       *[in-sequence] Sua próxima carta tem de servir na contagem, como sempre.
    }
boom-rule-deck = Baralho
boom-rule-deck-help = Quantas cartas há de cada tipo, para ficar igual ao jogo que você tem em casa.
boom-rule-too-few = O baralho precisa de pelo menos quatro cartas de cada número, mas tem { $count } do número { $number }.
boom-rule-no-boom = O baralho precisa de pelo menos um Boom.
boom-rule-too-big = O baralho pode ter no máximo { $count } cartas.
boom-rule-too-special = O baralho tem mais cartas especiais ({ $specials }) do que números ({ $numbers }).
boom-rule-too-small = O baralho precisa de seis cartas por pessoa, ou seja, { $needed } para { $players } pessoas, mas tem { $count }.
boom-preset-quick = Rápido
boom-preset-for-two = Para dois

boom-lesson-no-turns = Sem turnos: joga quem for mais veloz. Pip espera você.
boom-lesson-up = A contagem é 3, então suba um: toque no seu 4.
boom-lesson-down = Pip jogou um 3, e descer também vale: toque no seu 2.
boom-lesson-shelter = Quem tiver Boom pode pontuar neste 1: toque no Abrigo para impedir.
boom-lesson-sheltered = Depois do Abrigo, Pip só pôde subir para 2.
boom-lesson-pause = Toque na Pausa, e só você joga a próxima carta.
boom-lesson-wild = O Curinga sobe ou desce: toque na metade de baixo para chegar a 1.
boom-lesson-boom = A contagem é 1: toque no seu Boom!
boom-lesson-lead = 15 pontos! Seu maior número começa uma nova pilha.
boom-lesson-recap-quick = Não demore! A Ajuda acende as cartas que servem.
boom-lesson-recap-points = Um Boom vale 15. Bater com a última carta vale 25.
boom-lesson-recap-target = Vence quem chegar primeiro a 250.

boom-pad-boom = Boom
boom-pad-out = Bateu
boom-pad-out-on-boom = Bateu com Boom
boom-pad-goal = Vence quem fizer { $target }
