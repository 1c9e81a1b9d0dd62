kaboom-mark =
    { $power ->
        [mirror] Miroir
        [reset] À zéro
        [low] Plus bas
        [skip] Passe
        [reverse] Inverse
        [clear] Explose
        [in-order] En ordre
       *[wild] Magique
    }

kaboom-the-swap = L’échange
kaboom-chanced =
    { WHO($name) ->
        [you] Tu tentes…
       *[other] { $name } tente…
    }
kaboom-flipped =
    { WHO($name) ->
        [you] Tu retournes…
       *[other] { $name } retourne…
    }
kaboom-stand-back = Ça va sauter !
kaboom-game-over = Partie finie
kaboom-go-again = Rejoue !
kaboom-another-go = Ça rejoue !
kaboom-late-players = En attente : { $names }
kaboom-late-count = En attente : { $count } joueurs
kaboom-wild-is = Le 3 vaut { CARDS($card, form: "a") }
kaboom-mirrors =
    { $mirror ->
        [Q] La { CARDS($mirror) } reflète { CARDS($card, form: "a") }
        [A] L’{ CARDS($mirror) } reflète { CARDS($card, form: "a") }
       *[other] Le { CARDS($mirror) } reflète { CARDS($card, form: "a") }
    }
kaboom-one-more-clears = Encore { CARDS($card, form: "a") } : Kaboom
kaboom-two-more-clear = Encore deux { CARDS($card, form: "plural") } : Kaboom
kaboom-to-draw = { $count } à piocher
kaboom-pile-size =
    { $count ->
        [one] <slot>La pile compte</slot> { $count } carte
       *[other] <slot>La pile compte</slot> { $count } cartes
    }
kaboom-top-of-pile = Dessus de la pile
kaboom-blast = Kaboom !
kaboom-clockwise = Sens horaire
kaboom-reversed = Sens inverse

kaboom-out-in-place =
    { $place ->
        [1] 1re place
       *[other] { $place }e place
    }
kaboom-is-ready = C’est bon
kaboom-is-not-ready = Choisit…
kaboom-cards-in-hand =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
kaboom-skipped = Tour sauté
kaboom-table-cards =
    { $up ->
        [0] Cartes visibles : aucune. Cartes cachées : { $down }
       *[other] Cartes visibles : { $list }. Cartes cachées : { $down }
    }

kaboom-your-cards = Tes cartes
kaboom-choose-face-up = Choisis 3 cartes visibles
kaboom-your-turn = À toi de jouer
kaboom-playing =
    { WHO($name) ->
        [you] À toi de jouer
       *[other] { $name } joue
    }
kaboom-how-to-swap = Touche 2 cartes pour les échanger
kaboom-you-were-skipped = Tu sautes ton tour
kaboom-you-flipped-wild = C’est un 3 magique !
kaboom-now-face-up = Joue tes cartes visibles
kaboom-now-face-down = Joue tes cartes cachées
kaboom-no-cards-left = Tu n’as plus de cartes

kaboom-face-up = Visibles
kaboom-for-later = pour la fin
kaboom-in-hand = En main
kaboom-to-play-first = au début
kaboom-suggest = Suggérer
kaboom-best-already = Tes trois meilleures cartes sont déjà visibles.
kaboom-ready = Valider

kaboom-cards-to-play = Cartes à jouer
kaboom-stack = { $label }, { $count } cartes
kaboom-stack-taken =
    { $taken ->
        [one] { $label }, { $taken } carte sur { $count }
       *[other] { $label }, { $taken } cartes sur { $count }
    }
kaboom-flip-slot = Retourner la carte cachée { $slot }
kaboom-wild-stands-for = Ton 3 magique remplace…
kaboom-as-rank = Comme { CARDS($card, form: "a") }
kaboom-one-fewer = Une de moins
kaboom-one-more = Une de plus
kaboom-misfit =
    { $asks ->
        [higher] Cette carte ne va pas. Il faut { CARDS($card, form: "a") } ou plus.
        [lower] Cette carte ne va pas. Il faut { CARDS($card, form: "a") } ou moins.
        [another] Cette carte ne va pas. Il faut un autre { CARDS($card) }.
       *[any] Cette carte ne va pas. Il faut une autre carte.
    }
kaboom-first-tap-face-up = Touche d’abord la carte visible à ramasser avec la pile.
kaboom-chance = Tenter
kaboom-chance-spoken = Tenter la première carte de la pioche

kaboom-play = Jouer { CARDS($cards, form: "a") }
kaboom-play-as =
    { COUNT($ranks) ->
        [one] Jouer le 3 comme { CARDS($ranks) }
       *[other] Jouer { CARDS($wilds, form: "a") } comme { CARDS($ranks, form: "plural") }
    }
kaboom-pick-up = Ramasser ({ $count })
kaboom-pick-up-with = Ramasser ({ $count }), plus { CARDS($card, form: "a") }
kaboom-choose-card = Choisis une carte
kaboom-choose-rank = Choisis une valeur
kaboom-choose-to-take = Choisis la carte à ramasser
kaboom-will-it-fit = Ça passe ?
kaboom-all-done = C’est fini
kaboom-wait = Attends ton tour
kaboom-tap-to-flip = Retourne une carte
kaboom-takes-four = Il faut un carré
kaboom-does-not-fit = Ça ne passe pas

