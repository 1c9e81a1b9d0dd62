offline-downloading = Préparation du jeu hors ligne
offline-failed = Pas encore disponible hors ligne.
offline-no-room = Pas assez d’espace pour jouer hors ligne.
offline-ready = Disponible hors ligne
offline-install = Installer
offline-install-title = Installer Boomtable
offline-install-how = Touche le bouton « Partager » de ton navigateur, puis choisis « Sur l’écran d’accueil ».
offline-install-then = Ouvre-le une première fois depuis cet écran, avec une connexion. Il aura ses propres parties, séparées de celles-ci.
