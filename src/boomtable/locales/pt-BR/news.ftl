news-win = { $name } venceu a partida!
news-timeout = { $name } não jogou a tempo.
news-back = { $name } desfez uma jogada.
news-seat = { $name } assumiu as cartas de um bot.
news-let-in = { $name } voltou em um aparelho novo.
news-seat-taken-back = { $name } retomou o lugar que estava no aparelho novo.
news-repetition = A mesma posição se repetiu cinco vezes, então a partida acabou e ninguém venceu.
news-stopped = Quem lidera a mesa encerrou a partida, e ninguém venceu.
why-random = Esta jogada foi sorteada.
why-circle = A partida está andando em círculos, então tente algo diferente.

lesson-also-fits = Essa também serve! Mas tente esta primeiro.
lesson-good-try = Boa tentativa! { $refusal }

pad-already-won = { $name } já tinha vencido a partida.
