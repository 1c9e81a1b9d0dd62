reactions-sheet = Un mot pour la table
reactions-group = Réactions
reactions-sent = { $name } : { $reaction }

reactions-wow = Waouh !
reactions-ha = Ha ha !
reactions-oops = Oups !
reactions-well-played = Bien joué
reactions-thanks = Merci
reactions-good-game = Belle partie
