card-name =
    { $card ->
        [J] Jota
        [Q] Reina
        [K] Rey
        [A] As
        [joker] Joker
        [wild-3] 3 comodín
        [boom] Boom
        [wild] Comodín
        [shelter] Refugio
        [pause] Pausa
       *[other] { $card }
    }
# Several cards of one kind: "dos sietes", or just "sietes" in the two plural forms.
# A numeral takes no plural ending, so plurals are spelled out.
card-count =
    { $form ->
        [plural] { "" }
        [the-plural] { "" }
       *[other]
            { $count ->
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
                [10] diez
                [11] once
                [12] doce
               *[other] { $count }
            }{ " " }
    }{ $card ->
        [0] ceros
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [J] Jotas
        [Q] Reinas
        [K] Reyes
        [A] Ases
        [wild-3] treses comodín
        [wild] Comodines
       *[other] { card-name }s
    }
# Jota, Reina and Pausa are feminine, and every other card is masculine. The forms:
#   a           un 7, una Reina, dos sietes
#   your        tu 7, tus dos sietes
#   the         el 7, la Reina (one card; never after "a" or "de", which would contract)
#   another     otro 7, otra Reina
#   Another     the same, to begin a sentence
#   no          ningún 7, ninguna Pausa
#   plural      sietes
#   the-plural  los sietes, las Reinas
cards =
    { $form ->
        [a]
            { $count ->
                [one]
                    { $card ->
                        [J] una
                        [Q] una
                        [pause] una
                       *[other] un
                    } { card-name }
               *[other] { card-count }
            }
        [your]
            { $count ->
                [one] tu { card-name }
               *[other] tus { card-count }
            }
        [the]
            { $card ->
                [J] la
                [Q] la
                [pause] la
               *[other] el
            } { card-name }
        [another]
            { $card ->
                [J] otra
                [Q] otra
                [pause] otra
               *[other] otro
            } { card-name }
        [Another]
            { $card ->
                [J] Otra
                [Q] Otra
                [pause] Otra
               *[other] Otro
            } { card-name }
        [no]
            { $card ->
                [J] ninguna
                [Q] ninguna
                [pause] ninguna
               *[other] ningún
            } { card-name }
        [plural] { card-count }
        [the-plural]
            { $card ->
                [J] las
                [Q] las
                [pause] las
               *[other] los
            } { card-count }
       *[name] { card-name }
    }
