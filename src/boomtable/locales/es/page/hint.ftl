hint-button = Pista
hint-no-move = Ahora mismo no tienes ninguna jugada.
hint-moved-on = La partida ya avanzó. Pide otra pista.
hint-announced = Pista: { $move }.
hint-aloud = { $move }.
hint-on-screen = Tu pista está en la pantalla.
