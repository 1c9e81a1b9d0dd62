frame-tab = { $game } · Boomtable
frame-tab-your-turn = دورك! · { $game } · Boomtable
frame-your-turn = دورك!
frame-watching = مشاهدة
frame-take-back = تراجع
frame-break = استراحة
frame-result = النتيجة
frame-seconds-left = ث متبقية
frame-hurry = أسرع!
frame-out-of-time = انتهى الوقت. { $move }

frame-menu = القائمة
frame-mute = كتم الصوت
frame-rules = القواعد
frame-take-a-break = خذ استراحة
frame-send-reaction = أرسل تفاعلًا
frame-last-move = ما حدث. آخر حركة:
frame-table = طاولة { $game }
frame-your-time = وقتك
frame-time-nearly-up = يكاد وقتك ينتهي.
frame-stalled = الطاولة تنتظر
frame-keep-waiting = تابع الانتظار
frame-oldest-first = الأقدم أولًا
frame-newest-first = الأحدث أولًا

frame-on-a-break = استراحة
frame-break-by =
    { WHO($name) ->
        [you] بطلب منك.
       *[other] بطلب من { $name }.
    }
frame-break-stopped = توقفت الروبوتات والمؤقتات.
frame-break-anyone = يمكن لأي لاعب استئناف المباراة.
frame-break-waits = ستبقى مباراتك في انتظارك.
frame-play-on = تابع اللعب

frame-history = ما حدث
frame-history-missed = أثناء غيابك
frame-last-ending = كيف انتهت المباراة السابقة
frame-history-empty = لا شيء بعد.
frame-to-the-table = إلى الطاولة

frame-stop-ask = العودة إلى غرفة الانتظار؟
frame-stop-daily = ستخسر محاولتك الوحيدة في توزيعة اليوم.
frame-stop-warning = ستنتهي المباراة للجميع، بلا فائز.
frame-stop-yes = أنهِ المباراة
frame-stop-no = تابع اللعب
frame-standing-in = أنت المضيف مؤقتًا. لتستمر المباراة، يمكنك تغيير توقيتها أدناه، أو إخراج أحد من «اللاعبون»، أو إنهاؤها.
frame-take-back-move = التراجع عن آخر حركة لي
frame-take-a-seat = خذ مقعدًا
frame-players = اللاعبون
frame-home-seated = الرئيسية <slot>مع الاحتفاظ بمقعدي</slot>
frame-end-game = إنهاء المباراة <slot>لتغيير اللعبة أو القواعد أو اللاعبين</slot>
frame-change-game-or-players = تغيير اللعبة أو اللاعبين
frame-leave = مغادرة الطاولة

frame-add-bot = أضف روبوتًا
frame-offer-seat = أتِح المقعد<slot>: { $name }</slot>
frame-withdraw-seat = ألغِ الإتاحة<slot>: { $name }</slot>
frame-offer-locked = لا يمكن لأحد أخذ المقعد والباب مقفل.
frame-offer-open = يمكن لمن يشاهد، أو لمن يدخل الآن، أن يأخذ المقعد.

frame-waiting-for = في انتظار { $names }
frame-tell = أخبِر { $names }
frame-tell-text = حان الدور في { $game } يا { $names }.
frame-not-now = ليس الآن
frame-may-close = يمكنك إغلاق هذه الصفحة.

frame-your-streak = أيامك المتتالية
frame-rematch = مباراة أخرى
frame-change-game = غيّر اللعبة
frame-host-restarts = يمكن للمضيف بدء مباراة أخرى.
frame-have-left = مَن غادر الطاولة: { $names }.
frame-have-joined = مَن انضم إلى الطاولة: { $names }.
frame-are-away = خارج الاتصال: { $names }.
