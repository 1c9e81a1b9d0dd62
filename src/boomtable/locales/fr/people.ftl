refusal-no-such-person = Ce serveur ne connaît pas encore cet appareil.
refusal-device-removed = Cet appareil a été retiré. Associe-le de nouveau depuis un autre de tes appareils.
refusal-bad-link = Ce code est faux, déjà utilisé ou trop ancien. Crées-en un nouveau sur ton autre appareil.
refusal-already-linked = Cet appareil est déjà associé à d’autres. Retire-le d’abord de leur liste.
refusal-too-many-devices = Tu as trop d’appareils. Retires-en un d’abord.
refusal-no-such-device = Cet appareil n’est pas l’un des tiens.
refusal-last-device = C’est ton seul appareil : on ne peut pas le retirer.
refusal-too-many-seats = Tu as une place à trop de tables. Réessaie quand certaines auront expiré.
refusal-try-later = Il y a eu trop de demandes de ce genre depuis ici. Réessaie dans une heure.
refusal-people-need-upgrade = Il faut une version plus récente de Boomtable sur le serveur. Rien n’est perdu.

refusal-seat-let-in = { $name } a laissé un autre appareil prendre ta place, et il voit tes cartes. Si ce n’était pas toi, reprends ta place.
refusal-seat-taken-back = Un appareil qui avait cette place auparavant l’a reprise, et il en voit les cartes.
refusal-place-taken = { $name } a laissé un autre appareil prendre ta place dans cette famille. Si ce n’était pas toi, reprends ta place.
refusal-seat-held = Cette place est sur un autre appareil. Demande-la, et quelqu’un à la table pourra te laisser entrer.
refusal-no-such-claim = Cette demande a déjà reçu une réponse.
refusal-not-yours-to-answer = C’est à quelqu’un d’autre de répondre à cette demande.
refusal-already-a-member = Tu as déjà une place dans cette famille.

refusal-no-such-family = Cela n’ouvre aucune famille. Le lien a peut-être changé : demandes-en un nouveau.
refusal-not-a-member = Tu ne fais plus partie de cette famille.
refusal-no-such-member = Ce n’est pas possible pour ce membre. Il a peut-être quitté la famille.
refusal-not-keeper = Il faut être responsable de la famille pour faire cela.
refusal-last-keeper = Une famille a besoin de quelqu’un de responsable. Nomme d’abord une autre personne.
refusal-family-full = Cette famille n’a plus de place pour un autre membre.
refusal-too-many-families = Tu fais partie de trop de familles. Quittes-en une d’abord.
refusal-too-many-open-tables = Cette famille a trop de tables ouvertes. Fermes-en une d’abord.
refusal-history-full = Cet historique a atteint la limite du serveur. Tout ce qu’il contient est conservé.
refusal-record-not-kept = La famille n’a pas les coups de cette partie.

refusal-bad-note = Un mot est un simple texte, de { $count } lettres au plus.
refusal-note-not-slow = Un mot ne peut accompagner qu’un coup d’une partie en différé.
refusal-bad-call-link = Colle seulement le lien de l’appel. Il doit commencer par https:// et ne pas être trop long.
