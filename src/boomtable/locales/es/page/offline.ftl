offline-downloading = Guardando para jugar sin conexión
offline-failed = Aún no se puede jugar sin conexión.
offline-no-room = Falta espacio para jugar sin conexión.
offline-ready = Listo para jugar sin conexión
offline-install = Instalar
offline-install-title = Instalar Boomtable
offline-install-how = Toca el botón Compartir de tu navegador y elige “Añadir a pantalla de inicio” o “Agregar a inicio”.
offline-install-then = Ábrelo una vez desde ahí mientras tengas conexión. Guarda sus propias partidas, aparte de estas.
