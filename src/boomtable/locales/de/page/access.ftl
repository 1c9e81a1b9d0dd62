access-announcements = Durchsagen
access-your-turn = Du bist dran.
access-turn-of =
    { WHO($name) ->
        [you] Du bist dran.
       *[other] { $name } ist dran.
    }
access-you-got = Du bekommst { CARDS($cards, form: "a") }.
access-break-over = Die Auszeit ist vorbei.
access-break-called =
    { WHO($name) ->
        [you] Du nimmst eine Auszeit.
       *[other] { $name } nimmt eine Auszeit.
    }
access-go = Los!
access-get-ready = Achtung, fertig …

access-hidden = Während der Auszeit sind die Karten verborgen.
access-watching = Du schaust zu und hast keine Karten.
access-standing = { $name }: { $score }.
access-nothing-yet = Noch ist nichts passiert.
access-read-out = Vorlesen
access-read = Lies:
access-hand = Hand
access-pile = Stapel
access-scores = Stand
access-read-hand = Hand vorlesen
access-read-pile = Stapel vorlesen
access-read-scores = Stand vorlesen

access-keys = Tasten
access-keys-off = Buchstaben- und Zifferntasten sind in den Einstellungen ausgeschaltet.
access-keys-reader = Fängt dein Screenreader diese Tasten ab, nutze seinen Fokusmodus oder die Knöpfe bei „Lies“ in der Leiste.
access-key-tab = Tab
access-key-enter = Enter
access-key-escape = Esc
access-do-step = Mögliche Züge durchgehen
access-do-tab = Zu jedem Element springen
access-do-choose = Auswählen (auch mit Leertaste)
access-do-hand = Deine Hand vorlesen
access-do-pile = Den Stapel vorlesen
access-do-scores = Den Stand vorlesen
access-do-last = Den letzten Zug vorlesen
access-do-mute = Ton aus- oder einschalten
access-do-list = Diese Liste zeigen
access-do-close = Fenster schließen
