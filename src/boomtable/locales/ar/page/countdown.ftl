countdown-goal =
    { $match ->
        [playoff] جولة فاصلة: الأكثر نقاطًا يفوز
        [wins] الجولة { $round }: الهدف 3 انتصارات
       *[points] الجولة { $round } من { $rounds }
    }
countdown-sits-out = مشاهدة فقط

countdown-calls = إعلان نهاية الجولة
countdown-call =
    { $call ->
        [blastoff] إقلاع!
       *[countdown] كاونت داون!
    }
countdown-stakes =
    { $call ->
        [blastoff] 3 نقاط مضمونة
       *[countdown] 4 للأقل، 3 للتعادل، 0 للخسارة
    }

countdown-your-hand = يدك
countdown-stack = { CARDS($cards, form: "nom") }
countdown-chosen-of = { $chosen } من { $count }
countdown-total = المجموع
countdown-after = يصير
countdown-get-down-to = انزل إلى
countdown-one-fewer = أنقِص ورقة مما سترميه
countdown-one-more = زِد ورقة على ما سترميه

countdown-piles = الكومات
countdown-deck-button = اسحب من الرزمة، الباقي { $count }
countdown-pile-button =
    { $side ->
        [right] خذ { CARDS($card, form: "the") } من الكومة اليمنى
       *[left] خذ { CARDS($card, form: "the") } من الكومة اليسرى
    }
countdown-empty-button =
    { $side ->
        [right] الكومة اليمنى فارغة: ارمِ هنا
       *[left] الكومة اليسرى فارغة: ارمِ هنا
    }
countdown-discard-here = ارمِ هنا
countdown-take = خذ
countdown-cover = غطِّ
countdown-cards-left = الباقي { $count }
countdown-watching = أنت تشاهد هذه المباراة.
countdown-not-your-turn = ليس دورك.
countdown-just-discarded = لقد رميت هناك للتو.
countdown-discard-goes-here = سترمي هنا. اختر ورقة تأخذها.

countdown-round-over = انتهت الجولة
countdown-now-playing =
    { WHO($name) ->
        [you] دورك
       *[other] دور { $name }
    }
countdown-now-take = والآن خذ ورقة
countdown-make-call = دورك: أعلن الآن
countdown-tap-to-take = والآن اضغط ورقة لتأخذها
countdown-tap-to-discard = دورك: اضغط ما تريد رميه
countdown-cover-and-draw =
    { $side ->
        [right] غطِّ { CARDS($card, form: "the") }<slot>على اليمين، واسحب</slot>
       *[left] غطِّ { CARDS($card, form: "the") }<slot>على اليسار، واسحب</slot>
    }
countdown-discard-and-draw =
    { COUNT($cards) ->
        [1] ارمِ { CARDS($cards, form: "the") } واسحب
       *[other] ارمِ { CARDS($cards, form: "acc") } واسحب
    }
countdown-discard-and-take =
    { COUNT($cards) ->
        [1] ارمِ { CARDS($cards, form: "the") } وخذ { CARDS($card, form: "the") }
       *[other] ارمِ { CARDS($cards, form: "acc") } وخذ { CARDS($card, form: "the") }
    }

countdown-called =
    { WHO($name) ->
        [you]
            { $call ->
                [blastoff] أعلنت «إقلاع»!
               *[countdown] أعلنت «كاونت داون»!
            }
       *[other]
            { $call ->
                [blastoff] { $name }: إقلاع!
               *[countdown] { $name }: كاونت داون!
            }
    }
countdown-in-all = الرصيد { $count }
countdown-won-of-three = فوز { $count } من 3
countdown-to-playoff = إلى الجولة الفاصلة
countdown-next-round = الجولة التالية

countdown-move-discard-left =
    { COUNT($cards) ->
        [1] ارمِ { CARDS($cards, form: "the") } على الكومة اليسرى
       *[other] ارمِ { CARDS($cards, form: "acc") } على الكومة اليسرى
    }
countdown-move-discard-right =
    { COUNT($cards) ->
        [1] ارمِ { CARDS($cards, form: "the") } على الكومة اليمنى
       *[other] ارمِ { CARDS($cards, form: "acc") } على الكومة اليمنى
    }
countdown-move-discard-and-draw =
    { COUNT($cards) ->
        [1] ارمِ { CARDS($cards, form: "the") } واسحب من الرزمة
       *[other] ارمِ { CARDS($cards, form: "acc") } واسحب من الرزمة
    }
countdown-move-call =
    { $call ->
        [blastoff] أعلن «إقلاع»
       *[countdown] أعلن «كاونت داون»
    }
countdown-move-draw = اسحب من الرزمة
countdown-move-take = خذ { CARDS($card, form: "the") }

