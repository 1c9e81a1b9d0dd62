### A plus sign and its number share a placeable, which is isolated, so that the sign stays on the left.

boom-move-resume = أنهِ الوقفة
boom-move-play = العب { CARDS($card, form: "acc") }
boom-move-play-as = العب { CARDS($card, form: "acc") } على أنها { $number }
boom-tap-resume = اضغط «متابعة».
boom-tap-card = اضغط { CARDS($card, form: "the") }.
boom-tap-top = اضغط النصف العلوي من الورقة الحرة.
boom-tap-bottom = اضغط النصف السفلي من الورقة الحرة.
boom-tap-round = اضغط الزر الدائري { $number } بجانب «الحرة تصير».

boom-game-over = انتهت المباراة
boom-get-ready = استعد…
boom-lead = بووم! البداية: { CARDS($card) }
boom-scored-and-lead =
    { $name } { "sign" ->
       *[other] +{ $points }
    }! البداية: { CARDS($card) }
boom-hand-over = انتهت التوزيعة
boom-call-play =
    { $wants ->
        [any] العب أي رقم
       *[these] العب { ANY($cards) }
    }
boom-call-pause =
    { $wants ->
        [any] وقفتك: العب أي رقم
       *[these] وقفتك: العب { ANY($cards) }
    }
boom-call-sheltered =
    { $wants ->
        [any] حماية: العب أي رقم
       *[these] حماية: العب { ANY($cards) }
    }
boom-call-boom =
    { $wants ->
        [any] العب بووم أو أي رقم
       *[these] العب بووم أو { ANY($cards) }
    }
boom-paused-to-play =
    { WHO($name) ->
        [you] وقفتك: الورقة التالية لك
       *[other] وقفة: اللعب الآن عند { $name }
    }
boom-nudge = يمكنك اللعب! اضغط ورقة مضيئة
boom-priority = الأولوية: { $name }
boom-resume = متابعة
boom-pass = تجاوز
boom-passed = تجاوزت
boom-wild-as = الحرة تصير
boom-wild-as-any = العب الورقة الحرة بأي رقم
boom-wild-as-number = الحرة تصير { $number }

boom-wild-band = حرة
boom-blast = بووم!
boom-too-late = تأخرت لحظة
boom-had-priority =
    { WHO($name) ->
        [you] الأولوية كانت لك
       *[other] الأولوية كانت مع { $name }
    }
boom-played-quicker =
    { WHO($name) ->
        [you] ورقتك كانت أسرع
       *[other] ورقة { $name } كانت أسرع
    }
boom-to-draw = <b>{ $count }</b> للسحب
boom-assist = مساعدة
boom-assist-help = إضاءة الأوراق التي يمكن لعبها

boom-your-hand = يدك
boom-side =
    { WHO($name) ->
        [you] جهتك
       *[other] جهة { $name }
    }
boom-slot = الخانة { $slot }: { $holds }
boom-slot-playable = الخانة { $slot }: { $holds }، يمكن لعبها
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] حرة صعودًا
               *[other] حرة صعودًا إلى { $number }
            }
       *[down]
            { $number ->
                [0] حرة نزولًا
               *[other] حرة نزولًا إلى { $number }
            }
    }
boom-pile-size = أوراق الكومة: { $count }
boom-count-is = العدّاد { $count }
boom-no-count-yet = لم يبدأ العدّاد بعد
boom-starting-in = نبدأ بعد { $seconds }
boom-say-no-count = لا رقم على العدّاد.
boom-say-count = العدّاد { $count }.
boom-say-count-sheltered = العدّاد { $count }، وهو محمي.
boom-say-paused =
    { WHO($name) ->
        [you] وقفة منك.
       *[other] وقفة من { $name }.
    }
