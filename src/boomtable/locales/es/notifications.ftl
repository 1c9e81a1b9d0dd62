notification-title = { $game } con { $names }
notification-turn = ¡Te toca!
notification-end = La partida terminó. ¡Mira quién ganó!
notification-expiring = Esta mesa caducará pronto si nadie juega.
notification-asked = { $name } te invita a jugar a { $game }.