kaboom-move-chance = Tenter ta chance avec la pioche
kaboom-move-pick-up =
    { $count ->
        [one] Ramasser la pile de { $count } carte
       *[other] Ramasser la pile de { $count } cartes
    }
kaboom-move-pick-up-with =
    { $count ->
        [one] Ramasser la pile de { $count } carte et { CARDS($card, form: "a") } visible
       *[other] Ramasser la pile de { $count } cartes et { CARDS($card, form: "a") } visible
    }
kaboom-move-flip =
    { $place ->
        [left] Retourner la carte cachée de gauche
        [middle] Retourner la carte cachée du milieu
        [right] Retourner la carte cachée de droite
       *[last] Retourner la dernière carte cachée
    }
kaboom-move-ready = Poser { EACH($cards, form: "a") } face visible

kaboom-tap-card = Touche { CARDS($card, form: "a") }.
kaboom-tap-another-three = Touche un autre 3.
kaboom-tap-sign =
    { $count ->
        [1] Touche une fois le bouton { $sign }.
       *[other] Touche { $count } fois le bouton { $sign }.
    }
kaboom-tap-rank = Touche le bouton rond { $rank }.
kaboom-tap-that-card = Touche cette carte.
kaboom-tap-play = Touche « Jouer ».
kaboom-tap-chance = Touche « Tenter ».
kaboom-tap-pick-up = Touche « Ramasser ».
kaboom-tap-ready = Échange pour les mettre dans la rangée « Visibles ». Touche « Valider ».

kaboom-say-hand =
    { COUNT($cards) ->
        [0] En main : rien.
       *[other] En main : { CARDS($cards, form: "a") }.
    }
kaboom-say-table =
    { COUNT($up) ->
        [0]
            { $down ->
                [one] Sur la table : aucune carte visible, { $down } carte cachée.
               *[other] Sur la table : aucune carte visible, { $down } cartes cachées.
            }
       *[other]
            { $down ->
                [one] Sur la table : { CARDS($up, form: "a") } face visible, { $down } carte cachée.
               *[other] Sur la table : { CARDS($up, form: "a") } face visible, { $down } cartes cachées.
            }
    }
kaboom-say-demand = { kaboom-demand }.
kaboom-say-pile =
    { $count ->
        [0] La pile est vide.
        [one] { $count } carte dans la pile.
       *[other] { $count } cartes dans la pile.
    }
kaboom-say-run = Sur le dessus : { CARDS($cards, form: "a") }.
kaboom-say-to-draw =
    { $count ->
        [one] { $count } carte à piocher.
       *[other] { $count } cartes à piocher.
    }
kaboom-say-reversed = Le sens du jeu est inversé.
kaboom-say-out = aucune carte
kaboom-say-standing =
    { COUNT($up) ->
        [0]
            { $down ->
                [one] { $held } en main ; aucune carte visible, { $down } carte cachée
               *[other] { $held } en main ; aucune carte visible, { $down } cartes cachées
            }
       *[other]
            { $down ->
                [one] { $held } en main ; { CARDS($up, form: "a") } face visible, { $down } carte cachée
               *[other] { $held } en main ; { CARDS($up, form: "a") } face visible, { $down } cartes cachées
            }
    }
kaboom-say-swap = Échange des cartes si tu veux, puis appuie sur « Valider ».
kaboom-say-name-wild = Choisis la valeur de ton 3 magique : { kaboom-demand }.
kaboom-say-your-turn = À toi de jouer : { kaboom-demand }.
kaboom-say-flip = Retourne une carte.
kaboom-say-pick-up = Rien de jouable : ramasse.
kaboom-say-pick-up-or-chance = Rien de jouable : ramasse, ou tente ta chance.
kaboom-say-choose-face-up = Choisis une carte visible à ramasser avec la pile.

kaboom-went-out =
    { WHO($name) ->
        [you] Tu as fini en tête.
       *[other] { $name } a fini en tête.
    }
kaboom-went-out-and-left =
    { WHO($loser) ->
        [you]
            { WHO($name) ->
                [you] Tu as fini en tête, et tu restes avec tes cartes sur les bras.
               *[other] { $name } a fini en tête, et tu restes avec tes cartes sur les bras.
            }
       *[other]
            { WHO($name) ->
                [you] Tu as fini en tête, et { $loser } reste avec ses cartes sur les bras.
               *[other] { $name } a fini en tête, et { $loser } reste avec ses cartes sur les bras.
            }
    }
kaboom-won-in =
    { $count ->
        [one] Victoire en { $count } coup
       *[other] Victoire en { $count } coups
    }
kaboom-lost-after =
    { $count ->
        [one] Défaite après { $count } coup
       *[other] Défaite après { $count } coups
    }

kaboom-to-draw-reversed = { $count } à piocher, sens inverse
kaboom-out = A fini
kaboom-hand = Main
kaboom-face-down = Cachées
