refusal-game-over = انتهت المباراة.
refusal-not-your-turn = ليس دورك.
refusal-no-game = لا توجد مباراة جارية.
refusal-no-move = لا حركة لك الآن.
refusal-not-yet = ليس بعد: انتظر الإشارة.
refusal-moved-on = فات الوقت: تغيّر وضع اللعب.
refusal-already-moved = فات الوقت: لقد لعبت حركتك.
refusal-outraced =
    { WHO($name) ->
        [you] فات الوقت: حركتك الأخرى كانت أسرع.
       *[other] فات الوقت: حركة { $name } كانت أسرع.
    }
refusal-game-ended = فات الوقت: انتهت المباراة.
refusal-on-a-break =
    { WHO($name) ->
        [you] فات الوقت: بدأت استراحة بطلب منك.
       *[other] فات الوقت: بدأت استراحة بطلب من { $name }.
    }
refusal-race-waiting = فات الوقت: انتظر حتى يعود السباق.
refusal-another-choice = سبقك اختيار آخر.
refusal-too-many-moves = حركات كثيرة دفعة واحدة. تمهّل.
refusal-no-daily-hints = توزيعة اليوم تُلعب بلا تلميحات.
refusal-no-hints = لم يسمح المضيف بالتلميحات على هذه الطاولة.
refusal-no-daily-take-backs = توزيعة اليوم تُلعب بلا تراجع.
refusal-not-alone = لا يتراجع عن حركته إلا من يلعب وحده مع الروبوتات.
refusal-nothing-to-take-back = لا حركة لك تتراجع عنها.

refusal-no-such-table = لا توجد طاولة بهذا الرمز.
refusal-not-on-this-device = لا توجد على هذا الجهاز طاولة بهذا الرمز. طاولة أصدقائك على خادمهم، فافتح الرابط الذي أرسلوه إليك.
refusal-locked = أقفل المضيف هذه الطاولة.
refusal-full = كل مقاعد هذه الطاولة مشغولة.
refusal-seen-other-cards = لقد رأيت أوراق مقعد آخر في هذه التوزيعة. انتظر التوزيعة التالية.
refusal-already-dealt = سبق توزيع أوراق هذه المباراة.
refusal-already-started = لقد بدأت المباراة.
refusal-not-host = هذا متاح للمضيف وحده.
refusal-not-owner = أنت مضيف مؤقت فقط.
refusal-not-seated = أنت تشاهد: خذ مقعدًا لتلعب.
refusal-order-is-fixed = لا يمكن تغيير ترتيب المقاعد أثناء المباراة.
refusal-rules-are-fixed = لا يمكن تغيير اللعبة وقواعدها أثناء المباراة.
refusal-seats-are-fixed = لا يمكن تغيير عدد المقاعد أثناء المباراة.
refusal-race-not-slow = لعبة { $game } سباق، فلا يمكن لعبها على مدى أيام.
refusal-no-daily = لا توجد «توزيعة اليوم» في { $game }.
refusal-no-such-seat = لا يوجد مقعد رقمه { $seat }.
refusal-seat-taken =
    { WHO($name) ->
        [you] هذا مقعدك.
       *[other] هذا مقعد { $name }.
    }
refusal-seat-empty = لا أحد يجلس في المقعد { $seat }.
refusal-own-seat = هذا مقعدك أنت: غادر الطاولة بدلًا من ذلك.
refusal-most-seats =
    { $count ->
        [zero] لا تتسع الطاولة لأكثر من { $count } مقعد.
        [one] لا تتسع الطاولة لأكثر من مقعد واحد.
        [two] لا تتسع الطاولة لأكثر من مقعدين.
        [few] لا تتسع الطاولة لأكثر من { $count } مقاعد.
        [many] لا تتسع الطاولة لأكثر من { $count } مقعدًا.
       *[other] لا تتسع الطاولة لأكثر من { $count } مقعد.
    }
