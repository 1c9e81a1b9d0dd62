language-name = 简体中文
language-short = 中
language-direction = ltr
language-checked = no
