access-announcements = Avisos
access-your-turn = Sua vez.
access-turn-of =
    { WHO($name) ->
        [you] É sua vez.
       *[other] É a vez de { $name }.
    }
access-you-got = Você recebeu { CARDS($cards, form: "a") }.
access-break-over = O intervalo acabou.
access-break-called = { $name } pediu um intervalo.
access-go = Valendo!
access-get-ready = Prepare-se.

access-hidden = As cartas ficam escondidas durante o intervalo.
access-watching = Você está assistindo, então não tem cartas.
access-standing = { $name }: { $score }.
access-nothing-yet = Ainda não aconteceu nada.
access-read-out = Ler em voz alta
access-read = Ler:
access-hand = Mão
access-pile = Pilha
access-scores = Placar
access-read-hand = Ler mão
access-read-pile = Ler pilha
access-read-scores = Ler placar

access-keys = Teclas
access-keys-off = As teclas de letras e números estão desligadas nos ajustes.
access-keys-reader = Se o seu leitor de tela já usa essas teclas, ative o modo de foco ou use os botões Ler, na barra.
access-key-tab = Tab
access-key-enter = Enter
access-key-escape = Esc
access-do-step = Percorrer o que você pode usar
access-do-tab = Ir a qualquer item
access-do-choose = Escolher (Espaço também serve)
access-do-hand = Ler sua mão
access-do-pile = Ler a pilha
access-do-scores = Ler o placar
access-do-last = Ler a última jogada
access-do-mute = Ligar ou desligar o som
access-do-list = Mostrar esta lista
access-do-close = Fechar uma janela