refusal-fewest-seats =
    { $count ->
        [zero] تحتاج الطاولة إلى { $count } مقعد على الأقل.
        [one] تحتاج الطاولة إلى مقعد واحد على الأقل.
        [two] تحتاج الطاولة إلى مقعدين على الأقل.
        [few] تحتاج الطاولة إلى { $count } مقاعد على الأقل.
        [many] تحتاج الطاولة إلى { $count } مقعدًا على الأقل.
       *[other] تحتاج الطاولة إلى { $count } مقعد على الأقل.
    }
refusal-seat-free = ما زال هناك مقعد فارغ: انتظر لاعبًا أو أضف روبوتًا.
refusal-take-over-later = لا يمكنك تولي الاستضافة إلا بعد أن تنتظر الطاولة شخصًا آخر دقيقة كاملة.
refusal-remove-host-later = لا يمكنك إخراج المضيف إلا بعد أن تنتظره المباراة دقيقة كاملة.
refusal-slow-host-later = لا يمكن ذلك إلا بعد أن تنتظر الطاولة شخصًا آخر يومين.
refusal-seats-changed = تغيّرت المقاعد للتو، فلم يُنفَّذ ذلك. يُرجى النظر مجددًا.
refusal-none-finished = لم تكتمل أي مباراة على هذه الطاولة.
refusal-not-finished = لم تكتمل المباراة { $number } على هذه الطاولة.
refusal-table-worn-out = بلغت هذه الطاولة أقصى حد للعب. افتح طاولة جديدة.
refusal-long-name =
    { $count ->
        [zero] يجب ألا يزيد الاسم على { $count } حرف.
        [one] يجب ألا يزيد الاسم على حرف واحد.
        [two] يجب ألا يزيد الاسم على حرفين.
        [few] يجب ألا يزيد الاسم على { $count } أحرف.
        [many] يجب ألا يزيد الاسم على { $count } حرفًا.
       *[other] يجب ألا يزيد الاسم على { $count } حرف.
    }
refusal-control-characters = لا يجوز أن يحتوي الاسم على رموز تحكم.
refusal-no-name = اكتب اسمًا أولًا.
refusal-react-later = انتظر قليلًا قبل إرسال تفاعل آخر.
refusal-too-many-changes = تغييرات كثيرة دفعة واحدة. تمهّل.
refusal-push-service = لا يرسل هذا الخادم إشعارات عبر الخدمة التي يستخدمها متصفحك.

refusal-seat-moved = هذا المقعد مفتوح الآن في مكان آخر.
refusal-other-tab = هذه الطاولة مفتوحة الآن في علامة تبويب أخرى.
refusal-wrong-token = لا مقعد لهذا المفتاح السري على هذه الطاولة.
refusal-too-many-watching = عدد مشاهدي هذه الطاولة كبير جدًا.
refusal-removed = أخرجك المضيف من هذه الطاولة.
refusal-too-many-messages = الرسائل أكثر من اللازم بكثير.

refusal-stopping = يجري إيقاف الخادم.
refusal-table-moved = انتقلت هذه الطاولة إلى خادم آخر.
refusal-database-lost = فقد هذا الخادم الاتصال بقاعدة بياناته.
refusal-table-stopped = توقفت هذه الطاولة بسبب عطل. حركاتها محفوظة.
refusal-needs-upgrade = تحتاج هذه الطاولة إلى إصدار أحدث من Boomtable. يلزم تحديث Boomtable لفتحها. حركاتها محفوظة.
refusal-not-saved = لا يستطيع الخادم الحفظ الآن، فلم يُنفَّذ طلبك. حاول مجددًا.
refusal-maybe-saved = فقد الخادم الاتصال بقاعدة بياناته أثناء الحفظ. ربما نُفِّذ طلبك وربما لا.
refusal-no-free-table = كل طاولات هذا الخادم مشغولة. حاول لاحقًا.
refusal-too-many-new-tables = طاولات جديدة كثيرة جدًا. انتظر دقيقة ثم حاول مجددًا.
refusal-too-many-retries = أُعيدت من شبكتك مباريات طويلة كثيرة جدًا. حاول لاحقًا.
refusal-too-many-reviews = يجري تحليل مباريات كثيرة جدًا. حاول بعد قليل.
refusal-server-full = هذا الخادم ممتلئ. حاول لاحقًا.
refusal-too-many-open = الطاولات المفتوحة من شبكتك كثيرة جدًا.
refusal-too-many-guesses = رموز خاطئة كثيرة جدًا. انتظر دقيقة ثم حاول مجددًا.
refusal-too-busy = الخادم مشغول جدًا بالتفكير. حاول بعد قليل.
refusal-not-finished-thinking = لم يستطع الخادم إكمال ذلك. حاول مجددًا.
refusal-cut-short = لم يصل الطلب كاملًا.
refusal-other-site = الطلبات من صفحات موقع آخر غير مسموحة.
refusal-no-websockets = أمام هذا الخادم وكيل (بروكسي) لا يمرّر اتصالات WebSocket.

