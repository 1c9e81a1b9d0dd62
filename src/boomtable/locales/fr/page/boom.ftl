boom-move-resume = Mettre fin à la Pause
boom-move-play = Jouer { CARDS($card, form: "a") }
boom-move-play-as = Jouer { CARDS($card, form: "a") } comme { $number }
boom-tap-resume = Touche « Reprendre ».
boom-tap-card = Touche { CARDS($card, form: "your") }.
boom-tap-top = Touche la moitié du haut de ton Joker.
boom-tap-bottom = Touche la moitié du bas de ton Joker.
boom-tap-round = Touche le bouton rond { $number }, à côté de « Joker comme ».

boom-game-over = Partie finie
boom-get-ready = Prépare-toi…
boom-lead = Boom ! On entame avec { CARDS($card, form: "a") }
boom-scored-and-lead = { $name } +{ $points } ! Entame : { CARDS($card, form: "a") }
boom-hand-over = La donne est finie
boom-call-play =
    { $wants ->
        [any] Joue le chiffre de ton choix
       *[these] Joue { ANY($cards, form: "a") }
    }
boom-call-pause =
    { $wants ->
        [any] Ta Pause : chiffre au choix
       *[these] Ta Pause : joue { ANY($cards) }
    }
boom-call-sheltered =
    { $wants ->
        [any] À l’abri : chiffre au choix
       *[these] À l’abri : joue { ANY($cards, form: "a") }
    }
boom-call-boom =
    { $wants ->
        [any] Fais Boom, ou joue un chiffre
       *[these] Fais Boom, ou joue { ANY($cards, form: "a") }
    }
boom-paused-to-play =
    { WHO($name) ->
        [you] Pause : à toi de jouer
       *[other] Pause : à { $name } de jouer
    }
boom-nudge = Joue une carte éclairée !
boom-priority =
    { WHO($name) ->
        [you] Priorité à toi
       *[other] Priorité à { $name }
    }
boom-resume = Reprendre
boom-pass = Passer
boom-passed = Tu passes
boom-wild-as = Joker comme
boom-wild-as-any = Jouer ton Joker comme le chiffre de ton choix
boom-wild-as-number = Joker comme { $number }

boom-wild-band = JOKER
boom-blast = BOOM !
boom-too-late = Raté de peu
boom-had-priority =
    { WHO($name) ->
        [you] Tu avais la priorité
       *[other] { $name } avait la priorité
    }
boom-played-quicker =
    { WHO($name) ->
        [you] Tu as été plus rapide
       *[other] { $name } a été plus rapide
    }
boom-to-draw = <b>{ $count }</b> à piocher
boom-assist = Aide
boom-assist-help = Éclairer les cartes jouables

boom-your-hand = Ta main
boom-side =
    { WHO($name) ->
        [you] Ton côté
       *[other] Côté { $name }
    }
boom-slot = Case { $slot } : { $holds }
boom-slot-playable = Case { $slot } : { $holds }, jouable
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] Joker pour monter
               *[other] Joker pour monter à { $number }
            }
       *[down]
            { $number ->
                [0] Joker pour descendre
               *[other] Joker pour descendre à { $number }
            }
    }
boom-pile-size =
    { $count ->
        [one] La pile : { $count } carte
       *[other] La pile : { $count } cartes
    }
boom-count-is = Le compteur est à { $count }
boom-no-count-yet = Pas encore de compteur
boom-starting-in = Départ dans { $seconds }
boom-say-no-count = Il n’y a pas de compteur.
boom-say-count = Compteur à { $count }.
boom-say-count-sheltered = Compteur à { $count }, à l’abri.
boom-say-paused =
    { WHO($name) ->
        [you] Tu as joué une Pause.
       *[other] { $name } a joué une Pause.
    }
boom-say-takes = Il faut { ANY($cards, form: "a") }.
boom-say-hand = Depuis la case 1 : { $slots }. Encore { $count } à piocher.
boom-say-empty = vide
boom-say-score =
    { $points ->
        [one]
            { $count ->
                [one] { $points } point, { $count } carte
               *[other] { $points } point, { $count } cartes
            }
       *[other]
            { $count ->
                [one] { $points } points, { $count } carte
               *[other] { $points } points, { $count } cartes
            }
    }
boom-say-goal =
    { $points ->
        [one] Partie en { $points } point.
       *[other] Partie en { $points } points.
    }
boom-say-choice = { CARDS($card, form: "a") } en case { $slot }
boom-say-pause = Ta Pause : choisis { $choices }.
boom-say-choose = Compteur à { $count }. Choisis { $choices }, ou passe.
boom-say-can-play = Tu peux jouer { $choices }.

boom-keys-digits = 1 à 5
boom-keys-digits-do = Jouer cette case. Un Joker descend
boom-keys-shift = Maj + 1 à 5
boom-keys-shift-do = Jouer un Joker pour monter

boom-dead-hand = Donne bloquée
boom-went-out =
    { WHO($name) ->
        [you] Tu as fini !
       *[other] { $name } a fini !
    }
boom-went-out-for =
    { WHO($name) ->
        [you] Tu as fini ! +{ $points }
       *[other] { $name } a fini ! +{ $points }
    }
boom-last-points = { $boom } pour le Boom, et { $out } pour la dernière carte.
boom-all-played = Toutes les cartes sont posées. On redistribue !
boom-no-lead = Personne n’avait de chiffre pour entamer.
boom-stuck = Personne ne pouvait jouer sur le { $count }.
boom-stuck-sheltered = Personne ne pouvait jouer sur un { $count } à l’abri.
boom-out-of-cards = Plus de cartes
boom-cards-left = Reste { $count }
boom-of-target = sur { $points }
boom-next-hand = Donne suivante

boom-review-count = Compteur à { $count }
boom-review-no-count = Pas de compteur
boom-review-deal = Donne { $number }
boom-review-deal-sheltered = Donne { $number }, à l’abri
boom-review-hand = Main
boom-review-reserve = Réserve, dans l’ordre
boom-review-could-boom = Un Boom était jouable ici.
boom-review-races = Duels gagnés
boom-review-won-of = { $won } sur { $races }
boom-review-race-is = Il y a duel quand deux joueurs ont chacun une carte jouable.
boom-review-close =
    { $count ->
        [one] { $count } duel a été perdu d’un cheveu.
       *[other] { $count } duels ont été perdus d’un cheveu.
    }
boom-review-reaction = Réaction habituelle
boom-review-quickest =
    { $count ->
        [one] Meilleur temps sur { $count } coup : { $time }.
       *[other] Meilleur temps sur { $count } coups : { $time }.
    }
boom-review-untimed = Aucun de ses coups n’a été chronométré dans cette partie.
boom-review-missed = Booms manqués
boom-review-scored =
    { $count ->
        [one] { $count } Boom réussi.
       *[other] { $count } Booms réussis.
    }
boom-review-scored-all =
    { $count ->
        [one] { $count } Boom réussi, et aucun de manqué.
       *[other] { $count } Booms réussis, et aucun de manqué.
    }
boom-review-step = <b>Étape { $step } :</b> { $sentence }
boom-review-more = Voir plus
