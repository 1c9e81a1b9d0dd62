art-card = { CARDS($card) }
art-portrait =
    { $portrait ->
        [cat] Chat
        [martian] Martien
        [dog] Chien
        [rabbit] Lapin
        [sun] Soleil
        [bear] Ours
        [planet] Planète
        [fox] Renard
        [star] Étoile
        [octopus] Pieuvre
        [mouse] Souris
       *[astronaut] Astronaute
    }
