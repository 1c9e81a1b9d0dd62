ui-page-title = { $title } · Boomtable

ui-copied = Kopiert. Füge es in eine Nachricht ein.
ui-copy-words-by-hand = Kopiere den markierten Text selbst.
ui-copy = Kopieren

ui-link-copied = Link kopiert.
ui-copy-link-by-hand = Kopiere den markierten Link selbst.

ui-not-a-number = „{ $label }“ braucht eine Zahl und wurde nicht geändert.
ui-less = { $label }: weniger
ui-more = { $label }: mehr
