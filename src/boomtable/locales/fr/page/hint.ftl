hint-button = Conseil
hint-no-move = Tu n’as rien à jouer pour l’instant.
hint-moved-on = La partie a avancé. Redemande.
hint-announced = Conseil : { $move }.
hint-aloud = { $move }.
hint-on-screen = Ton conseil est à l’écran.
