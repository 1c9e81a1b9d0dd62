boom-title = Boom
boom-tagline = Tout le monde joue à la fois. Descends à 1, et Boom !

boom-news-dealt = La donne { $number } est distribuée.
boom-news-opened =
    { WHO($name) ->
        [you] Tu as retourné { EACH($cards, form: "a") }.
       *[other] { $name } a retourné { EACH($cards, form: "a") }.
    }
boom-news-no-number =
    { WHO($name) ->
        [you] Tu as retourné toute ta réserve sans trouver de chiffre.
       *[other] { $name } a retourné toute sa réserve sans trouver de chiffre.
    }
boom-news-boom =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Boom ! Tu as marqué { $points } point.
               *[other] Boom ! Tu as marqué { $points } points.
            }
       *[other]
            { $points ->
                [one] Boom ! { $name } a marqué { $points } point.
               *[other] Boom ! { $name } a marqué { $points } points.
            }
    }
boom-news-shelter =
    { WHO($name) ->
        [you] Tu as joué un Abri : il faut un { $number }.
       *[other] { $name } a joué un Abri : il faut un { $number }.
    }
boom-news-played =
    { WHO($name) ->
        [you] Tu as joué { CARDS($card, form: "a") }.
       *[other] { $name } a joué { CARDS($card, form: "a") }.
    }
boom-news-played-wild =
    { WHO($name) ->
        [you] Tu as joué un Joker en guise de { $number }.
       *[other] { $name } a joué un Joker en guise de { $number }.
    }
boom-news-led =
    { WHO($name) ->
        [you] Tu as entamé avec un { $number }.
       *[other] { $name } a entamé avec un { $number }.
    }
boom-news-led-wild =
    { WHO($name) ->
        [you] Tu as entamé avec un Joker qui vaut { $number }.
       *[other] { $name } a entamé avec un Joker qui vaut { $number }.
    }
boom-news-resumed =
    { WHO($name) ->
        [you] Tu as mis fin à la Pause.
       *[other] { $name } a mis fin à la Pause.
    }
boom-news-lapsed =
    { WHO($name) ->
        [you] Tu n’avais rien à jouer : la Pause est finie.
       *[other] { $name } n’avait rien à jouer : la Pause est finie.
    }
boom-news-out =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Tu as posé ta dernière carte et marqué { $points } point.
               *[other] Tu as posé ta dernière carte et marqué { $points } points.
            }
       *[other]
            { $points ->
                [one] { $name } a posé sa dernière carte et marqué { $points } point.
               *[other] { $name } a posé sa dernière carte et marqué { $points } points.
            }
    }
boom-news-out-on-boom =
    { WHO($name) ->
        [you]
            { $points ->
                [one] Tu as posé ta dernière carte et marqué { $points } point avec le Boom.
               *[other] Tu as posé ta dernière carte et marqué { $points } points avec le Boom.
            }
       *[other]
            { $points ->
                [one] { $name } a posé sa dernière carte et marqué { $points } point avec le Boom.
               *[other] { $name } a posé sa dernière carte et marqué { $points } points avec le Boom.
            }
    }
boom-news-dead = Personne ne pouvait jouer : la donne est bloquée.

boom-refusal-sheltered = Le compteur est à l’abri : il te faut un { $number }.
boom-refusal-boom = Un Boom ne va que sur un 1.
boom-refusal-shelter = Un Abri ne va que sur un 1 ou un 2.
boom-refusal-need = Il te faut { ANY($cards, form: "a") }.
boom-refusal-paused = Quelqu’un a joué une Pause : attends sa carte.
boom-refusal-not-paused = Tu n’as pas joué de Pause.
boom-refusal-not-held = Tu n’as pas { CARDS($card, form: "de") }.

