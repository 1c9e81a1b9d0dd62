card-name =
    { $card ->
        [J] Valet
        [Q] Dame
        [K] Roi
        [A] As
        [joker] Joker
        [wild-3] 3 magique
        [boom] Boom
        [wild] Joker
        [shelter] Abri
        [pause] Pause
       *[other] { $card }
    }
card-count =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $count }
    }
# Dame and Pause are feminine. As and Abri elide. As and the numerals take no plural s.
#   a       un 7, une Dame, deux Dames
#   the     le 7, la Dame, l’As (one card)
#   your    ton 7, ta Dame, tes deux Dames
#   de      de 7, d’As (after "pas" or a quantity)
#   plural  7, Dames, As
cards =
    { $form ->
        [a]
            { $count ->
                [one]
                    { $card ->
                        [Q] une { card-name }
                        [pause] une { card-name }
                       *[other] un { card-name }
                    }
               *[other] { card-count } { CARDS($card, form: "plural") }
            }
        [the]
            { $card ->
                [Q] la { card-name }
                [pause] la { card-name }
                [A] l’{ card-name }
                [shelter] l’{ card-name }
               *[other] le { card-name }
            }
        [your]
            { $count ->
                [one]
                    { $card ->
                        [Q] ta { card-name }
                        [pause] ta { card-name }
                       *[other] ton { card-name }
                    }
               *[other] tes { card-count } { CARDS($card, form: "plural") }
            }
        [de]
            { $card ->
                [A] d’{ card-name }
                [shelter] d’{ card-name }
               *[other] de { card-name }
            }
        [plural]
            { $card ->
                [J] Valets
                [Q] Dames
                [K] Rois
                [joker] Jokers
                [wild-3] 3 magiques
                [boom] Booms
                [wild] Jokers
                [shelter] Abris
                [pause] Pauses
               *[other] { card-name }
            }
       *[name] { card-name }
    }
