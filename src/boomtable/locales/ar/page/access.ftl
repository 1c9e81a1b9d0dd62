access-announcements = التنبيهات
access-your-turn = دورك.
access-turn-of =
    { WHO($name) ->
        [you] دورك.
       *[other] دور { $name }.
    }
access-you-got = حصلت على { CARDS($cards, form: "gen") }.
access-break-over = انتهت الاستراحة.
access-break-called =
    { WHO($name) ->
        [you] استراحة بطلب منك.
       *[other] استراحة بطلب من { $name }.
    }
access-go = هيا!
access-get-ready = استعد.

access-hidden = الأوراق مخفية أثناء الاستراحة.
access-watching = أنت تشاهد، فلا أوراق معك.
access-standing = { $name }: { $score }.
access-nothing-yet = لم يحدث شيء بعد.
access-read-out = القراءة بصوت
access-read = اقرأ:
access-hand = اليد
access-pile = الكومة
access-scores = النتائج
access-read-hand = اقرأ اليد
access-read-pile = اقرأ الكومة
access-read-scores = اقرأ النتائج

access-keys = المفاتيح
access-keys-off = مفاتيح الحروف والأرقام متوقفة في الإعدادات.
access-keys-reader = إن كان قارئ الشاشة يحجز هذه المفاتيح لنفسه، فاستعمل وضع التركيز فيه، أو أزرار «اقرأ» في الشريط.
access-key-tab = Tab
access-key-enter = Enter
access-key-escape = Esc
access-do-step = التنقل بين ما يمكنك استعماله
access-do-tab = الانتقال إلى أي عنصر
access-do-choose = الاختيار (وكذلك مفتاح المسافة)
access-do-hand = قراءة أوراق يدك
access-do-pile = قراءة الكومة
access-do-scores = قراءة النتائج
access-do-last = قراءة آخر حركة
access-do-mute = كتم الصوت أو تشغيله
access-do-list = عرض هذه القائمة
access-do-close = إغلاق النافذة