boom-why-wait-no-boom = Attends un peu : tu n’as pas de Boom, alors un 1 ne profiterait qu’aux autres.
boom-why-wait-for-boom = Attends un peu : un adversaire changera peut-être le compteur pour toi, et tu gardes { CARDS($card, form: "your") } pour ton Boom.
boom-why-wait-and-keep = Attends un peu : tu n’as pas de Boom, et si un adversaire joue avant toi, tu gardes { CARDS($card, form: "your") }.
boom-why-resume = En mettant fin à la Pause, tu gardes { CARDS($cards, form: "a") }.
boom-why-boom = Le compteur est à 1 : un Boom rapporte 15 points.
boom-why-last-card = C’est ta dernière carte, et finir rapporte 25 points.
boom-why-shelter = Un Abri ne va que sur un 1 ou un 2, et il force le compteur à monter à { $number }.
boom-why-pause-then = Après une Pause, tu peux aussi jouer { CARDS($card, form: "your") } sans que personne te double.
boom-why-pause-only = Tu n’as rien d’autre de jouable, et une Pause, c’est une carte de moins.
boom-why-sets-up = Un compteur à 1 prépare ton propre Boom.
boom-why-down = Le compteur descend à { $number }, et ton Boom se rapproche.
boom-why-no-one = Tu n’as pas de Boom, alors un 1 ne profiterait qu’aux autres.
boom-why-keep-wild = Garde le Joker, qui va toujours : ton { $number } suffit.
boom-why-follow = Sur un { $number }, tu peux enchaîner avec ton { $next }.
boom-why-spare = Tu as { CARDS($cards, form: "a") } : il t’en restera.
boom-why-up = Tu n’as pas de Boom : fais monter le compteur à { $number }, loin de ceux des autres.
boom-why-only-fit =
    { $left ->
        [one] Tu n’as rien d’autre de jouable, et il te restera { $left } carte à poser.
       *[other] Tu n’as rien d’autre de jouable, et il te restera { $left } cartes à poser.
    }
boom-why-keeps =
    { $left ->
        [one] Tu gardes ainsi { CARDS($card, form: "your") }, et il te restera { $left } carte à poser.
       *[other] Tu gardes ainsi { CARDS($card, form: "your") }, et il te restera { $left } cartes à poser.
    }

boom-rule-target = Objectif
boom-rule-target-help = Le score à atteindre pour gagner.
boom-rule-pause = Pause
boom-rule-pause-help = Ce que tu peux jouer après ta propre Pause.
boom-rule-pause-label =
    { $option ->
        [any-number] Chiffre au choix
       *[in-sequence] À la suite
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] Tu peux jouer n’importe quel chiffre, sauf si le compteur est à l’abri.
       *[in-sequence] Ta carte suivante doit aller sur le compteur, comme d’habitude.
    }
boom-rule-deck = Paquet
boom-rule-deck-help = Le nombre d’exemplaires de chaque carte, pour jouer comme avec ta boîte.
boom-rule-too-few = Il faut au moins quatre exemplaires de chaque chiffre, mais le paquet en a { $count } pour le { $number }.
boom-rule-no-boom = Il faut au moins un Boom dans le paquet.
boom-rule-too-big =
    { $count ->
        [one] Le paquet ne peut pas dépasser { $count } carte.
       *[other] Le paquet ne peut pas dépasser { $count } cartes.
    }
boom-rule-too-special = Le paquet a plus de cartes spéciales ({ $specials }) que de chiffres ({ $numbers }).
boom-rule-too-small = Il faut six cartes par personne, soit { $needed } à { $players } joueurs, mais le paquet en a { $count }.
boom-preset-quick = Express
boom-preset-for-two = À deux

boom-lesson-no-turns = À Boom, pas de tour : c’est au plus rapide ! Pip va t’attendre.
boom-lesson-up = Le compteur est à 3. Monte d’un cran : touche ton 4.
boom-lesson-down = Pip l’a remis à 3. On peut aussi descendre : touche ton 2.
boom-lesson-shelter = Sur ce 1, un Boom marquerait : touche l’Abri pour l’empêcher.
boom-lesson-sheltered = Après un Abri, Pip ne pouvait que monter à 2.
boom-lesson-pause = Touche la Pause : la prochaine carte sera rien qu’à toi.
boom-lesson-wild = Le Joker monte ou descend : touche son 1, en bas.
boom-lesson-boom = Le compteur est à 1 : touche ton Boom !
boom-lesson-lead = 15 points ! Ton plus grand chiffre entame une nouvelle pile.
boom-lesson-recap-quick = Fais vite ! L’Aide éclaire les cartes jouables.
boom-lesson-recap-points = Un Boom vaut 15 points. Ta toute dernière carte, 25.
boom-lesson-recap-target = À 250 points, c’est gagné.

boom-pad-boom = Boom
boom-pad-out = Fini
boom-pad-out-on-boom = Fini sur Boom
boom-pad-goal =
    { $target ->
        [one] Partie en { $target } point
       *[other] Partie en { $target } points
    }
