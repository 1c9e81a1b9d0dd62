language-name = Español
language-short = ES
language-direction = ltr
language-checked = no
