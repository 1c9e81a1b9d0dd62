ui-page-title = { $title } · Boomtable

ui-copied = Copiado. Pégalo en un mensaje.
ui-copy-words-by-hand = Copia a mano el texto seleccionado.
ui-copy = Copiar

ui-link-copied = Enlace copiado.
ui-copy-link-by-hand = Copia a mano el enlace seleccionado.

ui-not-a-number = { $label }: debe ser un número, así que no se cambió.
ui-less = { $label }: menos
ui-more = { $label }: más
