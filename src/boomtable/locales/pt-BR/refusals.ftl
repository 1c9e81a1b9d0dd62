refusal-game-over = A partida acabou.
refusal-not-your-turn = Não é sua vez.
refusal-no-game = Não há partida em andamento.
refusal-no-move = Você não tem jogada a fazer agora.
refusal-not-yet = Ainda não: espere o sinal.
refusal-moved-on = Tarde demais: o jogo já andou.
refusal-already-moved = Tarde demais: você já jogou.
refusal-outraced =
    { WHO($name) ->
        [you] Tarde demais: você jogou antes.
       *[other] Tarde demais: { $name } jogou antes.
    }
refusal-game-ended = Tarde demais: a partida acabou.
refusal-on-a-break =
    { WHO($name) ->
        [you] Tarde demais: você pediu um intervalo.
       *[other] Tarde demais: { $name } pediu um intervalo.
    }
refusal-race-waiting = Tarde demais: espere a corrida recomeçar.
refusal-another-choice = Outra escolha chegou antes.
refusal-too-many-moves = Jogadas demais de uma vez. Vá com calma.
refusal-no-daily-hints = O desafio do dia não tem dicas.
refusal-no-hints = Quem lidera esta mesa não liberou as dicas.
refusal-no-daily-take-backs = No desafio do dia não vale desfazer jogadas.
refusal-not-alone = Só dá para desfazer uma jogada quando todos os seus adversários são bots.
refusal-nothing-to-take-back = Você não tem jogada para desfazer.

refusal-no-such-table = Não há mesa com esse código.
refusal-not-on-this-device = Este aparelho não tem mesa com esse código. A mesa de outra pessoa fica no servidor dela, então abra o link que você recebeu.
refusal-locked = Quem lidera esta mesa trancou a porta.
refusal-full = Todos os lugares desta mesa estão ocupados.
refusal-seen-other-cards = Você já viu as cartas de outro lugar da mesa. Espere darem as cartas de novo.
refusal-already-dealt = As cartas dessa partida já foram dadas.
refusal-already-started = A partida já começou.
refusal-not-host = Só quem lidera a mesa pode fazer isso.
refusal-not-owner = Você é líder só por enquanto.
refusal-not-seated = Você está assistindo: sente-se à mesa para jogar.
refusal-order-is-fixed = A ordem dos lugares não pode mudar durante a partida.
refusal-rules-are-fixed = O jogo e as regras não podem mudar durante a partida.
refusal-seats-are-fixed = O número de lugares não pode mudar durante a partida.
refusal-race-not-slow = { $game } é uma corrida, então não pode ser uma partida lenta.
refusal-no-daily = { $game } não tem desafio do dia.
refusal-no-such-seat = O lugar { $seat } não existe.
refusal-seat-taken = { $name } já está nesse lugar.
refusal-seat-empty = Não há ninguém no lugar { $seat }.
refusal-own-seat = Esse lugar é o seu: para liberá-lo, saia da mesa.
refusal-most-seats = Uma mesa tem no máximo { $count } lugares.
refusal-fewest-seats = Uma mesa precisa de pelo menos { $count } lugares.
refusal-seat-free = Ainda há um lugar livre: espere alguém ou adicione um bot.
refusal-take-over-later = Você só pode assumir depois que a mesa esperar um minuto por outra pessoa.
refusal-remove-host-later = Você só pode remover quem lidera a mesa depois que a partida esperar um minuto por essa pessoa.
refusal-slow-host-later = Você só pode fazer isso depois que a mesa esperar dois dias por outra pessoa.
refusal-seats-changed = Os lugares acabaram de mudar, então isso não foi feito. Olhe de novo.
refusal-none-finished = Nenhuma partida terminou nesta mesa.
refusal-not-finished = A partida { $number } não terminou nesta mesa.
refusal-table-worn-out = Esta mesa já jogou tudo o que podia. Abra uma nova.
refusal-long-name = O nome pode ter no máximo { $count } letras.
refusal-control-characters = O nome não pode ter caracteres de controle.
refusal-no-name = Digite um nome primeiro.
refusal-react-later = Espere um pouco antes de reagir de novo.
refusal-too-many-changes = Mudanças demais de uma vez. Vá com calma.
refusal-push-service = Este servidor não envia notificações pelo serviço que o seu navegador usa.

refusal-seat-moved = Este lugar agora está aberto em outra tela.
refusal-other-tab = Esta mesa agora está aberta em outra aba.
refusal-wrong-token = Essa chave não é de nenhum lugar desta mesa.
refusal-too-many-watching = Há gente demais assistindo a esta mesa.
refusal-removed = Quem lidera esta mesa removeu você.
refusal-too-many-messages = Mensagens demais.

