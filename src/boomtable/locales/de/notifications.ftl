notification-title = { $game } mit { $names }
notification-turn = Du bist dran!
notification-end = Das Spiel ist vorbei. Schau nach, wer gewonnen hat!
notification-expiring = Dieser Tisch läuft bald ab, wenn niemand spielt.
notification-asked = { $name } lädt dich zu { $game } ein.
