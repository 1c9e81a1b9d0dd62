### About this language. Describe yours, and do not translate these.

# Its own name for itself.
language-name = English
# For a button with room for three letters.
language-short = EN
# "ltr" or "rtl".
language-direction = ltr
# "yes" once a native speaker has checked the whole translation, and until then "no".
language-checked = yes
