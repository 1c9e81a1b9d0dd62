fairness-checking = Das Mischen wird geprüft …
fairness-fair = Dein Browser hat das Mischen geprüft
fairness-unsalted = Mischen geprüft, aber ohne deinen Zufall
fairness-unseen = Mischen geprüft, aber dieser Browser hat den Hash nicht vor dem Geben gesehen
fairness-unsure = Dieser Browser kann nicht sagen, ob fair gegeben wurde
fairness-failed = Mischprüfung NICHT BESTANDEN.
fairness-retried = Nichts zu prüfen: Die Karten stammen aus einer Spieldatei
fairness-unfetched = Mischen nicht geprüft: Die Spieldatei ließ sich nicht laden

fairness-no-seed = Die Spieldatei hat keinen lesbaren Startwert.
fairness-unknown-method = Diese Seite kennt das Mischverfahren der Spieldatei nicht.
fairness-wrong-hash = Der Startwert passt nicht zu seinem Hash.
fairness-wrong-seed = Der Startwert ist nicht der, der vor dem Geben zugesagt wurde.
fairness-no-shuffles = In der Spieldatei wird nie gemischt.
fairness-wrong-shuffle = Mischung { $number } stammt nicht aus dem Startwert.
fairness-extra-salts = Jede Mischung folgt aus dem zugesagten Startwert, aber es haben mehr Leute Zufall beigesteuert, als dieser Browser gesehen hat. Das passiert, wenn sich jemand setzt, während dieser Browser nicht verbunden ist.

fairness-question = Wurde fair gegeben?
fairness-distrust = Trau diesen Karten nicht. Speichere die Partie.
fairness-distrust-and-tell = Trau diesen Karten nicht. Speichere die Partie und sag es den anderen.
fairness-cannot-tell = Dieser Browser kann es nicht sagen.
fairness-ask-a-friend = Die Prüfung bei den anderen verrät vielleicht mehr.
fairness-dealt-here = <b>Dieses Gerät hat selbst gegeben,</b> mit einem zufälligen Startwert. Kein Server war beteiligt.
fairness-promise-kept = <b>Der Server hat Wort gehalten.</b> Er hat sich auf einen geheimen Startwert festgelegt, und erst danach hat dein Browser eigenen Zufall beigesteuert.
fairness-salt-unused = <b>Dein Zufall wurde nicht verwendet.</b> Der Server ist beim zugesagten Startwert geblieben. Ist die Prüfung aber auch bei den anderen nicht grün, könnte er sich einen ausgesucht haben.
fairness-hash-unseen = <b>Dieser Browser hat vor dem Geben keinen Hash gesehen.</b> Er kann nur sagen, dass die Spieldatei in sich stimmig ist. Wer dabei war, weiß mehr.
fairness-redone =
    { $count ->
        [1] Dein Browser hat die Mischung wiederholt und dieselben Karten bekommen.
       *[other] Dein Browser hat alle { $count } Mischungen wiederholt und dieselben Karten bekommen.
    }
fairness-devices =
    { $count ->
        [1] Ein Gerät hat Zufall beigesteuert. Zeigt es die Prüfung grün, hat niemand die Karten ausgesucht.
       *[other] { $count } Geräte haben Zufall beigesteuert. Zeigen ebenso viele die Prüfung grün, hat niemand die Karten ausgesucht.
    }
fairness-only-yours = Anderer Zufall kam nicht dazu, also hat niemand die Karten ausgesucht.
fairness-from-record = Diese Partie wurde mitten aus einer Spieldatei neu versucht, darum war kein Startwert zugesagt. Eine Revanche wird wie üblich geprüft.
fairness-awaiting-record = Geprüft wird erst, wenn die Spieldatei da ist.
fairness-holder-can-look = <b>Die Karten sind auf diesem Gerät gespeichert.</b> Wer es in der Hand hat, könnte sie auslesen.
fairness-owner-can-look = <b>Wer den Server betreibt, könnte trotzdem</b> in die Karten schauen. Das kann keine Prüfung ausschließen.
fairness-verify = Zum Prüfen ohne diese Seite speichere die Partie und führe aus:
fairness-verify-server = Auch diese Seite kommt von dem Server. Zum Prüfen ohne sie speichere die Partie und führe aus:
fairness-hash = Der Misch-Hash dieser Partie:
fairness-hash-seen = Der Misch-Hash dieser Partie, vor dem Geben gesehen:
fairness-hash-now = Der Misch-Hash dieser Partie, wie ihn der Server jetzt nennt:
