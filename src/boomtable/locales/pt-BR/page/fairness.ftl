fairness-checking = Conferindo o embaralhamento…
fairness-fair = Embaralhamento conferido pelo seu navegador
fairness-unsalted = Embaralhamento conferido, mas sem a sua aleatoriedade
fairness-unseen = Embaralhamento conferido, mas este navegador não viu o hash antes da distribuição
fairness-unsure = Este navegador não sabe dizer se a distribuição foi justa
fairness-failed = O embaralhamento NÃO CONFERE.
fairness-retried = Nada a conferir: estas cartas vieram de um registro
fairness-unfetched = Embaralhamento não conferido: não foi possível baixar o registro

fairness-no-seed = O registro não tem uma semente legível.
fairness-unknown-method = Esta página não conhece o método de embaralhamento do registro.
fairness-wrong-hash = A semente não corresponde ao hash.
fairness-wrong-seed = A semente não é a que foi prometida antes da distribuição.
fairness-no-shuffles = O registro não tem embaralhamentos.
fairness-wrong-shuffle = O embaralhamento { $number } não veio da semente.
fairness-extra-salts = Todos os embaralhamentos vêm da semente prometida, mas mais pessoas acrescentaram aleatoriedade do que este navegador viu. Isso acontece quando alguém se senta enquanto ele está desconectado.

fairness-question = A distribuição foi justa?
fairness-distrust = Não confie nesta distribuição. Salve o registro.
fairness-distrust-and-tell = Não confie nesta distribuição. Salve o registro e avise a mesa.
fairness-cannot-tell = Este navegador não sabe dizer.
fairness-ask-a-friend = A conferência de outra pessoa pode dizer mais.
fairness-dealt-here = <b>Foi este aparelho que deu as cartas,</b> a partir de uma semente aleatória, sem nenhum servidor.
fairness-promise-kept = <b>O servidor cumpriu a promessa.</b> Ele fixou uma semente secreta, e só depois o seu navegador acrescentou a própria aleatoriedade.
fairness-salt-unused = <b>Sua aleatoriedade não foi usada.</b> O servidor manteve a semente que prometeu, mas pode ter escolhido uma a dedo, a menos que a conferência de outra pessoa esteja verde.
fairness-hash-unseen = <b>Este navegador não viu nenhum hash antes da distribuição,</b> então só sabe dizer que o registro é coerente. Quem já estava aqui pode dizer mais.
fairness-redone =
    { $count ->
        [1] Seu navegador refez o embaralhamento e chegou às mesmas cartas.
       *[other] Seu navegador refez os { $count } embaralhamentos e chegou às mesmas cartas.
    }
fairness-devices =
    { $count ->
        [1] Um aparelho acrescentou aleatoriedade. Se um aparelho mostrar a conferência em verde, ninguém escolheu as cartas.
       *[other] { $count } aparelhos acrescentaram aleatoriedade. Se esse mesmo número de aparelhos mostrar a conferência em verde, ninguém escolheu as cartas.
    }
fairness-only-yours = Não entrou nenhuma outra aleatoriedade, então ninguém escolheu as cartas.
fairness-from-record = Esta partida foi retomada do meio de um registro, então nenhuma semente foi prometida para ela. A revanche é conferida normalmente.
fairness-awaiting-record = Nada é conferido até o registro da partida chegar.
fairness-holder-can-look = <b>As cartas ficam guardadas neste aparelho,</b> então quem estiver com ele pode dar um jeito de vê-las.
fairness-owner-can-look = <b>Quem cuida do servidor ainda pode espiar</b> as cartas. Nenhuma conferência descarta isso.
fairness-verify = Para conferir sem esta página, salve o registro e execute:
fairness-verify-server = Esta página também vem desse servidor. Para conferir sem ela, salve o registro e execute:
fairness-hash = Hash do embaralhamento desta partida:
fairness-hash-seen = Hash do embaralhamento desta partida, visto antes da distribuição:
fairness-hash-now = Hash do embaralhamento desta partida, como o servidor informa agora:
