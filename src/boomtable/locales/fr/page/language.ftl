language-name = Français
language-short = FR
language-direction = ltr
language-checked = no
