offline-downloading = Wird offline gespeichert
offline-failed = Noch nicht offline spielbar.
offline-no-room = Zu wenig Speicher, um offline zu spielen.
offline-ready = Auch offline spielbar
offline-install = Installieren
offline-install-title = Boomtable installieren
offline-install-how = Tippe im Browser auf „Teilen“ und wähle „Zum Home-Bildschirm“.
offline-install-then = Öffne es einmal von dort, solange du online bist. Es speichert seine eigenen Partien, getrennt von diesen.
