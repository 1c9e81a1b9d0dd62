art-card = { CARDS($card) }
art-portrait =
    { $portrait ->
        [cat] Gato
        [martian] Marciano
        [dog] Cachorro
        [rabbit] Coelho
        [sun] Sol
        [bear] Urso
        [planet] Planeta
        [fox] Raposa
        [star] Estrela
        [octopus] Polvo
        [mouse] Ratinho
       *[astronaut] Astronauta
    }
