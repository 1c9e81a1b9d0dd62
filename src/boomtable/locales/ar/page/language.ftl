language-name = العربية
language-short = ع
language-direction = rtl
language-checked = no
