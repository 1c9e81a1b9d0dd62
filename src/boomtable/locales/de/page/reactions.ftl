reactions-sheet = Sag’s dem Tisch
reactions-group = Reaktionen
reactions-sent = { $name }: { $reaction }

reactions-wow = Wow!
reactions-ha = Haha!
reactions-oops = Hoppla!
reactions-well-played = Gut gespielt
reactions-thanks = Danke
reactions-good-game = Schöne Partie
