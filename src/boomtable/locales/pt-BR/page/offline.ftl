offline-downloading = Salvando para jogar offline
offline-failed = Ainda não dá para jogar offline.
offline-no-room = Sem espaço para jogar offline.
offline-ready = Já dá para jogar offline
offline-install = Instalar
offline-install-title = Instalar o Boomtable
offline-install-how = Toque no botão Compartilhar do navegador e escolha Adicionar à Tela de Início.
offline-install-then = Abra por lá uma vez, com internet. O app guarda as próprias partidas, separadas destas.
