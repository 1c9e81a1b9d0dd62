ui-page-title = { $title } · Boomtable

ui-copied = Copiado. Cole em uma mensagem.
ui-copy-words-by-hand = Copie manualmente o texto selecionado.
ui-copy = Copiar

ui-link-copied = Link copiado.
ui-copy-link-by-hand = Copie manualmente o link selecionado.

ui-not-a-number = O campo “{ $label }” só aceita números, então não foi alterado.
ui-less = { $label }: diminuir
ui-more = { $label }: aumentar