refusal-fault = حدث عطل في Boomtable. مبارياتك محفوظة. حاول مجددًا.
refusal-storage-full = ذاكرة هذا الجهاز ممتلئة، فلم يُنفَّذ طلبك. أفرغ بعض المساحة ثم حاول مجددًا.
refusal-storage-newer = حُفظت مبارياتك بإصدار أحدث من Boomtable. أعد تحميل الصفحة لتحصل عليه.
refusal-storage-blocked = هذا المتصفح يمنع Boomtable من حفظ المباريات، فلم يُنفَّذ طلبك. اسمح للموقع بتخزين البيانات، أو اخرج من التصفح الخاص.
refusal-storage-failed = ذاكرة هذا المتصفح لا تستجيب. أعد تحميل الصفحة. إن لم ينفع ذلك، فتأكد من السماح للموقع بتخزين البيانات.
refusal-damaged-here = الحركات المحفوظة لهذه الطاولة تالفة، فلا يمكن فتحها. مبارياتك الأخرى لم تتأثر.
refusal-device-gave-up = لم يستطع هذا الجهاز إكمال التفكير. حاول مجددًا.

refusal-did-you-mean = هل تقصد { $choice }؟
refusal-choose = اختر { EITHER($choices) }.
refusal-no-such-game = لا توجد لعبة باسم { $value }. { $advice }
refusal-players = عدد اللاعبين في { $game } من { $low } إلى { $high }، وليس { $value }.
refusal-no-such-rule = ليس لهذه اللعبة قاعدة بيت باسم { $value }. { $advice }
refusal-rule-number = يجب أن تكون قاعدة البيت { $rule } عددًا صحيحًا من { $low } إلى { $high }، وليس { $value }.
refusal-rule-choice = لا يمكن أن تكون قيمة قاعدة البيت { $rule } هي { $value }. { $advice }
refusal-no-such-card = لا توجد ورقة باسم { $value }. { $advice }
refusal-card-copies = لا يمكن أن يكون عدد نسخ الورقة { $card } في المجموعة { $value }.

record-damaged = هذا الملف تالف. { $cause }
record-foreign = هذا ليس ملف مباراة من Boomtable. { $cause }
record-fault-at = { $cause } الخلل في الحدث { $event }.
record-too-big = حجمه يزيد على { $megabytes } ميغابايت، ولا توجد مباراة بهذا الحجم.
record-too-big-for-server = هذا ليس ملف مباراة من Boomtable، أو أنه أكبر مما يقبله هذا الخادم. الحد الأقصى { $megabytes } ميغابايت.
record-empty = إنه فارغ.
record-not-json = تعذّرت قراءته بصيغة JSON عند السطر { $line }، العمود { $column }.
record-not-text = إنه ليس نصًا بترميز UTF-8 أو UTF-16.
record-too-deep = بيانات JSON فيه متداخلة أكثر من اللازم، أو فيها عدد طويل جدًا.
record-not-an-object = ملف المباراة كائن JSON فيه format وgame وplayers وevents.
record-history = هذا سجل كامل، لا مباراة واحدة. افتح «السجل» في التطبيق واختر «استيراد سجل».
record-later-format = الملف بالصيغة { $found }، وهذا الإصدار من Boomtable يقرأ حتى الصيغة { $known }. حدّثه لتفتح الملف.
record-too-far = هذا الموضع من المباراة أبعد مما تسمح به الطاولات هنا. جرّب حركة قبله.
