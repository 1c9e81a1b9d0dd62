fairness-checking = Vérification des mélanges…
fairness-fair = Mélanges vérifiés par ton navigateur
fairness-unsalted = Mélanges vérifiés, mais sans ta part de hasard
fairness-unseen = Mélanges vérifiés, mais ce navigateur n’a pas vu l’empreinte avant la donne
fairness-unsure = Ce navigateur ne peut pas dire si la donne était honnête
fairness-failed = ÉCHEC de la vérification des mélanges.
fairness-retried = Rien à vérifier : cette donne vient d’un fichier de partie
fairness-unfetched = Mélanges non vérifiés : impossible de récupérer le fichier de la partie

fairness-no-seed = Le fichier n’a pas de graine lisible.
fairness-unknown-method = Cette page ne connaît pas la méthode de mélange du fichier.
fairness-wrong-hash = La graine ne correspond pas à son empreinte.
fairness-wrong-seed = La graine n’est pas celle promise avant la donne.
fairness-no-shuffles = Le fichier ne contient aucun mélange.
fairness-wrong-shuffle = Le mélange { $number } ne vient pas de la graine.
fairness-extra-salts = Tous les mélanges viennent de la graine promise, mais plus de joueurs ont ajouté du hasard que ce navigateur n’en a vu. Cela arrive quand quelqu’un s’assoit pendant que ce navigateur est déconnecté.

fairness-question = La donne était-elle honnête ?
fairness-distrust = Ne te fie pas à cette donne. Enregistre la partie.
fairness-distrust-and-tell = Ne te fie pas à cette donne. Enregistre la partie et préviens la table.
fairness-cannot-tell = Ce navigateur ne peut pas le dire.
fairness-ask-a-friend = La vérification d’un autre joueur en dira peut-être plus.
fairness-dealt-here = <b>Cet appareil a distribué lui-même,</b> à partir d’une graine tirée au hasard, sans l’aide d’aucun serveur.
fairness-promise-kept = <b>Le serveur a tenu sa promesse.</b> Il a fixé une graine secrète, et c’est seulement ensuite que ton navigateur a ajouté sa part de hasard.
fairness-salt-unused = <b>Ta part de hasard n’a pas servi.</b> Le serveur a gardé la graine promise, mais à moins qu’un autre joueur ait une coche verte, il a pu en choisir une qui l’arrangeait.
fairness-hash-unseen = <b>Ce navigateur n’a vu aucune empreinte avant la donne :</b> il peut seulement dire que le fichier est cohérent. Quelqu’un qui était là peut en dire plus.
fairness-redone =
    { $count ->
        [1] Ton navigateur a refait le mélange et obtenu les mêmes cartes.
       *[other] Ton navigateur a refait les { $count } mélanges et obtenu les mêmes cartes.
    }
fairness-devices =
    { $count ->
        [1] Un appareil a ajouté du hasard. S’il affiche une coche verte, personne n’a choisi la donne.
       *[other] { $count } appareils ont ajouté du hasard. S’ils sont autant à afficher une coche verte, personne n’a choisi la donne.
    }
fairness-only-yours = Aucune autre part de hasard n’a été ajoutée : personne n’a donc choisi la donne.
fairness-from-record = Cette partie a été rejouée à partir du milieu d’un fichier : aucune graine n’a donc été promise pour sa donne. Une revanche sera vérifiée comme d’habitude.
fairness-awaiting-record = Rien n’est vérifié tant que le fichier de la partie n’est pas arrivé.
fairness-holder-can-look = <b>Les cartes sont stockées sur cet appareil :</b> la personne qui l’a en main pourrait les retrouver.
fairness-owner-can-look = <b>Le propriétaire du serveur pourrait tout de même regarder</b> les cartes. Aucune vérification ne peut l’exclure.
fairness-verify = Pour vérifier sans cette page, enregistre la partie et lance :
fairness-verify-server = Cette page vient elle aussi de ce serveur. Pour vérifier sans elle, enregistre la partie et lance :
fairness-hash = Empreinte des mélanges de cette partie :
fairness-hash-seen = Empreinte des mélanges de cette partie, vue avant la donne :
fairness-hash-now = Empreinte des mélanges de cette partie, telle que le serveur la donne maintenant :
