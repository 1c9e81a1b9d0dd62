sharing-tab =
    { WHO($name) ->
        [you] À toi · Boomtable
       *[other] Passe à { $name } · Boomtable
    }
sharing-pass-to =
    { WHO($name) ->
        [you] C’est à <slot>toi</slot>
       *[other] Passe l’appareil à <slot>{ $name }</slot>
    }
sharing-show = Voir mes cartes
sharing-passing-on = Passer l’appareil
sharing-hide = Cacher mes cartes
sharing-hide-before =
    { WHO($name) ->
        [you] Cacher mes cartes <slot>avant de passer l’appareil</slot>
       *[other] Cacher mes cartes <slot>avant de passer à { $name }</slot>
    }
