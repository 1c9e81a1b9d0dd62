kaboom-title = Kaboom
kaboom-tagline = Monte ou ramasse, et finis avant les autres.
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) } ou plus
        [lower] { CARDS($card) } ou moins
        [another] Un autre { CARDS($card) }
       *[any] Carte au choix
    }

kaboom-news-dealt = Les cartes sont distribuées. Choisis tes trois cartes visibles.
kaboom-news-ready =
    { WHO($name) ->
        [you] Tu as posé { EACH($cards, form: "a") } face visible.
       *[other] { $name } a posé { EACH($cards, form: "a") } face visible.
    }
kaboom-news-opened =
    { WHO($name) ->
        [you] Tu avais la carte la plus faible, et tu as commencé.
       *[other] { $name } avait la carte la plus faible, et a commencé.
    }
kaboom-news-played =
    { WHO($name) ->
        [you] Tu as joué { CARDS($cards, form: "a") }.
       *[other] { $name } a joué { CARDS($cards, form: "a") }.
    }
kaboom-news-played-wilds =
    { COUNT($wilds) ->
        [one]
            { WHO($name) ->
                [you] Tu as joué { CARDS($wilds, form: "a") } en guise { CARDS($card, form: "de") }.
               *[other] { $name } a joué { CARDS($wilds, form: "a") } en guise { CARDS($card, form: "de") }.
            }
       *[other]
            { WHO($name) ->
                [you] Tu as joué { CARDS($wilds, form: "a") } comme des { CARDS($card, form: "plural") }.
               *[other] { $name } a joué { CARDS($wilds, form: "a") } comme des { CARDS($card, form: "plural") }.
            }
    }
kaboom-news-flipped =
    { WHO($name) ->
        [you] Tu as retourné { CARDS($card, form: "a") }.
       *[other] { $name } a retourné { CARDS($card, form: "a") }.
    }
kaboom-news-chanced =
    { WHO($name) ->
        [you] Tu as tenté ta chance et retourné { CARDS($card, form: "a") }.
       *[other] { $name } a tenté sa chance et retourné { CARDS($card, form: "a") }.
    }
kaboom-news-picked-up =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Tu as ramassé { $count } carte.
               *[other] Tu as ramassé { $count } cartes.
            }
       *[other]
            { $count ->
                [one] { $name } a ramassé { $count } carte.
               *[other] { $name } a ramassé { $count } cartes.
            }
    }
kaboom-news-picked-up-with =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Tu as ramassé { $count } carte et { CARDS($card, form: "a") } visible.
               *[other] Tu as ramassé { $count } cartes et { CARDS($card, form: "a") } visible.
            }
       *[other]
            { $count ->
                [one] { $name } a ramassé { $count } carte et { CARDS($card, form: "a") } visible.
               *[other] { $name } a ramassé { $count } cartes et { CARDS($card, form: "a") } visible.
            }
    }
kaboom-news-ten-cleared =
    { $count ->
        [one] Kaboom ! Le 10 a fait exploser { $count } carte.
       *[other] Kaboom ! Le 10 a fait exploser { $count } cartes.
    }
kaboom-news-four-cleared = Kaboom ! Quatre { CARDS($card, form: "plural") } ont fait exploser { $count } cartes.
kaboom-news-circle-won = La même position est revenue cinq fois : la partie s’arrête, et la première personne à avoir fini gagne.
kaboom-news-skipped =
    { WHO($name) ->
        [you] Tu as sauté un tour.
       *[other] { $name } a sauté un tour.
    }
kaboom-news-reversed =
    { WHO($name) ->
        [you] Tu as inversé le sens du jeu.
       *[other] { $name } a inversé le sens du jeu.
    }
kaboom-news-left-holding =
    { WHO($name) ->
        [you]
            { $count ->
                [one] Tu restes avec { $count } carte sur les bras.
               *[other] Tu restes avec { $count } cartes sur les bras.
            }
       *[other]
            { $count ->
                [one] { $name } reste avec { $count } carte sur les bras.
               *[other] { $name } reste avec { $count } cartes sur les bras.
            }
    }
kaboom-news-out =
    { WHO($name) ->
        [you] Tu n’as plus de cartes.
       *[other] { $name } n’a plus de cartes.
    }

kaboom-refusal-need =
    { $asks ->
        [lower] Il te faut { CARDS($card, form: "a") } ou moins.
        [another] Il te faut un autre { CARDS($card) }.
       *[higher] Il te faut { CARDS($card, form: "a") } ou plus.
    }
