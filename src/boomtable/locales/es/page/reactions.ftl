reactions-sheet = Di algo a la mesa
reactions-group = Reacciones
reactions-sent = { $name }: { $reaction }

reactions-wow = ¡Guau!
reactions-ha = ¡Ja, ja!
reactions-oops = ¡Uy!
reactions-well-played = Bien jugado
reactions-thanks = Gracias
reactions-good-game = Buena partida
