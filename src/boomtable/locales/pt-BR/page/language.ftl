language-name = Português (Brasil)
language-short = PT
language-direction = ltr
language-checked = no