kaboom-refusal-own-six = Choisis trois de tes six cartes.
kaboom-refusal-swap-done = Tu as déjà choisi tes cartes visibles.
kaboom-refusal-swapping = Tout le monde doit d’abord choisir ses cartes visibles.
kaboom-refusal-flipped = Cette carte a déjà été retournée.
kaboom-refusal-not-blind = Joue d’abord ta main et tes cartes visibles.
kaboom-refusal-blind = Tu n’as plus que des cartes cachées : retournes-en une.
kaboom-refusal-not-wild = Ici, les 3 ne sont pas magiques : joue-les à part.
kaboom-refusal-wild-joker = Un 3 magique ne peut pas remplacer un Joker.
kaboom-refusal-wild-unnamed = Dis quelle valeur ton 3 magique remplace.
kaboom-refusal-wild-first = Joue le 3 magique que tu as retourné, et rien d’autre.
kaboom-refusal-not-in-hand = Pour cela, il te faudrait { CARDS($cards, form: "a") } en main.
kaboom-refusal-not-face-up = Pour cela, il te faudrait { CARDS($cards, form: "a") } face visible.
kaboom-refusal-no-chances = Les règles maison ne permettent pas de tenter sa chance.
kaboom-refusal-no-draw-pile = La pioche est épuisée.
kaboom-refusal-empty-pile = Tout va sur une pile vide : joue une de tes cartes.
kaboom-refusal-no-pile = Il n’y a pas de pile à ramasser.
kaboom-refusal-must-flip = Tu peux retourner une carte, donc pas question de ramasser.
kaboom-refusal-must-play = Tu peux jouer, donc pas question de ramasser.
kaboom-refusal-take-one = Choisis une carte visible à ramasser avec la pile.
kaboom-refusal-pile-only = Ramasse seulement la pile.

kaboom-why-already-up = Ces trois cartes sont déjà face visible.
kaboom-why-circle =
    { $moves ->
        [one] La partie dure depuis { $moves } coup : jouer autrement peut l’empêcher de tourner en rond.
       *[other] La partie dure depuis { $moves } coups : jouer autrement peut l’empêcher de tourner en rond.
    }
kaboom-why-flip-anything = Il ne reste que des cartes cachées, et n’importe laquelle ira.
kaboom-why-flip =
    { $fit ->
        [one] Il ne reste que des cartes cachées. Parmi les cartes que tu n’as pas vues, { $fit } sur { $unseen } irait.
       *[other] Il ne reste que des cartes cachées. Parmi les cartes que tu n’as pas vues, { $fit } sur { $unseen } iraient.
    }
kaboom-why-chance-stuck =
    { $fit ->
        [one] Tu n’as rien de jouable. Parmi les cartes que tu n’as pas vues, { $fit } sur { $unseen } irait.
       *[other] Tu n’as rien de jouable. Parmi les cartes que tu n’as pas vues, { $fit } sur { $unseen } iraient.
    }
kaboom-why-chance =
    { $fit ->
        [one] En tentant ta chance, tu gardes tes cartes. Parmi celles que tu n’as pas vues, { $fit } sur { $unseen } irait.
       *[other] En tentant ta chance, tu gardes tes cartes. Parmi celles que tu n’as pas vues, { $fit } sur { $unseen } iraient.
    }
kaboom-why-swap = Tu as { CARDS($cards, form: "a") } à poser face visible.
kaboom-why-swap-anything = Les cartes visibles se jouent quand la pioche est vide, et { CARDS($card, form: "the") } va sur tout.
kaboom-why-swap-more = Les cartes visibles se jouent quand la pioche est vide, et { CARDS($card, form: "the") } va sur plus de cartes que { CARDS($other, form: "the") }.
kaboom-why-swap-set =
    { COUNT($cards) ->
        [one] Face visible, { CARDS($cards, form: "your") } peut partir d’un coup.
       *[other] Face visible, { CARDS($cards, form: "your") } peuvent partir d’un coup.
    }
