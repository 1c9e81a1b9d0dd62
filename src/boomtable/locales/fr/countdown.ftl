countdown-title = Countdown
countdown-tagline = Fais baisser ton total, et annonce avant les autres.
countdown-outcome =
    { $outcome ->
        [blastoff] Décollage réussi
        [called-beaten] Annonce battue
        [called-tied] Annonce égalée
        [called] Annonce réussie
        [first] Plus petit total
        [first-tied] Plus petit total, à égalité
        [second] Deuxième place
        [second-tied] Deuxième place, à égalité
        [third] Troisième place
        [third-tied] Troisième place, à égalité
       *[outside] Hors du podium
    }

countdown-news-dealt = Manche { $number } : les cartes sont distribuées.
countdown-news-playoff = Place à la belle ! En lice : { $names }.
countdown-news-discarded =
    { $pile ->
        [left]
            { WHO($name) ->
                [you] Tu as jeté { CARDS($cards, form: "a") } à gauche.
               *[other] { $name } a jeté { CARDS($cards, form: "a") } à gauche.
            }
       *[right]
            { WHO($name) ->
                [you] Tu as jeté { CARDS($cards, form: "a") } à droite.
               *[other] { $name } a jeté { CARDS($cards, form: "a") } à droite.
            }
    }
countdown-news-took =
    { WHO($name) ->
        [you] Tu as pris le { $number }.
       *[other] { $name } a pris le { $number }.
    }
countdown-news-drew =
    { WHO($name) ->
        [you] Tu as pioché.
       *[other] { $name } a pioché.
    }
countdown-news-reshuffled = Les cartes jetées ont été mélangées pour refaire la pioche.
countdown-news-blastoff =
    { WHO($name) ->
        [you] Tu as annoncé Décollage avec { CARDS($cards, form: "a") } !
       *[other] { $name } a annoncé Décollage avec { CARDS($cards, form: "a") } !
    }
countdown-news-countdown =
    { WHO($name) ->
        [you] Tu as annoncé Countdown avec un total de { $total } !
       *[other] { $name } a annoncé Countdown avec un total de { $total } !
    }
countdown-news-held =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Avec { EACH($cards) } (total { $total }), tu as marqué { $points } point. { countdown-outcome }.
               *[other] Avec { EACH($cards) } (total { $total }), tu as marqué { $points } points. { countdown-outcome }.
            }
       *[other]
            { $points ->
                [one] Avec { EACH($cards) } (total { $total }), { $name } a marqué { $points } point. { countdown-outcome }.
               *[other] Avec { EACH($cards) } (total { $total }), { $name } a marqué { $points } points. { countdown-outcome }.
            }
    }
countdown-news-held-blastoff =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Avec { CARDS($cards, form: "a") }, tu as marqué { $points } point. { countdown-outcome }.
               *[other] Avec { CARDS($cards, form: "a") }, tu as marqué { $points } points. { countdown-outcome }.
            }
       *[other]
            { $points ->
                [one] Avec { CARDS($cards, form: "a") }, { $name } a marqué { $points } point. { countdown-outcome }.
               *[other] Avec { CARDS($cards, form: "a") }, { $name } a marqué { $points } points. { countdown-outcome }.
            }
    }
countdown-news-scorer =
    { WHO($name) ->
        [you]
            { $points ->
                [one] { $points } point pour toi
               *[other] { $points } points pour toi
            }
       *[other]
            { $points ->
                [one] { $points } point pour { $name }
               *[other] { $points } points pour { $name }
            }
    }
countdown-news-scores = { $scorers }.
countdown-news-beaten = L’annonce est battue. { $scorers }.

countdown-refusal-must-draw = Tu as jeté : prends maintenant une carte.
countdown-refusal-must-discard = Jette avant de prendre une carte.
countdown-refusal-not-held = Pour cela, il te faudrait { CARDS($cards, form: "a") }.
countdown-refusal-whole-hand = Garde une carte, ou annonce Décollage.
countdown-refusal-empty-pile =
    { $pile ->
        [left] La pile de gauche est vide : c’est là qu’il faut jeter.
       *[right] La pile de droite est vide : c’est là qu’il faut jeter.
    }
countdown-refusal-too-high = Il te faut un total de { $most } ou moins, et tu as { $total }.
countdown-refusal-mixed = Pour un Décollage, toutes tes cartes doivent être de même valeur.

countdown-why-blastoff = Tu n’as que des { CARDS($card, form: "plural") }, et un Décollage est imbattable.
countdown-why-call-safe = Ton total est de { $total }, et personne ne peut avoir moins.
countdown-why-call =
    { $count ->
        [one] Ton total est de { $total }, et ceux qui pourraient avoir moins ont encore au moins { $count } carte.
       *[other] Ton total est de { $total }, et ceux qui pourraient avoir moins ont encore au moins { $count } cartes.
    }
countdown-why-take-for-blastoff = Prends le { $number } : tu n’auras plus que des { $number }, de quoi annoncer Décollage.
countdown-why-take-to-call = Prends le { $number } : ton total sera de { $total }, assez bas pour annoncer.
countdown-why-take-for-set = Prends le { $number } : il rejoint { CARDS($cards, form: "your") }, et les cartes de même valeur partent d’un coup.
countdown-why-take-low =
    { $count ->
        [one] Prends le { $number } : parmi les cartes que tu n’as pas vues, { $count } sur { $unseen } est plus grosse.
       *[other] Prends le { $number } : parmi les cartes que tu n’as pas vues, { $count } sur { $unseen } sont plus grosses.
    }
countdown-why-draw-to-call =
    { $count ->
        [one] Pioche : parmi les cartes que tu n’as pas vues, { $count } sur { $unseen } te permettrait d’annoncer au prochain tour.
       *[other] Pioche : parmi les cartes que tu n’as pas vues, { $count } sur { $unseen } te permettraient d’annoncer au prochain tour.
    }
