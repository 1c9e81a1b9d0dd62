refusal-no-such-person = Este servidor todavía no conoce este dispositivo.
refusal-device-removed = Este dispositivo se ha quitado. Vuelve a vincularlo desde otro de tus dispositivos.
refusal-bad-link = Ese código es incorrecto, ya se usó o caducó. Crea otro en tu otro dispositivo.
refusal-already-linked = Este dispositivo ya está vinculado a otros. Quítalo primero de su lista.
refusal-too-many-devices = Tienes demasiados dispositivos. Quita uno primero.
refusal-no-such-device = Ese dispositivo no es tuyo.
refusal-last-device = Este es tu único dispositivo, así que no se puede quitar.
refusal-too-many-seats = Tienes asiento en demasiadas mesas. Vuelve a intentarlo cuando caduquen algunas.
refusal-try-later = Ha habido demasiadas peticiones así desde aquí. Vuelve a intentarlo en una hora.
refusal-people-need-upgrade = Esto necesita una versión más nueva de Boomtable en el servidor. No se ha perdido nada.

refusal-seat-let-in = { $name } dejó entrar a otro dispositivo en tu asiento, y puede ver tus cartas. Si no fuiste tú, recupera tu asiento.
refusal-seat-taken-back = Un dispositivo que tenía antes este asiento lo ha recuperado, y puede ver sus cartas.
refusal-place-taken = { $name } dejó entrar a otro dispositivo en tu lugar de esta familia. Si no fuiste tú, recupera tu lugar.
refusal-seat-held = Ese asiento está en otro dispositivo. Pídelo, y alguien de la mesa podrá dejarte entrar.
refusal-no-such-claim = Esa petición ya tiene respuesta.
refusal-not-yours-to-answer = Esa petición la tiene que responder otra persona.
refusal-already-a-member = Ya tienes un lugar en esta familia.

refusal-no-such-family = Eso no abre ninguna familia. Puede que el enlace haya cambiado, así que pide uno nuevo.
refusal-not-a-member = Ya no estás en esta familia.
refusal-no-such-member = No se puede hacer eso para ese miembro. Puede que haya dejado la familia.
refusal-not-keeper = Solo puede hacerlo alguien responsable de la familia.
refusal-last-keeper = Una familia necesita a alguien responsable. Nombra primero a otra persona.
refusal-family-full = En esta familia no cabe ningún miembro más.
refusal-too-many-families = Estás en demasiadas familias. Sal de una primero.
refusal-too-many-open-tables = Esta familia tiene demasiadas mesas abiertas. Cierra una primero.
refusal-history-full = Este historial ha llegado al límite del servidor. Todo lo que contiene se conserva.
refusal-record-not-kept = La familia no tiene las jugadas de esa partida.

refusal-bad-note = Una nota es texto sencillo, de { $count } letras como máximo.
refusal-note-not-slow = Una nota solo puede acompañar a una jugada de una partida lenta.
refusal-bad-call-link = Pega solo el enlace de la llamada. Debe empezar por https:// y no ser demasiado largo.
