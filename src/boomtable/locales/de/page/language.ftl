language-name = Deutsch
language-short = DE
language-direction = ltr
language-checked = no
