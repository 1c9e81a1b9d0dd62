notification-title = { $game } com { $names }
notification-turn = É a sua vez!
notification-end = A partida acabou. Veja quem ganhou!
notification-expiring = Esta mesa vai expirar em breve se ninguém jogar.
notification-asked = { $name } chamou você para jogar { $game }.
