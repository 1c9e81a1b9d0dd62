join-title = انضم إلى { $code }
join-ready = طاولتك جاهزة
join-then-invite = اجلس، ثم ادعُ أصدقاءك.
join-host = انضم إلى { $name }
join-table = انضم إلى الطاولة
join-game-with = لعبة { $game } مع { $names }
join-take-over = المباراة جارية، وستأخذ أوراق أحد الروبوتات.
join-sit-down = اجلس
join-locked = أقفل المضيف هذه الطاولة. إن فتحها، يمكنك الدخول من هذه الصفحة.
join-under-way = المباراة جارية. شاهدها، واطلب من المضيف أن يتيح لك مقعد روبوت.
join-full = كل المقاعد مشغولة، لكن يمكنك المشاهدة.
join-watch = شاهد فقط

join-left = لقد غادرت هذه الطاولة
join-deal-anew = ابدأ مباراة جديدة من الصفحة الرئيسية.

join-stopped = توقفت الطاولة. نحاول مجددًا…
join-reconnecting = انقطع الاتصال. نعيد الاتصال…

join-offer = مقعد لك
join-offer-heading = هناك مقعد لك!
join-offer-cards = العب مكان { $name }، بالأوراق والنقاط نفسها.
join-offer-take = خذ المقعد
join-offer-decline = تابع المشاهدة

join-call-your-turn = دورك!
join-call-new-game = مباراة جديدة!
join-call = طاولتك
join-call-begun = بدأت مباراة { $game } جديدة!
join-call-waiting = الطاولة في انتظارك.
join-call-go = انضم إلى المباراة

join-broken-link = هذا الرابط الخاص لا يفتح أي مقعد هنا. ربما كان ناقصًا أو قديمًا.
join-only-two-race = لا يتسابق على جهاز واحد إلا اثنان، فستلعب الروبوتات في مقاعده الأخرى.
join-gone-from-device =
    { WHO($name) ->
        [you] لم يعد مقعدك على هذا الجهاز.
       *[other] لم يعد مقعد { $name } على هذا الجهاز.
    }
join-one-gone = غادر أحد اللاعبين هذا الجهاز.
join-no-seat = لم يعد لك مقعد هنا.
join-moved = انتقل مقعدك
join-play-here = العب هنا
join-switch = تبديل المقعد؟
join-switch-warning = لهذا الجهاز مقعد هنا. إن فتح الرابط مقعدًا آخر، فستخسر هذا المقعد.
join-switch-yes = استعمال الرابط
join-switch-no = البقاء في مقعدي

join-unsaved = مقعدك غير محفوظ
join-unsaved-game = التخزين في هذا المتصفح ممتلئ أو محظور. يمكنك اللعب، لكن إن أعدت تحميل الصفحة أو أغلقتها فستضيع المباراة.
join-unsaved-seat = التخزين في هذا المتصفح ممتلئ أو محظور. إن أغلقت هذه الصفحة فسيضيع مقعدك.
join-get-link = احصل على رابط له
join-ok = حسنًا
join-link-to-seat = رابط مقعدك
