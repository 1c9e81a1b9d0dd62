sharing-tab =
    { WHO($name) ->
        [you] Te toca · Boomtable
       *[other] Pásaselo a { $name } · Boomtable
    }
sharing-pass-to =
    { WHO($name) ->
        [you] Te toca a <slot>ti</slot>
       *[other] Pásaselo a <slot>{ $name }</slot>
    }
sharing-show = Ver mis cartas
sharing-passing-on = Pasar el dispositivo
sharing-hide = Ocultar mis cartas
sharing-hide-before =
    { WHO($name) ->
        [you] Ocultar mis cartas <slot>antes de pasar el dispositivo</slot>
       *[other] Ocultar mis cartas <slot>antes de pasárselo a { $name }</slot>
    }
