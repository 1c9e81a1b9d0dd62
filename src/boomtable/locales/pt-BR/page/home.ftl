home-title-with-count = ({ $count }) Boomtable
home-my-tables = Mesas
home-open-record = Abrir registro
home-settings = Ajustes
home-play-bots = Contra os bots
home-level = Nível dos bots
home-friends = Jogar com amigos
home-one-device = Um aparelho
home-score-pad = Marcador
home-more = Mais
home-history = Histórico
home-pass-this-device = Revezar neste aparelho

home-play-game = Jogar { $game }
home-players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
home-learn = Aprender <slot>{ $game }</slot>
home-in-a-minute = em um minuto
home-rules = Regras <slot>do { $game }</slot>
home-change-setup = Mudar as regras e os jogadores do { $game }

home-type-code = Digite o código que aparece para quem lidera a mesa.
home-code = Código da mesa
home-show = Mostrar
home-join = Entrar
home-join-table = Entrar em uma mesa

home-show-table = Mostrar uma mesa nesta tela

home-server-away = As partidas em vários aparelhos passam por um servidor, e ele não está acessível agora. Confira sua conexão ou fale com quem cuida dele.
home-still-works = As partidas contra os bots, o modo “Um aparelho”, as lições e o marcador continuam funcionando.
home-no-server = As partidas em vários aparelhos precisam de um servidor Boomtable, e este site não tem um. Aqui só se joga neste aparelho.
home-invited = <b>Recebeu um convite?</b> Abra o link que mandaram para você ou escaneie o QR code.
home-hosting = <b>Vai montar a mesa?</b> Instale o Boomtable em um computador e execute <slot>boomtable</slot>. Os celulares no mesmo Wi-Fi já podem entrar.

home-pass-one-device = Revezar em um aparelho
home-game = Jogo
home-rules-in-use = Regras: { $rules }.
home-player = Jogador { $number }
home-remove-player = Remover jogador { $number }
home-add-player = Adicionar jogador
home-deal = Começar { $game }

home-your-game = Seu { $game }
home-how-many-players = Jogadores
home-play = Jogar

home-offer = Regras para você
home-offer-reading = Lendo as regras…
home-offer-keep = Guardar estas regras
home-offer-kept = { $game } agora usa as regras “{ $preset }”.
home-offer-unusable = Não dá para usar as regras deste link.
home-no-such-game = O Boomtable não tem nenhum jogo chamado “{ $game }”.

home-back-to = Voltar ao { $game }
home-in-lobby = Na sala de espera
home-under-way = Em andamento
home-finished = Terminou
home-on-break = No intervalo
home-your-turn = Sua vez
home-waiting-for = Falta jogar: { $names }
home-there-now = { $name } (na mesa)
home-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
home-nobody-seated = Ninguém à mesa
home-expires = Expira em { $day }
