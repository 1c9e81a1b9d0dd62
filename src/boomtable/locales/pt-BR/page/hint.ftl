hint-button = Dica
hint-no-move = Você não tem jogada a fazer agora.
hint-moved-on = O jogo já andou. Peça de novo.
hint-announced = Dica: { $move }.
hint-aloud = { $move }.
hint-on-screen = Sua dica está na tela.
