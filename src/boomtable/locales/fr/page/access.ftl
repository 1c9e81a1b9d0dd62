access-announcements = Annonces vocales
access-your-turn = À toi de jouer.
access-turn-of =
    { WHO($name) ->
        [you] C’est à toi de jouer.
       *[other] C’est à { $name } de jouer.
    }
access-you-got = Tu as reçu { CARDS($cards, form: "a") }.
access-break-over = La récré est finie.
access-break-called =
    { WHO($name) ->
        [you] Tu as sonné la récré.
       *[other] { $name } a sonné la récré.
    }
access-go = Partez !
access-get-ready = Prépare-toi.

access-hidden = Les cartes sont masquées pendant la récré.
access-watching = Tu regardes la partie : tu n’as pas de cartes.
access-standing = { $name } : { $score }.
access-nothing-yet = Il ne s’est encore rien passé.
access-read-out = Lire à voix haute
access-read = Lire :
access-hand = Main
access-pile = Pile
access-scores = Scores
access-read-hand = Lire la main
access-read-pile = Lire la pile
access-read-scores = Lire les scores

access-keys = Touches
access-keys-off = Les touches de lettres et de chiffres sont désactivées dans les réglages.
access-keys-reader = Si ton lecteur d’écran garde ces touches pour lui, passe en mode formulaire, ou utilise les boutons « Lire » de la barre.
access-key-tab = Tab
access-key-enter = Entrée
access-key-escape = Échap
access-do-step = Parcourir ce qui est jouable
access-do-tab = Tout parcourir
access-do-choose = Choisir (Espace aussi)
access-do-hand = Lire ta main
access-do-pile = Lire la pile
access-do-scores = Lire les scores
access-do-last = Lire le dernier coup
access-do-mute = Couper ou remettre le son
access-do-list = Afficher cette liste
access-do-close = Fermer un panneau
