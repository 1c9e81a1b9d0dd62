frame-tab = { $game } · Boomtable
frame-tab-your-turn = À toi ! · { $game } · Boomtable
frame-your-turn = À toi !
frame-watching = Public
frame-take-back = Annuler
frame-break = Récré
frame-result = Résultat
frame-seconds-left = secondes
frame-hurry = Vite !
frame-out-of-time = Temps écoulé. { $move }

frame-menu = Menu
frame-mute = Couper le son
frame-rules = Règles
frame-take-a-break = Faire une récré
frame-send-reaction = Envoyer une réaction
frame-last-move = Fil de la partie. Dernier coup :
frame-table = Table de { $game }
frame-your-time = Ton temps
frame-time-nearly-up = Ton temps est presque écoulé.
frame-stalled = La table attend
frame-keep-waiting = Attendre encore
frame-oldest-first = Du plus ancien au plus récent
frame-newest-first = Du plus récent au plus ancien

frame-on-a-break = C’est la récré
frame-break-by =
    { WHO($name) ->
        [you] Tu l’as demandée.
       *[other] { $name } l’a demandée.
    }
frame-break-stopped = Robots et chronos sont à l’arrêt.
frame-break-anyone = N’importe quel joueur peut relancer la partie.
frame-break-waits = Ta partie t’attendra.
frame-play-on = On reprend

frame-history = Fil de la partie
frame-history-missed = Pendant ton absence
frame-last-ending = La fin de la dernière partie
frame-history-empty = Rien pour l’instant.
frame-to-the-table = Retour à la table

frame-stop-ask = Retourner au salon ?
frame-stop-daily = Tu renonces à ton seul essai sur cette donne du jour.
frame-stop-warning = La partie s’arrête pour tout le monde, sans vainqueur.
frame-stop-yes = Arrêter la partie
frame-stop-no = Continuer à jouer
frame-standing-in = Tu es l’hôte pour le moment. Pour débloquer la partie, tu peux changer son rythme ci-dessous, retirer quelqu’un dans « Joueurs », ou l’arrêter.
frame-take-back-move = Annuler mon dernier coup
frame-take-a-seat = Prendre une place
frame-players = Joueurs
frame-home-seated = Accueil <slot>en gardant ma place</slot>
frame-end-game = Arrêter la partie <slot>pour changer de jeu, de règles ou de joueurs</slot>
frame-change-game-or-players = Changer de jeu ou de joueurs
frame-leave = Quitter la table

frame-add-bot = Ajouter un robot
frame-offer-seat = Offrir<slot> la place : { $name }</slot>
frame-withdraw-seat = Annuler<slot> l’offre : { $name }</slot>
frame-offer-locked = Personne ne peut prendre la place tant que la porte est fermée.
frame-offer-open = Toute personne qui regarde, ou qui arrive maintenant, peut prendre la place.

frame-waiting-for = En attente : { $names }
frame-tell = Prévenir { $names }
frame-tell-text =
    { COUNT($names) ->
        [one] { $names }, c’est à toi de jouer à { $game }.
       *[other] { $names }, c’est à vous de jouer à { $game }.
    }
frame-not-now = Plus tard
frame-may-close = Tu peux fermer cette page.

frame-your-streak = Ta série
frame-rematch = Revanche
frame-change-game = Changer de jeu
frame-host-restarts = L’hôte peut lancer une autre partie.
frame-have-left = Départ de la table : { $names }.
frame-have-joined = Arrivée à la table : { $names }.
frame-are-away = Hors ligne : { $names }.