boom-say-takes = يناسبه { ANY($cards) }.
boom-say-hand = بدءًا من الخانة 1: { $slots }. الباقي للسحب { $count }.
boom-say-empty = خانة فارغة
boom-say-score =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    } و{ $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
boom-say-goal = الفوز عند { $points }.
boom-say-choice = { CARDS($card) } في الخانة { $slot }
boom-say-pause = وقفتك: اختر { $choices }.
boom-say-choose = العدّاد { $count }. اختر { $choices }، أو تجاوز.
boom-say-can-play = يمكنك لعب { $choices }.

boom-keys-digits = من 1 إلى 5
boom-keys-digits-do = لعب ورقة الخانة، والحرة نزولًا
boom-keys-shift = Shift مع 1 إلى 5
boom-keys-shift-do = لعب الحرة صعودًا

boom-dead-hand = توزيعة مسدودة
boom-went-out =
    { WHO($name) ->
        [you] انتهت أوراقك!
       *[other] انتهت أوراق { $name }!
    }
boom-went-out-for =
    { WHO($name) ->
        [you]
            انتهت أوراقك! { "sign" ->
               *[other] +{ $points }
            }
       *[other]
            انتهت أوراق { $name }! { "sign" ->
               *[other] +{ $points }
            }
    }
boom-last-points = { $boom } لورقة بووم، و{ $out } لآخر ورقة.
boom-all-played = لُعبت كل الأوراق. إلى توزيعة جديدة.
boom-no-lead = لم يكن مع أحد رقم يبدأ به الكومة.
boom-stuck = لم يستطع أحد اللعب على الـ{ $count }.
boom-stuck-sheltered = لم يستطع أحد اللعب على الـ{ $count } المحمي.
boom-out-of-cards = بلا أوراق
boom-cards-left = الباقي { $count }
boom-of-target = من { $points }
boom-next-hand = التوزيعة التالية

boom-review-count = العدّاد { $count }
boom-review-no-count = لا عدّاد
boom-review-deal = التوزيعة { $number }
boom-review-deal-sheltered = التوزيعة { $number }، حماية
boom-review-hand = اليد
boom-review-reserve = المخزون، يُسحب من اليسار
boom-review-could-boom = كان يمكن لعب بووم هنا.
boom-review-races = الفوز في السباقات
boom-review-won-of = { $won } من { $races }
boom-review-race-is = السباق هو أن تكون مع لاعبَين ورقة مناسبة في الوقت نفسه.
boom-review-close = في { $count } من السباقات الخاسرة، تأخرت الضغطة لحظة فقط.
boom-review-reaction = رد الفعل المعتاد
boom-review-quickest =
    { $count ->
        [zero] أسرع حركة استغرقت { $time }.
        [one] الحركة الوحيدة استغرقت { $time }.
        [two] أسرع الحركتين استغرقت { $time }.
        [few] أسرع حركة من { $count } حركات استغرقت { $time }.
        [many] أسرع حركة من { $count } حركة استغرقت { $time }.
       *[other] أسرع حركة من { $count } حركة استغرقت { $time }.
    }
boom-review-untimed = ليس في هذا الملف توقيت لأي من هذه الحركات.
boom-review-missed = فرص بووم الضائعة
boom-review-scored =
    { $count ->
        [zero] لم تُلعب أي ورقة بووم.
        [one] لُعبت ورقة بووم واحدة.
        [two] لُعبت ورقتا بووم.
        [few] لُعبت { $count } أوراق بووم.
        [many] لُعبت { $count } ورقة بووم.
       *[other] لُعبت { $count } ورقة بووم.
    }
boom-review-scored-all =
    { $count ->
        [zero] لم تُلعب أي ورقة بووم، ولم تضِع أي فرصة.
        [one] لُعبت ورقة بووم واحدة، ولم تضِع أي فرصة.
        [two] لُعبت ورقتا بووم، ولم تضِع أي فرصة.
        [few] لُعبت { $count } أوراق بووم، ولم تضِع أي فرصة.
        [many] لُعبت { $count } ورقة بووم، ولم تضِع أي فرصة.
       *[other] لُعبت { $count } ورقة بووم، ولم تضِع أي فرصة.
    }
boom-review-step = <b>الخطوة { $step }:</b> { $sentence }
boom-review-more = عرض المزيد
