kaboom-mark =
    { $power ->
        [mirror] مرآة
        [reset] تصفير
        [low] نزول
        [skip] تخطٍّ
        [reverse] عكس
        [clear] تفجير
        [in-order] بالترتيب
       *[wild] حرة
    }

kaboom-the-swap = التبديل
kaboom-chanced =
    { WHO($name) ->
        [you] جازفت…
       *[other] { $name }: مجازفة…
    }
kaboom-flipped =
    { WHO($name) ->
        [you] كشفت ورقة…
       *[other] { $name }: كشف ورقة…
    }
kaboom-stand-back = ابتعدوا!
kaboom-game-over = انتهت المباراة
kaboom-go-again = العب مجددًا!
kaboom-another-go = دور إضافي!
kaboom-late-players = ننتظر: { $names }
kaboom-late-count =
    { $count ->
        [zero] ننتظر { $count } لاعب
        [one] ننتظر لاعبًا واحدًا
        [two] ننتظر لاعبين
        [few] ننتظر { $count } لاعبين
        [many] ننتظر { $count } لاعبًا
       *[other] ننتظر { $count } لاعب
    }
kaboom-wild-is = الـ3 الحرة صارت { CARDS($card, form: "acc") }
kaboom-mirrors = { CARDS($mirror, form: "the") } مرآة فوق { CARDS($card, form: "the") }
kaboom-one-more-clears = للتفجير: ورقة { CARDS($card) }
kaboom-two-more-clear = للتفجير: ورقتا { CARDS($card) }
kaboom-to-draw = { $count } للسحب
kaboom-pile-size =
    { $count ->
        [zero] <slot>الكومة</slot> فارغة
        [one] <slot>في الكومة</slot> ورقة واحدة
        [two] <slot>في الكومة</slot> ورقتان
        [few] <slot>في الكومة</slot> { $count } أوراق
        [many] <slot>في الكومة</slot> { $count } ورقة
       *[other] <slot>في الكومة</slot> { $count } ورقة
    }
kaboom-top-of-pile = أعلى الكومة
kaboom-blast = كابووم!
kaboom-clockwise = مع عقارب الساعة
kaboom-reversed = اتجاه معكوس

kaboom-out-in-place = المركز { $place }
kaboom-is-ready = على استعداد
kaboom-is-not-ready = ليس بعد
kaboom-cards-in-hand =
    { $count ->
        [zero] { $count } ورقة في اليد
        [one] ورقة واحدة في اليد
        [two] ورقتان في اليد
        [few] { $count } أوراق في اليد
        [many] { $count } ورقة في اليد
       *[other] { $count } ورقة في اليد
    }
kaboom-skipped = ضاع الدور
kaboom-table-cards =
    { $up ->
        [0] المكشوفة: لا شيء. المقلوبة: { $down }
       *[other] المكشوفة: { $list }. المقلوبة: { $down }
    }

kaboom-your-cards = أوراقك
kaboom-choose-face-up = اختر أوراقك المكشوفة
kaboom-your-turn = دورك
kaboom-playing =
    { WHO($name) ->
        [you] دورك
       *[other] دور { $name }
    }
kaboom-how-to-swap = اضغط ورقة من كل صف للتبديل
kaboom-you-were-skipped = ضاع دورك
kaboom-you-flipped-wild = كشفت الـ3 الحرة
kaboom-now-face-up = والآن أوراقك المكشوفة
kaboom-now-face-down = والآن أوراقك المقلوبة
kaboom-no-cards-left = انتهت أوراقك

kaboom-face-up = مكشوفة
kaboom-for-later = للنهاية
kaboom-in-hand = في اليد
kaboom-to-play-first = للبداية
kaboom-suggest = اقترح
kaboom-best-already = أفضل ثلاث أوراق معك مكشوفة أصلًا.
kaboom-ready = جاهز