kaboom-why-swap-keep = Pour le début, garde en main { CARDS($other, form: "the") }, qui va sur plus de cartes que { CARDS($card, form: "the") }.
kaboom-why-stuck =
    { $asks ->
        [lower] La pile demande { CARDS($top, form: "a") } ou moins, et tu n’en as pas.
        [another] La pile demande un autre { CARDS($top) }, et tu n’en as pas.
       *[higher] La pile demande { CARDS($top, form: "a") } ou plus, et tu n’en as pas.
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck } Ta carte visible la plus dure à jouer, c’est { CARDS($card, form: "the") }.
kaboom-why-stuck-with = { kaboom-why-stuck } Tu ramasses { CARDS($card, form: "the") } avec la pile.
kaboom-why-pile-brings =
    { $count ->
        [one]
            { COUNT($cards) ->
                [one] La pile fait { $count } carte et t’apporte { CARDS($cards, form: "a") }, qui va sur tout.
               *[other] La pile fait { $count } carte et t’apporte { CARDS($cards, form: "a") }, qui vont sur tout.
            }
       *[other]
            { COUNT($cards) ->
                [one] La pile fait { $count } cartes et t’apporte { CARDS($cards, form: "a") }, qui va sur tout.
               *[other] La pile fait { $count } cartes et t’apporte { CARDS($cards, form: "a") }, qui vont sur tout.
            }
    }
kaboom-why-pile-saves =
    { $count ->
        [one] La pile fait { $count } carte : en la ramassant, tu gardes { CARDS($other, form: "your") } pour une plus grosse pile.
       *[other] La pile fait { $count } cartes : en la ramassant, tu gardes { CARDS($other, form: "your") } pour une plus grosse pile.
    }
kaboom-why-pile-hard =
    { $count ->
        [one]
            { $fit ->
                [one] La pile fait { $count } carte. Parmi les cartes que tu n’as pas vues, seulement { $fit } sur { $unseen } irait dessus.
               *[other] La pile fait { $count } carte. Parmi les cartes que tu n’as pas vues, seulement { $fit } sur { $unseen } iraient dessus.
            }
       *[other]
            { $fit ->
                [one] La pile fait { $count } cartes. Parmi les cartes que tu n’as pas vues, seulement { $fit } sur { $unseen } irait dessus.
               *[other] La pile fait { $count } cartes. Parmi les cartes que tu n’as pas vues, seulement { $fit } sur { $unseen } iraient dessus.
            }
    }
kaboom-why-last = Tu te débarrasses ainsi de tout ce qu’il te reste.
kaboom-why-ten =
    { $count ->
        [one] Un 10 fait exploser { $count } carte, et tu rejoues.
       *[other] Un 10 fait exploser { $count } cartes, et tu rejoues.
    }
kaboom-why-ten-then =
    { $count ->
        [one] Un 10 fait exploser { $count } carte, et tu rejoues : tu pourras même poser { CARDS($weakest, form: "your") }.
       *[other] Un 10 fait exploser { $count } cartes, et tu rejoues : tu pourras même poser { CARDS($weakest, form: "your") }.
    }
kaboom-why-four = Un carré fait exploser { $count } cartes, et tu rejoues.
kaboom-why-four-then = Un carré fait exploser { $count } cartes, et tu rejoues : tu pourras même poser { CARDS($weakest, form: "your") }.
kaboom-why-skip = Avec { CARDS($card, form: "the") }, ton seul adversaire saute son tour, et tu rejoues.
kaboom-why-trap =
    { $count ->
        [one] Le joueur suivant a seulement { CARDS($cards, form: "a") } à proposer, et devra ramasser { $count } carte.
       *[other] Le joueur suivant a seulement { CARDS($cards, form: "a") } à proposer, et devra ramasser { $count } cartes.
    }
kaboom-why-only-fit = Tu n’as que { CARDS($card, form: "the") } de jouable.
kaboom-why-keeps =
    { $asks ->
        [higher] Tu gardes { CARDS($other, form: "your") } pour plus tard, et la pile demandera { CARDS($top, form: "a") } ou plus.
        [lower] Tu gardes { CARDS($other, form: "your") } pour plus tard, et la pile demandera { CARDS($top, form: "a") } ou moins.
        [another] Tu gardes { CARDS($other, form: "your") } pour plus tard, et la pile demandera un autre { CARDS($top) }.
       *[any] Tu gardes { CARDS($other, form: "your") } pour plus tard, et la pile acceptera n’importe quelle carte.
    }
