art-card = { CARDS($card) }
art-portrait =
    { $portrait ->
       *[astronaut] Astronauta
        [cat] Gato
        [martian] Marciano
        [dog] Perro
        [rabbit] Conejo
        [sun] Sol
        [bear] Oso
        [planet] Planeta
        [fox] Zorro
        [star] Estrella
        [octopus] Pulpo
        [mouse] Ratón
    }