countdown-tap-take-left =
    { COUNT($cards) ->
        [1] اضغط { CARDS($cards, form: "the") } في يدك، ثم { CARDS($card, form: "the") } على الكومة اليسرى، ثم «ارمِ».
       *[other] اضغط { CARDS($cards, form: "plural") } في يدك، ثم { CARDS($card, form: "the") } على الكومة اليسرى، ثم «ارمِ».
    }
countdown-tap-take-right =
    { COUNT($cards) ->
        [1] اضغط { CARDS($cards, form: "the") } في يدك، ثم { CARDS($card, form: "the") } على الكومة اليمنى، ثم «ارمِ».
       *[other] اضغط { CARDS($cards, form: "plural") } في يدك، ثم { CARDS($card, form: "the") } على الكومة اليمنى، ثم «ارمِ».
    }
countdown-tap-cover-left =
    { COUNT($cards) ->
        [1] اضغط { CARDS($cards, form: "the") } في يدك، ثم الرزمة، ثم زر «غطِّ { CARDS($card, form: "the") } على اليسار».
       *[other] اضغط { CARDS($cards, form: "plural") } في يدك، ثم الرزمة، ثم زر «غطِّ { CARDS($card, form: "the") } على اليسار».
    }
countdown-tap-cover-right =
    { COUNT($cards) ->
        [1] اضغط { CARDS($cards, form: "the") } في يدك، ثم الرزمة، ثم زر «غطِّ { CARDS($card, form: "the") } على اليمين».
       *[other] اضغط { CARDS($cards, form: "plural") } في يدك، ثم الرزمة، ثم زر «غطِّ { CARDS($card, form: "the") } على اليمين».
    }
countdown-tap-draw =
    { COUNT($cards) ->
        [1] اضغط { CARDS($cards, form: "the") } في يدك، ثم الرزمة، ثم «ارمِ».
       *[other] اضغط { CARDS($cards, form: "plural") } في يدك، ثم الرزمة، ثم «ارمِ».
    }
countdown-tap-call =
    { $call ->
        [blastoff] اضغط «إقلاع».
       *[countdown] اضغط «كاونت داون».
    }
countdown-tap-deck = اضغط الرزمة.
countdown-tap-pile =
    { $side ->
        [right] اضغط الكومة اليمنى.
       *[left] اضغط الكومة اليسرى.
    }

countdown-say-hand =
    { COUNT($hand) ->
        [0] المجموع { $total }: لا شيء.
       *[other] المجموع { $total }: { CARDS($hand, form: "nom") }.
    }
countdown-say-tops =
    الكومة اليسرى { COUNT($left) ->
        [0] فارغة
       *[other] عليها { CARDS($left) }
    }، واليمنى { COUNT($right) ->
        [0] فارغة
       *[other] عليها { CARDS($right) }
    }.
countdown-say-deck =
    { $count ->
        [zero] في الرزمة { $count } ورقة.
        [one] في الرزمة ورقة واحدة.
        [two] في الرزمة ورقتان.
        [few] في الرزمة { $count } أوراق.
        [many] في الرزمة { $count } ورقة.
       *[other] في الرزمة { $count } ورقة.
    }
countdown-say-points =
    { $score ->
        [zero] { $score } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $score } نقاط
        [many] { $score } نقطة
       *[other] { $score } نقطة
    } و{ $held ->
        [zero] { $held } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $held } أوراق
        [many] { $held } ورقة
       *[other] { $held } ورقة
    }
countdown-say-wins =
    { $score ->
        [zero] { $score } انتصار
        [one] انتصار واحد
        [two] انتصاران
        [few] { $score } انتصارات
        [many] { $score } انتصارًا
       *[other] { $score } انتصار
    } و{ $held ->
        [zero] { $held } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $held } أوراق
        [many] { $held } ورقة
       *[other] { $held } ورقة
    }
countdown-say-goal = { countdown-goal }.
countdown-say-draw = اسحب ورقة.
countdown-say-your-turn = دورك.
countdown-say-may-call =
    { $call ->
        [both] يمكنك إعلان «كاونت داون» أو «إقلاع».
        [blastoff] يمكنك إعلان «إقلاع».
       *[countdown] يمكنك إعلان «كاونت داون».
    }

countdown-won-playoff =
    { WHO($name) ->
        [you] بعد التعادل، فزت بالجولة الفاصلة، ونقاطها لا تضاف.
       *[other] بعد التعادل، كانت الجولة الفاصلة من نصيب { $name }، ونقاطها لا تضاف.
    }
countdown-wins-decide = الفوز بالجولات هو ما يحسم المباراة، لا النقاط.
countdown-rounds-won = جولات الفوز

countdown-to-draw = { $count } للسحب
countdown-side =
    { $side ->
        [right] اليمنى
       *[left] اليسرى
    }
countdown-hand-total = اليد، المجموع { $total }