kaboom-why-with-wild = Avec le 3 magique, { $count } cartes partent d’un coup.
kaboom-why-together = Joue { CARDS($cards, form: "a") } ensemble : une carte laissée de côté peut coûter un tour.
kaboom-why-without-wild = Garde le 3 magique pour les coups durs. Ici, ça va sans lui.
kaboom-why-not-every = Inutile de jouer toutes tes cartes de cette valeur : garde { CARDS($card, form: "a") } pour répondre plus tard.
kaboom-why-stuck-chance = Le joueur suivant a { $percent } % de risques d’être bloqué après ce coup, contre { $usual } % après { CARDS($other, form: "the") }.
kaboom-why-keep-for-stuck = Garde { CARDS($other, form: "the") } pour les coups durs : { CARDS($card, form: "the") } suffit.
kaboom-why-keep-stronger = Garde { CARDS($other, form: "the") }, qui va sur plus de cartes : { CARDS($card, form: "the") } suffit.
kaboom-why-sheds =
    { $count ->
        [one] Tu poses { $count } carte d’un coup, contre seulement { $fewer } avec { CARDS($other, form: "the") }.
       *[other] Tu poses { $count } cartes d’un coup, contre seulement { $fewer } avec { CARDS($other, form: "the") }.
    }
kaboom-why-would-clear = Le joueur suivant a { CARDS($cards, form: "a") }, de quoi faire exploser la pile si tu jouais cette valeur.
kaboom-why-denies =
    { COUNT($cards) ->
        [one] Le joueur suivant a { CARDS($cards, form: "a") }, qui irait sur { CARDS($other, form: "the") }, mais pas sur cette carte.
       *[other] Le joueur suivant a { CARDS($cards, form: "a") }, qui iraient sur { CARDS($other, form: "the") }, mais pas sur cette carte.
    }
kaboom-why-harder =
    { $fit ->
        [one] C’est plus dur à battre : parmi les cartes que tu n’as pas vues, { $fit } sur { $unseen } va dessus, contre { $more } pour { CARDS($other, form: "the") }.
       *[other] C’est plus dur à battre : parmi les cartes que tu n’as pas vues, { $fit } sur { $unseen } vont dessus, contre { $more } pour { CARDS($other, form: "the") }.
    }
kaboom-why-keeps-set = Tu gardes { CARDS($cards, form: "your") } ensemble, pour tout poser d’un coup.
kaboom-why-keeps-anywhere = Tu gardes { CARDS($other, form: "your") }, qui va aussi sur tout.
kaboom-why-wild-as = Joué comme { CARDS($card) }, le 3 magique laisse la pile en jeu.
kaboom-why-wild-ten = Joué comme 10, le 3 magique fait exploser la pile, et tu rejoues.
kaboom-why-wild-stuck = Joué comme { CARDS($card) }, le 3 magique a { $percent } % de chances de bloquer le joueur suivant.

kaboom-rule-power = Les { CARDS($card, form: "plural") }
kaboom-rule-power-help = Le pouvoir des { CARDS($card, form: "plural") }.
kaboom-rule-power-label =
    { $option ->
        [wild] Magique
        [high] Plus forte
        [mirror] Miroir
        [reset] À zéro
        [low] Plus bas
        [skip] Passe
        [reverse] Inverse
        [anywhere] Sur tout
        [in-order] En ordre
        [none] Aucun
       *[plain] Ordinaire
    }
kaboom-rule-power-meaning =
    { $option ->
        [wild] Cette carte remplace n’importe quelle valeur jouable.
        [high] C’est la carte la plus forte.
        [mirror] Cette carte est transparente. Elle va sur tout, et on répond à celle du dessous.
        [reset] Cette carte va sur tout, et tout va sur elle.
        [low] La carte suivante doit être égale ou inférieure.
        [skip] Le joueur suivant saute son tour.
        [reverse]
            { $card ->
                [joker] C’est un miroir qui inverse aussi le sens du jeu.
               *[ranked] Le jeu repart en sens inverse.
            }
        [anywhere] Cette carte va sur tout, et fait exploser la pile.
        [in-order] Cette carte fait exploser la pile, mais doit aller dessus comme une carte ordinaire.
        [none] Le paquet n’a pas de Jokers.
       *[plain] C’est une carte ordinaire.
    }
kaboom-rule-not-wild = La règle maison { $rule } ne peut pas valoir « wild ». Seuls les 3 peuvent être magiques.
kaboom-rule-quads = Carré
kaboom-rule-quads-help = Où l’on peut poser d’un coup quatre cartes de même valeur, ou plus.
kaboom-rule-quads-label =
    { $option ->
        [anywhere] Sur tout
       *[in-order] En ordre
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] Sur n’importe quelle carte.
       *[in-order] Seulement là où cette valeur va.
    }