countdown-why-draw =
    { $count ->
        [one] Pioche : parmi les cartes que tu n’as pas vues, { $count } sur { $unseen } va avec une des tiennes ou vaut moins que le { $number }.
       *[other] Pioche : parmi les cartes que tu n’as pas vues, { $count } sur { $unseen } vont avec une des tiennes ou valent moins que le { $number }.
    }
countdown-why-leaves-open =
    { $pile ->
        [left] La pile de gauche reste ainsi disponible. { $then }
       *[right] La pile de droite reste ainsi disponible. { $then }
    }
countdown-why-no-call =
    { $count ->
        [one] Tu pourrais annoncer avec { $total }, mais un adversaire n’a plus que { $count } carte, et une annonce battue ne rapporte rien.
       *[other] Tu pourrais annoncer avec { $total }, mais un adversaire n’a plus que { $count } cartes, et une annonce battue ne rapporte rien.
    }
countdown-why-offer-no-more = Tu as vu le joueur suivant prendre { CARDS($card, form: "a") } : ne lui en offre pas plus.
countdown-why-takes-more = Ton total baisse de { $points }, contre seulement { $less } avec { CARDS($cards, form: "your") }.
countdown-why-keep-set = Garde { CARDS($cards, form: "your") } : de quoi tout jeter d’un coup, ou préparer un Décollage.
countdown-why-high-first = Les grosses cartes d’abord : une petite comme le { $number } n’empêche pas d’annoncer.
countdown-why-covers-match = Tu couvres ainsi le { $number }, qui irait avec une carte du joueur suivant.
countdown-why-covers-low = Tu couvres ainsi le { $number }, une petite carte que le joueur suivant aurait pu prendre.
countdown-why-takes-off =
    { $count ->
        [one] Ton total baisse de { $points }, et il te reste { $count } valeur en main.
       *[other] Ton total baisse de { $points }, et il te reste { $count } valeurs différentes en main.
    }
countdown-why-takes-off-then = { countdown-why-takes-off } { $then }

countdown-rule-rounds = Manches
countdown-rule-rounds-help = On joue ce nombre de manches, et les points décident. Sinon : trois manches gagnantes à 2 ou 3 joueurs, cinq manches de 4 à 6 joueurs, trois manches à 7 ou 8.
countdown-rule-call-at = Annonce à
countdown-rule-call-at-help = Le plus gros total qui permet d’annoncer Countdown.
countdown-preset-one-round = Une manche

countdown-lesson-tens = Il te faut un petit total : touche tes 10 pour tous les jeter.
countdown-lesson-take = Tu reprends toujours une carte : touche le 0.
countdown-lesson-other-pile = Les 10 vont sur l’autre pile, pour ne pas couvrir ton 0 : touche « Jeter ».
countdown-lesson-nines = Les cartes pareilles partent ensemble : touche tes 9.
countdown-lesson-deck = Ces deux cartes sont trop grosses : touche la pioche.
countdown-lesson-either-pile = Tes 9 vont sur la pile de ton choix : touche « Couvrir le 8 ».
countdown-lesson-call = Ton total est de 5 ou moins : touche « Countdown ! »
countdown-lesson-lowest = Annonce réussie : 4 points ! La 2e place en rapporte 2.
countdown-lesson-beaten = Si Pip avait eu moins, ton annonce n’aurait rien rapporté.
countdown-lesson-new-game = Nouvelle partie, nouvelle astuce : touche tes 9.
countdown-lesson-sixes = Touche le 6 sur la pile, pour n’avoir que des 6.
countdown-lesson-discard = Maintenant, touche « Jeter ».
countdown-lesson-blastoff = Toutes tes cartes ont la même valeur : touche « Décollage ! »
countdown-lesson-three-points = Un Décollage vaut toujours 3 points, quel que soit ton total.
countdown-lesson-recap-turn = Jette des cartes de même valeur, puis prends une carte.
countdown-lesson-recap-countdown = Countdown : 4 points si tu as le moins, 3 à égalité, sinon 0.
countdown-lesson-recap-blastoff = Décollage : une seule valeur en main, 3 points.
countdown-lesson-recap-match = Le meilleur score gagne la manche. À 2 ou 3, il faut en gagner trois.

countdown-pad-countdown = Countdown
countdown-pad-blastoff = Décollage
countdown-pad-round = Manche { $number }
countdown-pad-playoff = La belle
countdown-pad-won-in-playoff = Victoire dans la belle
countdown-pad-playoff-between = La belle : { $names }
countdown-pad-first-to = Manche { $number } : il faut en gagner { $wins }
countdown-pad-round-of = Manche { $number } sur { $rounds }
countdown-pad-must-be-playoff = Cette manche doit être la belle entre { $names }.
countdown-pad-needs-everyone = La manche { $number } n’est pas une belle : il faut le total de tout le monde.
countdown-pad-not-in-playoff =
    { WHO($name) ->
        [you] Tu ne joues pas cette belle, et ne peux donc pas annoncer.
       *[other] { $name } ne joue pas cette belle, et ne peut donc pas annoncer.
    }
countdown-pad-impossible-total =
    { WHO($name) ->
        [you] Tu ne peux pas avoir { $total } : aucune main ne dépasse { $most }.
       *[other] { $name } ne peut pas avoir { $total } : aucune main ne dépasse { $most }.
    }
countdown-pad-cannot-call =
    { WHO($name) ->
        [you] Tu ne peux pas annoncer Countdown avec { $total } : il faut un total de { $most } ou moins.
       *[other] { $name } ne peut pas annoncer Countdown avec { $total } : il faut un total de { $most } ou moins.
    }
