art-card = { CARDS($card) }
art-portrait =
    { $portrait ->
       *[astronaut] Astronaut
        [cat] Katze
        [martian] Alien
        [dog] Hund
        [rabbit] Hase
        [sun] Sonne
        [bear] Bär
        [planet] Planet
        [fox] Fuchs
        [star] Stern
        [octopus] Krake
        [mouse] Maus
    }
