refusal-game-over = La partie est finie.
refusal-not-your-turn = Ce n’est pas ton tour.
refusal-no-game = Aucune partie n’est en cours.
refusal-no-move = Tu n’as rien à jouer pour l’instant.
refusal-not-yet = Pas encore : attends le signal.
refusal-moved-on = Trop tard : la partie a avancé.
refusal-already-moved = Trop tard : tu as déjà joué.
refusal-outraced =
    { WHO($name) ->
        [you] Trop tard : tu as été plus rapide.
       *[other] Trop tard : { $name } a été plus rapide.
    }
refusal-game-ended = Trop tard : la partie est finie.
refusal-on-a-break =
    { WHO($name) ->
        [you] Trop tard : tu as sonné la récré.
       *[other] Trop tard : { $name } a sonné la récré.
    }
refusal-race-waiting = Trop tard : attends que la course reprenne.
refusal-another-choice = Un autre choix est passé avant.
refusal-too-many-moves = Trop de coups à la fois. Doucement !
refusal-no-daily-hints = La donne du jour se joue sans conseils.
refusal-no-hints = L’hôte n’a pas autorisé les conseils à cette table.
refusal-no-daily-take-backs = La donne du jour se joue sans annuler de coup.
refusal-not-alone = On ne peut annuler un coup qu’en solo contre des robots.
refusal-nothing-to-take-back = Tu n’as aucun coup à annuler.

refusal-no-such-table = Aucune table n’a ce code.
refusal-not-on-this-device = Aucune table de cet appareil n’a ce code. Celle de tes amis est sur leur serveur : ouvre le lien qu’ils t’ont envoyé.
refusal-locked = L’hôte a fermé cette table.
refusal-full = Toutes les places de cette table sont prises.
refusal-seen-other-cards = Tu as vu les cartes d’une autre place pendant cette donne. Attends la prochaine.
refusal-already-dealt = Les cartes de cette partie sont déjà distribuées.
refusal-already-started = La partie a déjà commencé.
refusal-not-host = C’est réservé à l’hôte.
refusal-not-owner = Tu ne fais que remplacer l’hôte.
refusal-not-seated = Tu regardes la partie : prends une place pour jouer.
refusal-order-is-fixed = L’ordre des places ne peut pas changer en cours de partie.
refusal-rules-are-fixed = Le jeu et ses règles ne peuvent pas changer en cours de partie.
refusal-seats-are-fixed = Le nombre de places ne peut pas changer en cours de partie.
refusal-race-not-slow = { $game } est une course : on ne peut pas y jouer en différé.
refusal-no-daily = { $game } n’a pas de donne du jour.
refusal-no-such-seat = Il n’y a pas de place { $seat }.
refusal-seat-taken =
    { WHO($name) ->
        [you] Tu occupes déjà cette place.
       *[other] { $name } occupe déjà cette place.
    }
refusal-seat-empty = Il n’y a personne à la place { $seat }.
refusal-own-seat = C’est ta propre place : quitte plutôt la table.
refusal-most-seats = Une table a { $count } places au maximum.
refusal-fewest-seats =
    { $count ->
        [one] Il faut au moins { $count } place à une table.
       *[other] Il faut au moins { $count } places à une table.
    }
refusal-seat-free = Il reste une place libre : attends quelqu’un, ou ajoute un robot.
refusal-take-over-later = Tu ne peux prendre le relais que si la table attend quelqu’un d’autre depuis une minute.
refusal-remove-host-later = Tu ne peux retirer l’hôte que si la partie l’attend depuis une minute.
refusal-slow-host-later = Tu ne peux le faire que si la table attend quelqu’un d’autre depuis deux jours.
refusal-seats-changed = Les places viennent de changer, donc rien n’a été fait. Regarde à nouveau.
refusal-none-finished = Aucune partie n’a été terminée à cette table.
refusal-not-finished = La partie { $number } n’a pas été terminée à cette table.
refusal-table-worn-out = Cette table a atteint sa limite de jeu. Ouvres-en une nouvelle.
refusal-long-name = Un nom ne peut pas dépasser { $count } lettres.
refusal-control-characters = Un nom ne peut pas contenir de caractères de contrôle.
refusal-no-name = Écris d’abord un nom.
refusal-react-later = Attends un peu avant de réagir à nouveau.
refusal-too-many-changes = Trop de changements à la fois. Doucement !
refusal-push-service = Ce serveur n’envoie pas de notifications par le service qu’utilise ton navigateur.

refusal-seat-moved = Cette place est maintenant ouverte ailleurs.
refusal-other-tab = Cette table est maintenant ouverte dans un autre onglet.
refusal-wrong-token = Ce jeton d’accès ne correspond à aucune place de cette table.
refusal-too-many-watching = Trop de monde regarde cette table.
refusal-removed = L’hôte t’a fait quitter cette table.
refusal-too-many-messages = Beaucoup trop de messages.

