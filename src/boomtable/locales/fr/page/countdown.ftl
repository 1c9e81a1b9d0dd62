countdown-goal =
    { $match ->
        [playoff] La belle : le meilleur score gagne
        [wins] Manche { $round } : il faut en gagner 3
       *[points] Manche { $round } sur { $rounds }
    }
countdown-sits-out = Regarde

countdown-calls = Annonces
countdown-call =
    { $call ->
        [blastoff] Décollage !
       *[countdown] Countdown !
    }
countdown-stakes =
    { $call ->
        [blastoff] 3 points assurés
       *[countdown] 4 si plus bas, 3 si égalité, sinon 0
    }

countdown-your-hand = Ta main
countdown-stack = { CARDS($cards, form: "a") }
countdown-chosen-of = { $chosen }/{ $count }
countdown-total = Total
countdown-after = Après
countdown-get-down-to = Descends à
countdown-one-fewer = Jeter une carte de moins
countdown-one-more = Jeter une carte de plus

countdown-piles = Piles
countdown-deck-button =
    { $count ->
        [one] Piocher, reste { $count } carte
       *[other] Piocher, reste { $count } cartes
    }
countdown-pile-button =
    { $side ->
        [right] Prendre le { CARDS($card) } sur la pile de droite
       *[left] Prendre le { CARDS($card) } sur la pile de gauche
    }
countdown-empty-button =
    { $side ->
        [right] La pile de droite est vide : jette ici
       *[left] La pile de gauche est vide : jette ici
    }
countdown-discard-here = Jette ici
countdown-take = Prendre
countdown-cover = Couvrir
countdown-cards-left = Reste { $count }
countdown-watching = Tu regardes cette partie.
countdown-not-your-turn = Ce n’est pas ton tour.
countdown-just-discarded = Tu viens de jeter sur cette pile.
countdown-discard-goes-here = Ce que tu jettes ira ici. Choisis une carte à prendre.

countdown-round-over = La manche est finie
countdown-now-playing =
    { WHO($name) ->
        [you] À toi de jouer
       *[other] À { $name } de jouer
    }
countdown-now-take = Prends une carte
countdown-make-call = À toi : fais ton annonce
countdown-tap-to-take = Touche la carte à prendre
countdown-tap-to-discard = À toi : touche les cartes à jeter
countdown-cover-and-draw =
    { $side ->
        [right] Couvrir le { CARDS($card) }<slot>à droite, et piocher</slot>
       *[left] Couvrir le { CARDS($card) }<slot>à gauche, et piocher</slot>
    }
countdown-discard-and-draw =
    { COUNT($cards) ->
        [1] Jeter le { CARDS($cards) }, piocher
       *[other] Jeter { CARDS($cards, form: "a") }, piocher
    }
countdown-discard-and-take =
    { COUNT($cards) ->
        [1] Jeter le { CARDS($cards) }, prendre le { CARDS($card) }
       *[other] Jeter { CARDS($cards, form: "a") }, prendre le { CARDS($card) }
    }

countdown-called =
    { $call ->
        [blastoff]
            { WHO($name) ->
                [you] Tu as annoncé Décollage !
               *[other] { $name } a annoncé Décollage !
            }
       *[countdown]
            { WHO($name) ->
                [you] Tu as annoncé Countdown !
               *[other] { $name } a annoncé Countdown !
            }
    }
countdown-in-all = { $count } en tout
countdown-won-of-three = gagné { $count }/3
countdown-to-playoff = Place à la belle
countdown-next-round = Manche suivante

countdown-move-discard-left =
    { COUNT($cards) ->
        [1] Jeter le { CARDS($cards) } sur la pile de gauche
       *[other] Jeter { CARDS($cards, form: "a") } sur la pile de gauche
    }
countdown-move-discard-right =
    { COUNT($cards) ->
        [1] Jeter le { CARDS($cards) } sur la pile de droite
       *[other] Jeter { CARDS($cards, form: "a") } sur la pile de droite
    }
countdown-move-discard-and-draw =
    { COUNT($cards) ->
        [1] Jeter le { CARDS($cards) }, puis piocher
       *[other] Jeter { CARDS($cards, form: "a") }, puis piocher
    }
countdown-move-call =
    { $call ->
        [blastoff] Annoncer Décollage
       *[countdown] Annoncer Countdown
    }
countdown-move-draw = Piocher
countdown-move-take = Prendre le { CARDS($card) }

