results-you-win = Tu as gagné !
results-wins =
    { WHO($name) ->
        [you] Tu as gagné !
       *[other] { $name } a gagné !
    }
results-nobody-wins = Personne ne gagne
results-repetition = La même position est revenue cinq fois : la partie n’a pas de vainqueur.
results-repetition-won = La même position est revenue cinq fois : la partie s’arrête, et la première personne à avoir fini gagne.
results-player = Joueur
results-points = Points
results-score = Score
results-winner = Vainqueur
results-review = Analyser
results-save-record = Enregistrer la partie
