refusal-no-such-person = Dieser Server kennt dieses Gerät noch nicht.
refusal-device-removed = Dieses Gerät wurde entfernt. Verknüpfe es von einem deiner anderen Geräte aus neu.
refusal-bad-link = Dieser Code ist falsch, schon benutzt oder zu alt. Erstelle auf deinem anderen Gerät einen neuen.
refusal-already-linked = Dieses Gerät ist schon mit anderen verknüpft. Entferne es zuerst aus deren Liste.
refusal-too-many-devices = Du hast zu viele Geräte. Entferne zuerst eins.
refusal-no-such-device = Dieses Gerät gehört nicht zu deinen.
refusal-last-device = Das ist dein einziges Gerät, deshalb lässt es sich nicht entfernen.
refusal-too-many-seats = Du hast an zu vielen Tischen einen Platz. Versuch es wieder, wenn einige abgelaufen sind.
refusal-try-later = Von hier kamen zu viele solche Anfragen. Versuch es in einer Stunde wieder.
refusal-people-need-upgrade = Dafür braucht der Server ein neueres Boomtable. Nichts ist verloren.

refusal-seat-let-in = { $name } hat ein anderes Gerät auf deinen Platz gelassen, und es sieht deine Karten. Warst du das nicht, hol dir den Platz zurück.
refusal-seat-taken-back = Ein Gerät, das diesen Platz früher hatte, hat ihn sich zurückgeholt und sieht die Karten.
refusal-place-taken = { $name } hat ein anderes Gerät auf deinen Platz in dieser Familie gelassen. Warst du das nicht, hol dir den Platz zurück.
refusal-seat-held = Dieser Platz ist auf einem anderen Gerät. Frag danach, dann kann dich jemand am Tisch hereinlassen.
refusal-no-such-claim = Diese Anfrage ist schon beantwortet.
refusal-not-yours-to-answer = Diese Anfrage muss jemand anderes beantworten.
refusal-already-a-member = Du hast in dieser Familie schon einen Platz.

refusal-no-such-family = Das öffnet keine Familie. Vielleicht wurde der Link geändert, frag also nach einem neuen.
refusal-not-a-member = Du bist nicht mehr in dieser Familie.
refusal-no-such-member = Für dieses Mitglied geht das nicht. Vielleicht hat es die Familie verlassen.
refusal-not-keeper = Das kann nur jemand, der die Familie verwaltet.
refusal-last-keeper = Jemand muss die Familie verwalten. Bestimme zuerst eine andere Person.
refusal-family-full = In dieser Familie ist kein Platz für ein weiteres Mitglied.
refusal-too-many-families = Du bist in zu vielen Familien. Verlass zuerst eine.
refusal-too-many-open-tables = Diese Familie hat zu viele offene Tische. Schließ zuerst einen.
refusal-history-full = Dieser Verlauf ist so groß, wie der Server erlaubt. Alles darin bleibt erhalten.
refusal-record-not-kept = Die Familie hat die Züge dieser Partie nicht.

refusal-bad-note = Eine Notiz ist einfacher Text mit höchstens { $count } Zeichen.
refusal-note-not-slow = Eine Notiz geht nur mit einem Zug in einer Fernpartie.
refusal-bad-call-link = Füge nur den Link des Anrufs ein. Er muss mit https:// beginnen und darf nicht zu lang sein.
