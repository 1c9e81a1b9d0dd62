### The pictures: cards, and the players' portraits.

# A card's name by itself. It is spoken, and printed on a card that has no numeral: up to 8 letters.
art-card = { CARDS($card) }
# A portrait's name. On the score pad it is also the name of a player who gave none.
art-portrait =
    { $portrait ->
       *[astronaut] Astronaut
        [cat] Cat
        [martian] Martian
        [dog] Dog
        [rabbit] Rabbit
        [sun] Sun
        [bear] Bear
        [planet] Planet
        [fox] Fox
        [star] Star
        [octopus] Octopus
        [mouse] Mouse
    }