countdown-tap-take-left =
    { COUNT($cards) ->
        [1] Touche ton { CARDS($cards) }, puis le { CARDS($card) } de la pile de gauche, puis « Jeter ».
       *[other] Touche tes { CARDS($cards, form: "plural") }, puis le { CARDS($card) } de la pile de gauche, puis « Jeter ».
    }
countdown-tap-take-right =
    { COUNT($cards) ->
        [1] Touche ton { CARDS($cards) }, puis le { CARDS($card) } de la pile de droite, puis « Jeter ».
       *[other] Touche tes { CARDS($cards, form: "plural") }, puis le { CARDS($card) } de la pile de droite, puis « Jeter ».
    }
countdown-tap-cover-left =
    { COUNT($cards) ->
        [1] Touche ton { CARDS($cards) }, puis la pioche, puis le bouton « Couvrir le { CARDS($card) } à gauche ».
       *[other] Touche tes { CARDS($cards, form: "plural") }, puis la pioche, puis le bouton « Couvrir le { CARDS($card) } à gauche ».
    }
countdown-tap-cover-right =
    { COUNT($cards) ->
        [1] Touche ton { CARDS($cards) }, puis la pioche, puis le bouton « Couvrir le { CARDS($card) } à droite ».
       *[other] Touche tes { CARDS($cards, form: "plural") }, puis la pioche, puis le bouton « Couvrir le { CARDS($card) } à droite ».
    }
countdown-tap-draw =
    { COUNT($cards) ->
        [1] Touche ton { CARDS($cards) }, puis la pioche, puis « Jeter ».
       *[other] Touche tes { CARDS($cards, form: "plural") }, puis la pioche, puis « Jeter ».
    }
countdown-tap-call =
    { $call ->
        [blastoff] Touche « Décollage ».
       *[countdown] Touche « Countdown ».
    }
countdown-tap-deck = Touche la pioche.
countdown-tap-pile =
    { $side ->
        [right] Touche la pile de droite.
       *[left] Touche la pile de gauche.
    }

countdown-say-hand =
    { COUNT($hand) ->
        [0] Total { $total } : rien.
       *[other] Total { $total } : { CARDS($hand, form: "a") }.
    }
countdown-say-tops =
    { COUNT($left) ->
        [0]
            { COUNT($right) ->
                [0] Pile de gauche vide. Pile de droite vide.
               *[other] Pile de gauche vide. Pile de droite : { CARDS($right) }.
            }
       *[other]
            { COUNT($right) ->
                [0] Pile de gauche : { CARDS($left) }. Pile de droite vide.
               *[other] Pile de gauche : { CARDS($left) }. Pile de droite : { CARDS($right) }.
            }
    }
countdown-say-deck =
    { $count ->
        [one] { $count } carte dans la pioche.
       *[other] { $count } cartes dans la pioche.
    }
countdown-say-points =
    { $score ->
        [one]
            { $held ->
                [one] { $score } point, { $held } carte
               *[other] { $score } point, { $held } cartes
            }
       *[other]
            { $held ->
                [one] { $score } points, { $held } carte
               *[other] { $score } points, { $held } cartes
            }
    }
countdown-say-wins =
    { $score ->
        [one]
            { $held ->
                [one] { $score } victoire, { $held } carte
               *[other] { $score } victoire, { $held } cartes
            }
       *[other]
            { $held ->
                [one] { $score } victoires, { $held } carte
               *[other] { $score } victoires, { $held } cartes
            }
    }
countdown-say-goal = { countdown-goal }.
countdown-say-draw = Prends une carte.
countdown-say-your-turn = À toi de jouer.
countdown-say-may-call =
    { $call ->
        [both] Tu peux annoncer Countdown ou Décollage.
        [blastoff] Tu peux annoncer Décollage.
       *[countdown] Tu peux annoncer Countdown.
    }

countdown-won-playoff =
    { WHO($name) ->
        [you] Il y avait égalité, et tu as gagné la belle, dont les points ne comptent pas.
       *[other] Il y avait égalité, et { $name } a gagné la belle, dont les points ne comptent pas.
    }
countdown-wins-decide = Ce sont les manches gagnées qui décident, pas les points.
countdown-rounds-won = Manches gagnées

countdown-to-draw = { $count } à piocher
countdown-side =
    { $side ->
        [right] Droite
       *[left] Gauche
    }
countdown-hand-total = Main, total { $total }
