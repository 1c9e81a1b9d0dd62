daily-title = Desafio do dia

daily-streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] Sequência de { $count } dia
       *[other] { $count } dias seguidos
    }
daily-start-streak = Crie uma sequência
daily-help = Todo mundo recebe as mesmas cartas e os mesmos adversários. Uma tentativa só, sem dicas e sem desfazer.
daily-week = Os últimos sete dias
daily-day-played = { $day }, jogado
daily-play = Jogar { $game }
daily-go-on = Continuar { $game }
daily-ended = Essa partida foi encerrada antes do fim, e só há uma tentativa.
daily-looking = Procurando sua partida…
daily-no-such-day = Esse link é de um dia que ainda não tem desafio, então aqui está o de hoje.

daily-expert = O craque
daily-expert-playing = Jogando com suas cartas…
daily-watch = Ver o craque jogar
daily-share = Compartilhar
daily-share-text = { $game } de { $day } no Boomtable: { $outcome }.
daily-share-streak =
    { $count ->
        [0] { $count } dias seguidos.
        [one] Sequência de { $count } dia.
       *[other] { $count } dias seguidos.
    }