kaboom-cards-to-play = أوراق للعب
kaboom-stack =
    { $count ->
        [zero] { $label }، { $count } ورقة
        [one] { $label }، ورقة واحدة
        [two] { $label }، ورقتان
        [few] { $label }، { $count } أوراق
        [many] { $label }، { $count } ورقة
       *[other] { $label }، { $count } ورقة
    }
kaboom-stack-taken =
    { $count ->
        [zero] { $label }، { $taken } من { $count } ورقة
        [one] { $label }، { $taken } من ورقة واحدة
        [two] { $label }، { $taken } من ورقتين
        [few] { $label }، { $taken } من { $count } أوراق
        [many] { $label }، { $taken } من { $count } ورقة
       *[other] { $label }، { $taken } من { $count } ورقة
    }
kaboom-flip-slot = اكشف الورقة المقلوبة { $slot }
kaboom-wild-stands-for = ورقتك الحرة تصير…
kaboom-as-rank = تصير { CARDS($card, form: "acc") }
kaboom-one-fewer = أنقِص ورقة
kaboom-one-more = زِد ورقة
kaboom-misfit = هذه لا تناسب. المطلوب: { kaboom-demand }.
kaboom-first-tap-face-up = اضغط أولًا الورقة المكشوفة التي ستأخذها مع الكومة.
kaboom-chance = جازف
kaboom-chance-spoken = جازف بالورقة العليا من الرزمة

kaboom-play = العب { CARDS($cards, form: "acc") }
kaboom-play-as = العب { CARDS($wilds, form: "acc") } مكان { CARDS($ranks, form: "gen") }
kaboom-pick-up =
    { $count ->
        [zero] خذ { $count } ورقة
        [one] خذ ورقة واحدة
        [two] خذ ورقتين
        [few] خذ { $count } أوراق
        [many] خذ { $count } ورقة
       *[other] خذ { $count } ورقة
    }
kaboom-pick-up-with =
    { $count ->
        [zero] خذ { $count } ورقة مع { CARDS($card, form: "the") }
        [one] خذ ورقة واحدة مع { CARDS($card, form: "the") }
        [two] خذ ورقتين مع { CARDS($card, form: "the") }
        [few] خذ { $count } أوراق مع { CARDS($card, form: "the") }
        [many] خذ { $count } ورقة مع { CARDS($card, form: "the") }
       *[other] خذ { $count } ورقة مع { CARDS($card, form: "the") }
    }
kaboom-choose-card = اختر ورقة
kaboom-choose-rank = اختر قيمة
kaboom-choose-to-take = اختر ورقة تأخذها
kaboom-will-it-fit = هل ستناسب؟
kaboom-all-done = انتهيت!
kaboom-wait = انتظر دورك
kaboom-tap-to-flip = اضغط ورقة لتكشفها
kaboom-takes-four = لا تناسب إلا رباعية
kaboom-does-not-fit = هذه لا تناسب

kaboom-move-chance = جازف بورقة من الرزمة
kaboom-move-pick-up =
    { $count ->
        [zero] خذ الكومة، وفيها { $count } ورقة
        [one] خذ الكومة، وفيها ورقة واحدة
        [two] خذ الكومة، وفيها ورقتان
        [few] خذ الكومة، وفيها { $count } أوراق
        [many] خذ الكومة، وفيها { $count } ورقة
       *[other] خذ الكومة، وفيها { $count } ورقة
    }