refusal-stopping = O servidor está sendo desligado.
refusal-table-moved = Esta mesa mudou para outro servidor.
refusal-database-lost = Este servidor perdeu o acesso ao banco de dados.
refusal-table-stopped = Esta mesa teve uma falha e parou. As jogadas estão guardadas.
refusal-needs-upgrade = Esta mesa precisa de um Boomtable mais novo. Atualize o Boomtable para abri-la. As jogadas estão guardadas.
refusal-not-saved = O servidor não consegue salvar agora, então isso não foi feito. Tente de novo.
refusal-maybe-saved = O servidor perdeu o acesso ao banco de dados enquanto salvava. Isso pode ter sido feito ou não.
refusal-no-free-table = Todas as mesas deste servidor estão em uso. Tente mais tarde.
refusal-too-many-new-tables = Muitas mesas novas. Espere um minuto e tente de novo.
refusal-too-many-retries = Muitas partidas longas já foram retomadas pela sua rede. Tente mais tarde.
refusal-too-many-reviews = Há partidas demais em análise. Tente de novo daqui a pouco.
refusal-server-full = Este servidor está lotado. Tente de novo mais tarde.
refusal-too-many-open = Sua rede tem mesas demais abertas.
refusal-too-many-guesses = Muitos códigos errados. Espere um minuto e tente de novo.
refusal-too-busy = O servidor está com muita coisa na cabeça. Tente de novo daqui a pouco.
refusal-not-finished-thinking = O servidor não conseguiu terminar. Tente de novo.
refusal-cut-short = O envio não chegou inteiro.
refusal-other-site = Pedidos vindos de páginas de outro site não são permitidos.
refusal-no-websockets = Um proxy na frente deste servidor não repassa WebSockets.

refusal-fault = O Boomtable teve uma falha. Suas partidas estão guardadas. Tente de novo.
refusal-storage-full = O armazenamento deste aparelho está cheio, então isso não foi feito. Libere espaço e tente de novo.
refusal-storage-newer = Suas partidas foram salvas por uma versão mais nova do Boomtable. Recarregue a página para atualizar.
refusal-storage-blocked = Este navegador não deixa o Boomtable salvar partidas, então isso não foi feito. Permita que este site guarde dados ou saia da navegação anônima.
refusal-storage-failed = O armazenamento deste navegador não responde. Recarregue a página. Se não resolver, veja se este site pode guardar dados.
refusal-damaged-here = As jogadas salvas desta mesa estão danificadas, então ela não pode ser aberta. Suas outras partidas não foram afetadas.
refusal-device-gave-up = Este aparelho não conseguiu terminar de pensar. Tente de novo.

refusal-did-you-mean = Você quis dizer { $choice }?
refusal-choose = Escolha { EITHER($choices) }.
refusal-no-such-game = O jogo { $value } não existe. { $advice }
refusal-players = { $game } é para { $low } a { $high } pessoas, não { $value }.
refusal-no-such-rule = Este jogo não tem a regra da casa { $value }. { $advice }
refusal-rule-number = A regra da casa { $rule } tem de ser um número inteiro de { $low } a { $high }, não { $value }.
refusal-rule-choice = A regra da casa { $rule } não pode ser { $value }. { $advice }
refusal-no-such-card = A carta { $value } não existe. { $advice }
refusal-card-copies = Um baralho não pode ter { $value } cópias da carta { $card }.

record-damaged = Este arquivo está danificado. { $cause }
record-foreign = Isto não é uma partida salva do Boomtable. { $cause }
record-fault-at = { $cause } O erro está no evento { $event }.
record-too-big = O arquivo tem mais de { $megabytes } MB, e nenhuma partida é tão grande.
record-too-big-for-server = Isto não é uma partida salva do Boomtable, ou ela é longa demais para este servidor. O máximo é { $megabytes } MB.
record-empty = O arquivo está vazio.
record-not-json = Não dá para ler como JSON na linha { $line }, coluna { $column }.
record-not-text = Não é um texto em UTF-8 nem em UTF-16.
record-too-deep = O JSON tem níveis demais ou um número longo demais.
record-not-an-object = Um registro é um objeto JSON com format, game, players e events.
record-history = Isto é um histórico inteiro, não uma partida. No app, abra Histórico e escolha “Importar um histórico”.
record-later-format = O registro está no formato { $found }, e este Boomtable só lê até o { $known }. Atualize o Boomtable para abri-lo.
record-too-far = As mesas daqui não chegam a um ponto tão avançado da partida. Tente uma jogada anterior.
