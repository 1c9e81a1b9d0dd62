fairness-checking = Comprobando el reparto…
fairness-fair = Reparto comprobado por tu navegador
fairness-unsalted = Reparto comprobado, pero sin tu aporte de azar
fairness-unseen = Reparto comprobado, pero este navegador no vio el hash antes de que se repartiera
fairness-unsure = Este navegador no puede saber si el reparto fue limpio
fairness-failed = El reparto NO pasó la comprobación.
fairness-retried = Nada que comprobar: este reparto viene de un registro
fairness-unfetched = Reparto sin comprobar: no se pudo obtener el registro

fairness-no-seed = El registro no tiene una semilla legible.
fairness-unknown-method = Esta página no conoce el método de mezcla del registro.
fairness-wrong-hash = La semilla no coincide con su hash.
fairness-wrong-seed = La semilla no es la que se prometió antes del reparto.
fairness-no-shuffles = El registro no tiene ninguna mezcla.
fairness-wrong-shuffle = La mezcla { $number } no salió de la semilla.
fairness-extra-salts = Todas las mezclas salen de la semilla prometida, pero aportaron azar más jugadores de los que vio este navegador. Pasa cuando alguien se sienta mientras el navegador está desconectado.

fairness-question = ¿Fue un reparto limpio?
fairness-distrust = No confíes en este reparto. Guarda el registro.
fairness-distrust-and-tell = No confíes en este reparto. Guarda el registro y avisa a la mesa.
fairness-cannot-tell = Este navegador no puede saberlo.
fairness-ask-a-friend = La comprobación de otra persona quizá diga más.
fairness-dealt-here = <b>Este mismo dispositivo repartió las cartas,</b> con una semilla al azar y sin que interviniera ningún servidor.
fairness-promise-kept = <b>El servidor cumplió su promesa.</b> Fijó una semilla secreta, y solo después tu navegador aportó su propio azar.
fairness-salt-unused = <b>No se usó tu aporte de azar.</b> El servidor mantuvo la semilla prometida, pero pudo elegir una a su gusto, salvo que a otra persona le salga la marca verde.
fairness-hash-unseen = <b>Este navegador no vio ningún hash antes del reparto,</b> así que solo sabe que el registro es coherente. Alguien que estuviera aquí podrá decirte más.
fairness-redone =
    { $count ->
        [1] Tu navegador repitió la mezcla y obtuvo las mismas cartas.
       *[other] Tu navegador repitió las { $count } mezclas y obtuvo las mismas cartas.
    }
fairness-devices =
    { $count ->
        [1] Un dispositivo aportó azar. Si muestra la marca verde, nadie eligió el reparto.
       *[other] { $count } dispositivos aportaron azar. Si otros tantos muestran la marca verde, nadie eligió el reparto.
    }
fairness-only-yours = No hubo más aportes de azar, así que nadie eligió el reparto.
fairness-from-record = Esta partida se reintentó desde la mitad de un registro, así que no se prometió ninguna semilla para su reparto. La revancha se comprueba como siempre.
fairness-awaiting-record = No se comprobará nada hasta que llegue el registro de la partida.
fairness-holder-can-look = <b>Las cartas se guardan en este dispositivo,</b> así que quien lo tenga podría llegar a verlas.
fairness-owner-can-look = <b>Quien administra el servidor aún podría mirar</b> las cartas. Ninguna comprobación puede descartarlo.
fairness-verify = Para comprobarlo sin esta página, guarda el registro y ejecuta:
fairness-verify-server = Esta página también viene de ese servidor. Para comprobarlo sin ella, guarda el registro y ejecuta:
fairness-hash = Hash de las mezclas de esta partida:
fairness-hash-seen = Hash de las mezclas de esta partida, visto antes del reparto:
fairness-hash-now = Hash de las mezclas de esta partida, según lo da ahora el servidor:
