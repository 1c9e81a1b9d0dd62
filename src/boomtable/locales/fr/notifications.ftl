notification-title = { $game } avec { $names }
notification-turn = À toi de jouer !
notification-end = La partie est finie. Viens voir qui a gagné !
notification-expiring = Cette table va bientôt expirer si personne ne joue.
notification-asked = { $name } t’invite à jouer à { $game }.