kaboom-move-pick-up-with =
    خذ الكومة، وفيها { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، مع { CARDS($card, form: "the") } من الأوراق المكشوفة
kaboom-move-flip =
    { $place ->
        [left] اكشف الورقة المقلوبة اليسرى
        [middle] اكشف الورقة المقلوبة الوسطى
        [right] اكشف الورقة المقلوبة اليمنى
       *[last] اكشف آخر ورقة مقلوبة
    }
kaboom-move-ready = ضع { EACH($cards, form: "the") } في صف المكشوفة

kaboom-tap-card = اضغط { CARDS($card, form: "the") }.
kaboom-tap-another-three = اضغط ورقة 3 أخرى.
kaboom-tap-sign =
    { $count ->
        [zero] اضغط { $sign } { $count } مرة.
        [one] اضغط { $sign } مرة واحدة.
        [two] اضغط { $sign } مرتين.
        [few] اضغط { $sign } { $count } مرات.
        [many] اضغط { $sign } { $count } مرة.
       *[other] اضغط { $sign } { $count } مرة.
    }
kaboom-tap-rank = اضغط الزر الدائري { $rank }.
kaboom-tap-that-card = اضغط تلك الورقة.
kaboom-tap-play = اضغط «العب».
kaboom-tap-chance = اضغط «جازف».
kaboom-tap-pick-up = اضغط «خذ».
kaboom-tap-ready = بدّل حتى تصير هذه في صف «مكشوفة»، ثم اضغط «جاهز».

kaboom-say-hand =
    { COUNT($cards) ->
        [0] في اليد: لا شيء.
       *[other] في اليد: { CARDS($cards, form: "nom") }.
    }
kaboom-say-table =
    { COUNT($up) ->
        [0] على الطاولة: لا أوراق مكشوفة، وعدد المقلوبة { $down }.
       *[other] على الطاولة: المكشوفة { CARDS($up, form: "nom") }، وعدد المقلوبة { $down }.
    }
kaboom-say-demand = المطلوب: { kaboom-demand }.
kaboom-say-pile =
    { $count ->
        [zero] الكومة فارغة.
        [one] في الكومة ورقة واحدة.
        [two] في الكومة ورقتان.
        [few] في الكومة { $count } أوراق.
        [many] في الكومة { $count } ورقة.
       *[other] في الكومة { $count } ورقة.
    }
kaboom-say-run = في أعلاها { CARDS($cards, form: "nom") } على التوالي.
kaboom-say-to-draw = الباقي للسحب { $count }.
kaboom-say-reversed = اتجاه اللعب معكوس.
kaboom-say-out = بلا أوراق
kaboom-say-standing =
    { COUNT($up) ->
        [0] في اليد { $held }؛ لا أوراق مكشوفة، وعدد المقلوبة { $down }
       *[other] في اليد { $held }؛ المكشوفة { CARDS($up, form: "nom") }، وعدد المقلوبة { $down }
    }
kaboom-say-swap = بدّل ما تشاء من الأوراق، ثم اضغط «جاهز».
kaboom-say-name-wild = اختر قيمة للـ3 الحرة: { kaboom-demand }.
kaboom-say-your-turn = دورك: { kaboom-demand }.
kaboom-say-flip = اكشف ورقة.
kaboom-say-pick-up = لا ورقة تناسب، فخذ الكومة.
kaboom-say-pick-up-or-chance = لا ورقة تناسب: خذ الكومة أو جازف.
kaboom-say-choose-face-up = اختر ورقة مكشوفة تأخذها مع الكومة.

kaboom-went-out =
    { WHO($name) ->
        [you] انتهت أوراقك أولًا.
       *[other] انتهت أوراق { $name } أولًا.
    }
kaboom-went-out-and-left =
    انتهت { WHO($name) ->
        [you] أوراقك
       *[other] أوراق { $name }
    } أولًا، وبقيت أوراق { WHO($loser) ->
        [you] معك
       *[other] مع { $loser }
    }.
kaboom-won-in =
    { $count ->
        [zero] فوز في { $count } حركة
        [one] فوز في حركة واحدة
        [two] فوز في حركتين
        [few] فوز في { $count } حركات
        [many] فوز في { $count } حركة
       *[other] فوز في { $count } حركة
    }
kaboom-lost-after =
    { $count ->
        [zero] خسارة بعد { $count } حركة
        [one] خسارة بعد حركة واحدة
        [two] خسارة بعد حركتين
        [few] خسارة بعد { $count } حركات
        [many] خسارة بعد { $count } حركة
       *[other] خسارة بعد { $count } حركة
    }

kaboom-to-draw-reversed = { $count } للسحب، والاتجاه معكوس
kaboom-out = بلا أوراق
kaboom-hand = اليد
kaboom-face-down = مقلوبة
