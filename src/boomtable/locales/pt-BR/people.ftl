refusal-no-such-person = Este servidor ainda não conhece este aparelho.
refusal-device-removed = Este aparelho foi removido. Vincule-o de novo a partir de outro aparelho seu.
refusal-bad-link = Esse código está errado, já foi usado ou venceu. Crie outro no seu outro aparelho.
refusal-already-linked = Este aparelho já está vinculado a outros. Remova-o primeiro da lista deles.
refusal-too-many-devices = Você tem aparelhos demais. Remova um primeiro.
refusal-no-such-device = Esse aparelho não é um dos seus.
refusal-last-device = Este é o seu único aparelho, então não dá para removê-lo.
refusal-too-many-seats = Você tem lugar em mesas demais. Tente de novo quando algumas expirarem.
refusal-try-later = Houve pedidos demais desse tipo vindos daqui. Tente de novo em uma hora.
refusal-people-need-upgrade = Isso precisa de um Boomtable mais novo no servidor. Nada foi perdido.

refusal-seat-let-in = { $name } deixou outro aparelho entrar no seu lugar, e ele vê as suas cartas. Se não foi você, retome o seu lugar.
refusal-seat-taken-back = Um aparelho que tinha este lugar antes o retomou, e vê as cartas dele.
refusal-place-taken = { $name } deixou outro aparelho entrar no seu lugar nesta família. Se não foi você, retome o seu lugar.
refusal-seat-held = Esse lugar está em outro aparelho. Peça o lugar, e alguém da mesa pode deixar você entrar.
refusal-no-such-claim = Esse pedido já foi respondido.
refusal-not-yours-to-answer = Outra pessoa precisa responder a esse pedido.
refusal-already-a-member = Você já tem um lugar nesta família.

refusal-no-such-family = Isso não abre nenhuma família. O link pode ter mudado, então peça um novo.
refusal-not-a-member = Você não está mais nesta família.
refusal-no-such-member = Não dá para fazer isso para esse membro. Talvez essa pessoa tenha saído da família.
refusal-not-keeper = Só quem é responsável pela família pode fazer isso.
refusal-last-keeper = A família precisa de alguém responsável. Escolha outra pessoa primeiro.
refusal-family-full = Esta família não tem espaço para mais um membro.
refusal-too-many-families = Você está em famílias demais. Saia de uma primeiro.
refusal-too-many-open-tables = Esta família tem mesas abertas demais. Feche uma primeiro.
refusal-history-full = Este histórico chegou ao limite do servidor. Tudo o que está nele continua guardado.
refusal-record-not-kept = A família não tem as jogadas dessa partida.

refusal-bad-note = Um recado é texto simples, com no máximo { $count } letras.
refusal-note-not-slow = Um recado só acompanha uma jogada de partida lenta.
refusal-bad-call-link = Cole só o link da chamada. Ele precisa começar com https:// e não pode ser longo demais.
