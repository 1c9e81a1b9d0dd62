ui-page-title = { $title } · Boomtable

ui-copied = Copié. Colle-le dans un message.
ui-copy-words-by-hand = Copie toi-même le texte sélectionné.
ui-copy = Copier

ui-link-copied = Lien copié.
ui-copy-link-by-hand = Copie toi-même le lien sélectionné.

ui-not-a-number = Pour « { $label } », il faut un nombre : rien n’a été modifié.
ui-less = { $label } : moins
ui-more = { $label } : plus
