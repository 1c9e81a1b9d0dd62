join-title = Rejoindre { $code }
join-ready = Ta table est prête
join-then-invite = Assieds-toi, puis invite tes amis.
join-host =
    { WHO($name) ->
        [you] Rejoins ta table
       *[other] Rejoins { $name }
    }
join-table = Rejoins la table
join-game-with = { $game } avec { $names }
join-take-over = Une partie est en cours. Tu reprends les cartes d’un robot.
join-sit-down = M’asseoir
join-locked = L’hôte a fermé cette table. Si elle rouvre, tu pourras entrer depuis cette page.
join-under-way = Une partie est en cours. Regarde-la, et demande à l’hôte de t’offrir la place d’un robot.
join-full = Toutes les places sont prises, mais tu peux regarder.
join-watch = Juste regarder

join-left = Tu as quitté cette table
join-deal-anew = Lance une nouvelle partie depuis l’accueil.

join-stopped = La table s’est arrêtée. Nouvel essai…
join-reconnecting = Connexion perdue. Reconnexion…

join-offer = Une place pour toi
join-offer-heading = Il y a une place pour toi !
join-offer-cards = Remplace { $name }, avec ses cartes et son score.
join-offer-take = Prendre la place
join-offer-decline = Continuer à regarder

join-call-your-turn = À toi !
join-call-new-game = Nouvelle partie !
join-call = Ta table
join-call-begun = Une nouvelle partie de { $game } a commencé !
join-call-waiting = La table t’attend.
join-call-go = Rejoindre la partie

join-broken-link = Ce lien privé ne mène à aucune place ici. Il est peut-être tronqué, ou périmé.
join-only-two-race = On ne fait la course qu’à deux sur un appareil : des robots joueront ses autres places.
join-gone-from-device =
    { WHO($name) ->
        [you] Tu ne joues plus sur cet appareil.
       *[other] { $name } ne joue plus sur cet appareil.
    }
join-one-gone = Un joueur a quitté cet appareil.
join-no-seat = Tu n’as plus de place ici.
join-moved = Ta place est ouverte ailleurs
join-play-here = Jouer ici
join-switch = Changer de place ?
join-switch-warning = Cet appareil a déjà une place ici. Si le lien mène à une autre, tu perds celle-ci.
join-switch-yes = Utiliser le lien
join-switch-no = Garder ma place

join-unsaved = Ta place n’est pas enregistrée
join-unsaved-game = Le stockage de ce navigateur est plein ou bloqué. Tu peux jouer, mais si tu recharges ou fermes cet onglet, la partie sera effacée.
join-unsaved-seat = Le stockage de ce navigateur est plein ou bloqué. Si tu fermes cet onglet, tu perdras ta place.
join-get-link = Obtenir un lien
join-ok = OK
join-link-to-seat = Un lien vers ta place
