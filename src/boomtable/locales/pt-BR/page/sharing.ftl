sharing-tab =
    { WHO($name) ->
        [you] Passe para você · Boomtable
       *[other] Passe para { $name } · Boomtable
    }
sharing-pass-to = Passe para <slot>{ $name }</slot>
sharing-show = Mostrar minhas cartas
sharing-passing-on = Passar o aparelho
sharing-hide = Esconder minhas cartas
sharing-hide-before =
    { WHO($name) ->
        [you] Esconder minhas cartas <slot>antes de passar para você</slot>
       *[other] Esconder minhas cartas <slot>antes de passar para { $name }</slot>
    }