kaboom-rule-opener = Qui commence
kaboom-rule-opener-help = Qui joue en premier après l’échange.
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] Plus faible carte
       *[first-seat] Première place
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] Qui a la carte la plus faible, sans compter celles qui vont sur tout.
       *[first-seat] Qui occupe la première place.
    }
kaboom-rule-chance = Tenter sa chance
kaboom-rule-chance-help = Le droit de retourner la première carte de la pioche au lieu de jouer.
kaboom-rule-chance-label =
    { $option ->
        [allowed] Permis
       *[never] Jamais
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] C’est permis. Si la carte ne va pas, tu la ramasses avec la pile.
       *[never] Ce n’est pas permis.
    }
kaboom-rule-pickup = Ramasser
kaboom-rule-pickup-help = Quand tu peux ramasser la pile.
kaboom-rule-pickup-label =
    { $option ->
        [any-time] À volonté
       *[forced] Faute de mieux
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] À n’importe quel tour, même si tu peux jouer.
       *[forced] Seulement quand tu ne peux pas jouer.
    }
kaboom-rule-face-up = Cartes visibles
kaboom-rule-face-up-help = Ce qu’elles deviennent quand tu ramasses alors que ta main est vide.
kaboom-rule-face-up-label =
    { $option ->
        [take-one] En prendre une
       *[stay] Les laisser
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] Tu en ramasses une avec la pile.
       *[stay] Elles restent sur la table.
    }
kaboom-rule-ending = Fin de partie
kaboom-rule-ending-help = Quand la partie s’arrête.
kaboom-rule-ending-label =
    { $option ->
        [last-left] Jusqu’au dernier
       *[first-out] Premier à finir
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] Quand il ne reste qu’un joueur. Finir rapporte 1 point par joueur encore en jeu.
       *[first-out] Dès qu’un joueur a fini.
    }
kaboom-preset-palace = Palace
kaboom-preset-plain-palace = Palace simple

kaboom-lesson-swap-low = D’abord, retire une carte faible de la table : touche le 4.
kaboom-lesson-swap-high = Garde les fortes pour la fin : touche le Roi (K) de ta main.
kaboom-lesson-ready = Trois Rois pour la fin ! Touche « Valider ».
kaboom-lesson-goal = Pour gagner, pose toutes tes cartes : touche ton 4.
kaboom-lesson-play = Maintenant, touche « Jouer ».
kaboom-lesson-twin = Joue pareil ou plus fort : touche un 7, et son jumeau suit.
kaboom-lesson-four = Quatre 7 à la suite, ça fait un carré : touche « Jouer » !
kaboom-lesson-again = Le carré a fait exploser la pile, alors rejoue : touche ton 2.
kaboom-lesson-two = Le 2 est le plus fort, il bat même l’As : touche « Jouer ».
kaboom-lesson-ten = Pip a fait pareil, mais un 10 va sur tout : touche ton 10.
kaboom-lesson-ten-clears = Un 10 fait aussi exploser la pile : touche « Jouer ».
kaboom-lesson-wild = Rejoue ! Le 3 est magique : touche ton 3.
kaboom-lesson-name-wild = Il remplace toute carte jouable : touche Q, la Dame.
kaboom-lesson-pick-up = Tu n’as rien qui aille sur un As : touche « Ramasser ».
kaboom-lesson-face-up = Une fois ta main vide, tu joues tes cartes visibles : touche un Roi (K).
kaboom-lesson-all-three = Touche « Jouer » pour poser les trois.
kaboom-lesson-face-down = Enfin, retourne la première carte cachée. Si elle est trop faible, tu ramasses !
kaboom-lesson-lucky = Un 10, quelle chance ! Tout va sur une pile vide : retourne la carte de gauche.
kaboom-lesson-last = Pip a dû ramasser : retourne ta dernière carte pour gagner !
kaboom-lesson-recap-turn = Joue pareil ou plus fort, sinon ramasse la pile.
kaboom-lesson-recap-powers = Le 2 est le plus fort, le 3 est magique. Un 10 ou un carré : Kaboom !
kaboom-lesson-recap-order = Ta main, puis les visibles, puis les cachées. Finis avant les autres !

kaboom-pad-first-out = A fini en tête
kaboom-pad-game = Partie { $number }
kaboom-pad-goal = Partie { $number } : qui finira en tête ?
