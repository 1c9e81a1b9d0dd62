card-name =
    { $card ->
        [J] Valete
        [Q] Dama
        [K] Rei
        [A] Ás
        [joker] Curingão
        [wild-3] 3 curinga
        [boom] Boom
        [wild] Curinga
        [shelter] Abrigo
        [pause] Pausa
       *[other] { $card }
    }
# Two or more cards, with their noun: "duas Damas", "três 7". Only Dama and Pausa are feminine.
card-count =
    { $count ->
        [2]
            { $card ->
                [Q] duas
                [pause] duas
               *[other] dois
            }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
       *[other] { $count }
    } { $card ->
        [J] Valetes
        [Q] Damas
        [K] Reis
        [A] Ases
        [joker] Curingões
        [wild-3] 3 curingas
        [boom] Booms
        [wild] Curingas
        [shelter] Abrigos
        [pause] Pausas
       *[other] { $card }
    }
# a: um 7, duas Damas. the: o 7, as duas Damas. your: seu 7, suas duas Damas.
# on-your, after "toque": no seu 7, na sua Dama. two: dois or duas, alone. plural: Damas. name: Dama.
cards =
    { $form ->
        [a]
            { $count ->
                [one]
                    { $card ->
                        [Q] uma { card-name }
                        [pause] uma { card-name }
                       *[other] um { card-name }
                    }
               *[other] { card-count }
            }
        [the]
            { $count ->
                [one]
                    { $card ->
                        [Q] a { card-name }
                        [pause] a { card-name }
                       *[other] o { card-name }
                    }
               *[other]
                    { $card ->
                        [Q] as { card-count }
                        [pause] as { card-count }
                       *[other] os { card-count }
                    }
            }
        [your]
            { $count ->
                [one]
                    { $card ->
                        [Q] sua { card-name }
                        [pause] sua { card-name }
                       *[other] seu { card-name }
                    }
               *[other]
                    { $card ->
                        [Q] suas { card-count }
                        [pause] suas { card-count }
                       *[other] seus { card-count }
                    }
            }
        [on-your]
            { $count ->
                [one]
                    { $card ->
                        [Q] na sua { card-name }
                        [pause] na sua { card-name }
                       *[other] no seu { card-name }
                    }
               *[other]
                    { $card ->
                        [Q] nas suas { card-count }
                        [pause] nas suas { card-count }
                       *[other] nos seus { card-count }
                    }
            }
        [two]
            { $card ->
                [Q] duas
                [pause] duas
               *[other] dois
            }
        [plural]
            { $card ->
                [J] Valetes
                [Q] Damas
                [K] Reis
                [A] Ases
                [joker] Curingões
                [wild-3] 3 curingas
                [boom] Booms
                [wild] Curingas
                [shelter] Abrigos
                [pause] Pausas
               *[other] { $card }
            }
       *[name] { card-name }
    }
