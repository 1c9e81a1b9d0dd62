home-title-with-count = ({ $count }) Boomtable
home-my-tables = Mes tables
home-open-record = Ouvrir fichier
home-settings = Réglages
home-play-bots = Défie les robots
home-level = Niveau des robots
home-friends = Jouer entre amis
home-one-device = Un seul appareil
home-score-pad = Carnet de scores
home-more = Plus
home-history = Historique
home-pass-this-device = Se passer cet appareil

home-play-game = Jouer à { $game }
home-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
home-learn = Apprendre <slot>à jouer à { $game }</slot>
home-in-a-minute = en une minute
home-rules = Règles <slot>de { $game }</slot>
home-change-setup = Changer les règles et les joueurs de { $game }

home-type-code = Saisis le code qui s’affiche chez ton hôte.
home-code = Code de table
home-show = Afficher
home-join = Entrer
home-join-table = Rejoindre une table

home-show-table = Afficher une table sur cet écran

home-server-away = Les parties sur plusieurs appareils passent par un serveur, injoignable pour l’instant. Vérifie ta connexion, ou demande à la personne qui s’en occupe.
home-still-works = Les parties contre les robots, le mode « Un seul appareil », les leçons et le carnet de scores fonctionnent toujours.
home-no-server = Les parties sur plusieurs appareils demandent un serveur Boomtable, et ce site n’en a pas. On n’y joue que sur cet appareil.
home-invited = <b>On t’invite ?</b> Ouvre le lien envoyé par ton hôte, ou scanne son QR code.
home-hosting = <b>C’est toi qui invites ?</b> Installe Boomtable sur un ordinateur et lance <slot>boomtable</slot>. Les téléphones du même Wi-Fi pourront alors te rejoindre.

home-pass-one-device = Se passer l’appareil
home-game = Jeu
home-rules-in-use = Règles : { $rules }.
home-player = Joueur { $number }
home-remove-player = Retirer le joueur { $number }
home-add-player = Ajouter un joueur
home-deal = Lancer { $game }

home-your-game = Ton { $game }
home-how-many-players = Joueurs
home-play = Jouer

home-offer = Des règles pour toi
home-offer-reading = Lecture des règles…
home-offer-keep = Garder ces règles
home-offer-kept = { $game } se joue maintenant avec les règles « { $preset } ».
home-offer-unusable = Les règles de ce lien sont inutilisables.
home-no-such-game = Boomtable n’a pas de jeu nommé « { $game } ».

home-back-to = Retour à { $game }
home-in-lobby = Au salon
home-under-way = En cours
home-finished = Terminée
home-on-break = En récré
home-your-turn = À toi de jouer
home-waiting-for = En attente : { $names }
home-there-now = { $name } (à table)
home-bots =
    { $count ->
        [one] { $count } robot
       *[other] { $count } robots
    }
home-nobody-seated = Personne à table
home-expires = Expire le { $day }
