reactions-sheet = Diga para a mesa
reactions-group = Reações
reactions-sent = { $name }: { $reaction }

reactions-wow = Uau!
reactions-ha = Haha!
reactions-oops = Ops!
reactions-well-played = Mandou bem
reactions-thanks = Valeu
reactions-good-game = Bom jogo
