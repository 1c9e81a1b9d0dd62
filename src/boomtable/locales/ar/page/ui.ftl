ui-page-title = { $title } · Boomtable

ui-copied = تم النسخ. الصقه في رسالة.
ui-copy-words-by-hand = انسخ النص المحدد بنفسك.
ui-copy = انسخ

ui-link-copied = تم نسخ الرابط.
ui-copy-link-by-hand = انسخ الرابط المحدد بنفسك.

ui-not-a-number = يجب أن تكون قيمة «{ $label }» عددًا، لذلك لم تتغير.
ui-less = { $label }: أقل
ui-more = { $label }: أكثر