refusal-stopping = Le serveur s’arrête.
refusal-table-moved = Cette table est passée sur un autre serveur.
refusal-database-lost = Ce serveur a perdu l’accès à sa base de données.
refusal-table-stopped = Cette table s’est arrêtée à cause d’une erreur. Ses coups sont conservés.
refusal-needs-upgrade = Cette table demande une version plus récente de Boomtable. Mets Boomtable à jour pour l’ouvrir. Ses coups sont conservés.
refusal-not-saved = Le serveur ne peut pas enregistrer pour l’instant, donc rien n’a été fait. Réessaie.
refusal-maybe-saved = Le serveur a perdu l’accès à sa base de données en enregistrant. Impossible de savoir si c’est passé.
refusal-no-free-table = Toutes les tables de ce serveur sont occupées. Réessaie plus tard.
refusal-too-many-new-tables = Trop de nouvelles tables. Attends une minute, puis réessaie.
refusal-too-many-retries = Trop de longues parties ont été rejouées depuis ton réseau. Réessaie plus tard.
refusal-too-many-reviews = Trop de parties sont en cours d’analyse. Réessaie dans un moment.
refusal-server-full = Ce serveur est plein. Réessaie plus tard.
refusal-too-many-open = Ton réseau a trop de tables ouvertes.
refusal-too-many-guesses = Trop de codes erronés. Attends une minute, puis réessaie.
refusal-too-busy = Le serveur ne sait plus où donner de la tête. Réessaie dans un moment.
refusal-not-finished-thinking = Le serveur n’a pas pu aller au bout. Réessaie.
refusal-cut-short = L’envoi n’est pas arrivé en entier.
refusal-other-site = Les requêtes venant des pages d’un autre site sont refusées.
refusal-no-websockets = Un proxy placé devant ce serveur ne transmet pas les WebSockets.

refusal-fault = Boomtable a rencontré une erreur. Tes parties sont conservées. Réessaie.
refusal-storage-full = Le stockage de cet appareil est plein, donc rien n’a été fait. Libère de l’espace, puis réessaie.
refusal-storage-newer = Tes parties ont été enregistrées par un Boomtable plus récent. Recharge la page pour l’obtenir.
refusal-storage-blocked = Ce navigateur empêche Boomtable d’enregistrer les parties, donc rien n’a été fait. Autorise ce site à stocker des données, ou quitte la navigation privée.
refusal-storage-failed = Le stockage de ce navigateur ne répond pas. Recharge la page. Si cela ne suffit pas, vérifie que ce site peut stocker des données.
refusal-damaged-here = Les coups enregistrés de cette table sont endommagés, donc elle ne peut pas s’ouvrir. Tes autres parties ne sont pas touchées.
refusal-device-gave-up = Cet appareil n’a pas pu aller au bout de son calcul. Réessaie.

refusal-did-you-mean = Voulais-tu dire { $choice } ?
refusal-choose = Choisis { EITHER($choices) }.
refusal-no-such-game = Le jeu { $value } n’existe pas. { $advice }
refusal-players = { $game } se joue de { $low } à { $high } joueurs, pas à { $value }.
refusal-no-such-rule = Ce jeu n’a pas de règle maison { $value }. { $advice }
refusal-rule-number = La règle maison { $rule } doit être un nombre entier de { $low } à { $high }, et non { $value }.
refusal-rule-choice = La règle maison { $rule } ne peut pas valoir { $value }. { $advice }
refusal-no-such-card = La carte { $value } n’existe pas. { $advice }
refusal-card-copies = Le nombre d’exemplaires de la carte { $card } ne peut pas valoir { $value }.

record-damaged = Ce fichier est endommagé. { $cause }
record-foreign = Ce fichier n’est pas une partie de Boomtable. { $cause }
record-fault-at = { $cause } L’erreur se trouve dans l’événement { $event }.
record-too-big = Il dépasse { $megabytes } Mo, et aucune partie n’est aussi lourde.
record-too-big-for-server = Ce fichier n’est pas une partie de Boomtable, ou il est trop lourd pour ce serveur. La limite est de { $megabytes } Mo.
record-empty = Il est vide.
record-not-json = Son JSON est illisible à la ligne { $line }, colonne { $column }.
record-not-text = Ce n’est pas du texte en UTF-8 ou UTF-16.
record-too-deep = Son JSON a trop de niveaux, ou contient un nombre trop long.
record-not-an-object = Un fichier de partie est un objet JSON avec format, game, players et events.
record-history = Ce fichier est tout un historique, pas une seule partie. Dans l’appli, ouvre Historique et choisis « Importer un historique ».
record-later-format = Ce fichier est au format { $found }, et ce Boomtable ne lit que jusqu’au format { $known }. Mets Boomtable à jour pour l’ouvrir.
record-too-far = Ici, une table ne peut pas aller aussi loin dans une partie. Essaie à un coup antérieur.
