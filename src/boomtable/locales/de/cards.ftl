card-name =
    { $card ->
        [J] Bube
        [Q] Dame
        [K] König
        [A] Ass
        [joker] Joker
        [wild-3] wilde 3
        [boom] Boom
        [wild] Joker
        [shelter] Schutz
        [pause] Pause
       *[other] { $card }
    }
# Several cards: how many, as a word, and then the plural, as in "zwei 7er".
card-count =
    { $form ->
        [plural] { "" }
        [start]
            { $count ->
                [2] Zwei{ " " }
                [3] Drei{ " " }
                [4] Vier{ " " }
                [5] Fünf{ " " }
                [6] Sechs{ " " }
                [7] Sieben{ " " }
                [8] Acht{ " " }
                [9] Neun{ " " }
                [10] Zehn{ " " }
                [11] Elf{ " " }
                [12] Zwölf{ " " }
               *[other] { $count }{ " " }
            }
       *[other]
            { $count ->
                [2] zwei{ " " }
                [3] drei{ " " }
                [4] vier{ " " }
                [5] fünf{ " " }
                [6] sechs{ " " }
                [7] sieben{ " " }
                [8] acht{ " " }
                [9] neun{ " " }
                [10] zehn{ " " }
                [11] elf{ " " }
                [12] zwölf{ " " }
               *[other] { $count }{ " " }
            }
    }{ $card ->
        [J] Buben
        [Q] Damen
        [K] Könige
        [A] Asse
        [joker] Joker
        [wild-3] wilde 3er
        [boom] Booms
        [wild] Joker
        [shelter] Schutzkarten
        [pause] Pausen
       *[other] { $card }er
    }
# Bube, König, Joker, Boom and Schutz are masculine, Ass is neuter, and the rest are feminine.
#   a, the, your, no   accusative: einen Buben, den Buben, deinen Buben, keinen Buben
#   the-nom, your-nom  nominative: der Bube, dein Bube
#   start              "a" at the head of a button: Einen Buben. A wild 3 never comes first there.
# There is no dative, so sentences must do without one.
cards =
    { $form ->
        [a]
            { $count ->
                [one]
                    { $card ->
                        [J] einen Buben
                        [A] ein Ass
                        [K] einen { card-name }
                        [joker] einen { card-name }
                        [boom] einen { card-name }
                        [wild] einen { card-name }
                        [shelter] einen { card-name }
                       *[other] eine { card-name }
                    }
               *[other] { card-count }
            }
        [start]
            { $count ->
                [one]
                    { $card ->
                        [J] Einen Buben
                        [A] Ein Ass
                        [K] Einen { card-name }
                        [joker] Einen { card-name }
                        [boom] Einen { card-name }
                        [wild] Einen { card-name }
                        [shelter] Einen { card-name }
                        [wild-3] eine wilde 3
                       *[other] Eine { card-name }
                    }
               *[other]
                    { $card ->
                        [wild-3]
                            { $count ->
                                [2] zwei wilde 3er
                                [3] drei wilde 3er
                                [4] vier wilde 3er
                                [5] fünf wilde 3er
                                [6] sechs wilde 3er
                                [7] sieben wilde 3er
                                [8] acht wilde 3er
                               *[other] { $count } wilde 3er
                            }
                       *[other] { card-count }
                    }
            }
        [the]
            { $card ->
                [J] den Buben
                [A] das Ass
                [K] den { card-name }
                [joker] den { card-name }
                [boom] den { card-name }
                [wild] den { card-name }
                [shelter] den { card-name }
               *[other] die { card-name }
            }
        [the-nom]
            { $card ->
                [J] der Bube
                [A] das Ass
                [K] der { card-name }
                [joker] der { card-name }
                [boom] der { card-name }
                [wild] der { card-name }
                [shelter] der { card-name }
               *[other] die { card-name }
            }
        [your]
            { $count ->
                [one]
                    { $card ->
                        [J] deinen Buben
                        [A] dein Ass
                        [K] deinen { card-name }
                        [joker] deinen { card-name }
                        [boom] deinen { card-name }
                        [wild] deinen { card-name }
                        [shelter] deinen { card-name }
                       *[other] deine { card-name }
                    }
               *[other] deine { card-count }
            }
        [your-nom]
            { $count ->
                [one]
                    { $card ->
                        [J] dein Bube
                        [A] dein Ass
                        [K] dein { card-name }
                        [joker] dein { card-name }
                        [boom] dein { card-name }
                        [wild] dein { card-name }
                        [shelter] dein { card-name }
                       *[other] deine { card-name }
                    }
               *[other] deine { card-count }
            }
        [no]
            { $card ->
                [J] keinen Buben
                [A] kein Ass
                [K] keinen { card-name }
                [joker] keinen { card-name }
                [boom] keinen { card-name }
                [wild] keinen { card-name }
                [shelter] keinen { card-name }
               *[other] keine { card-name }
            }
        [plural] { card-count }
       *[name] { card-name }
    }
