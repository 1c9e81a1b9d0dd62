sharing-tab =
    { WHO($name) ->
        [you] Weiter an dich · Boomtable
       *[other] Weiter an { $name } · Boomtable
    }
sharing-pass-to =
    { WHO($name) ->
        [you] Weitergeben an <slot>dich</slot>
       *[other] Weitergeben an <slot>{ $name }</slot>
    }
sharing-show = Karten ansehen
sharing-passing-on = Weitergeben
sharing-hide = Karten verbergen
sharing-hide-before =
    { WHO($name) ->
        [you] Karten verbergen <slot>bevor du wieder dran bist</slot>
       *[other] Karten verbergen <slot>bevor du an { $name } weitergibst</slot>
    }
