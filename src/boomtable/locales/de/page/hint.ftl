hint-button = Tipp
hint-no-move = Du hast gerade keinen Zug.
hint-moved-on = Die Partie ist schon weiter. Frag noch mal.
hint-announced = Tipp: { $move }.
hint-aloud = { $move }.
hint-on-screen = Dein Tipp steht auf dem Bildschirm.
