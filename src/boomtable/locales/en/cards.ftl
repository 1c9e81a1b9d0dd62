### Cards, as every sentence names them. docs/programmers/translating.md explains CARDS() and its forms.

# $card is a number from 0 to 10, or one of the words below.
card-name =
    { $card ->
        [J] Jack
        [Q] Queen
        [K] King
        [A] Ace
        [joker] Joker
        [wild-3] wild 3
        [boom] Boom
        [wild] Wild
        [shelter] Shelter
        [pause] Pause
       *[other] { $card }
    }
# How many cards, as a word, lest "2 7s" be heard as two cards.
card-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
# $count cards of one kind. Add whatever forms your grammar needs, and drop those that it does not.
cards =
    { $form ->
        [a]
            { $count ->
                [one]
                    { $card ->
                        [8] an { card-name }
                        [A] an { card-name }
                       *[other] a { card-name }
                    }
               *[other] { card-count } { card-name }s
            }
        [your]
            { $count ->
                [one] your { card-name }
               *[other] your { card-count } { card-name }s
            }
        [plural] { card-name }s
       *[name] { card-name }
    }
