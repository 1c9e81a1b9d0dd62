countdown-title = Countdown
countdown-tagline = قلّل مجموعك، وأعلن قبل الآخرين.
countdown-outcome =
    { $outcome ->
        [blastoff] إقلاع
        [called-beaten] إعلان خاسر
        [called-tied] إعلان، وتعادل في أقل مجموع
        [called] إعلان، وانفراد بأقل مجموع
        [first] أقل مجموع
        [first-tied] أقل مجموع، بالتعادل
        [second] المركز الثاني
        [second-tied] المركز الثاني، بالتعادل
        [third] المركز الثالث
        [third-tied] المركز الثالث، بالتعادل
       *[outside] خارج المراكز الثلاثة الأولى
    }

countdown-news-dealt = بدأت الجولة { $number }.
countdown-news-playoff = بدأت جولة فاصلة، ولاعبوها: { $names }.
countdown-news-discarded =
    { WHO($name) ->
        [you]
            { $pile ->
                [left] رميت { CARDS($cards, form: "acc") } على اليسار.
               *[right] رميت { CARDS($cards, form: "acc") } على اليمين.
            }
       *[other]
            { $pile ->
                [left] { $name }: رمي { CARDS($cards, form: "gen") } على اليسار.
               *[right] { $name }: رمي { CARDS($cards, form: "gen") } على اليمين.
            }
    }
countdown-news-took =
    { WHO($name) ->
        [you] أخذت الـ{ $number }.
       *[other] { $name }: أخذ الـ{ $number }.
    }
countdown-news-drew =
    { WHO($name) ->
        [you] سحبت من الرزمة.
       *[other] { $name }: سحب من الرزمة.
    }
countdown-news-reshuffled = خُلطت الأوراق المرمية وصارت رزمة جديدة.
countdown-news-blastoff =
    { WHO($name) ->
        [you] أعلنت «إقلاع»، وفي يدك { CARDS($cards, form: "nom") }!
       *[other] { $name }: إعلان «إقلاع»، وفي اليد { CARDS($cards, form: "nom") }!
    }
countdown-news-countdown =
    { WHO($name) ->
        [you] أعلنت «كاونت داون» بمجموع { $total }!
       *[other] { $name }: إعلان «كاونت داون» بمجموع { $total }!
    }
countdown-news-held =
    { WHO($name) ->
        [you] في يدك
       *[other] في يد { $name }
    }: { EACH($cards) } (المجموع { $total })، والمكسب { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }. { countdown-outcome }.
countdown-news-held-blastoff =
    { WHO($name) ->
        [you] في يدك
       *[other] في يد { $name }
    }: { CARDS($cards, form: "nom") }، والمكسب { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }. { countdown-outcome }.
countdown-news-scorer =
    { WHO($name) ->
        [you]
            { $points ->
                [zero] { $points } نقطة لصالحك
                [one] نقطة واحدة لصالحك
                [two] نقطتان لصالحك
                [few] { $points } نقاط لصالحك
                [many] { $points } نقطة لصالحك
               *[other] { $points } نقطة لصالحك
            }
       *[other]
            { $points ->
                [zero] { $points } نقطة لصالح { $name }
                [one] نقطة واحدة لصالح { $name }
                [two] نقطتان لصالح { $name }
                [few] { $points } نقاط لصالح { $name }
                [many] { $points } نقطة لصالح { $name }
               *[other] { $points } نقطة لصالح { $name }
            }
    }
countdown-news-scores = { $scorers }.
countdown-news-beaten = لم ينجح الإعلان. { $scorers }.

countdown-refusal-must-draw = لقد رميت، فاسحب الآن ورقة.
countdown-refusal-must-discard = ارمِ قبل أن تسحب.
countdown-refusal-not-held = ليس معك { CARDS($cards, form: "nom") }.
countdown-refusal-whole-hand = أبقِ معك ورقة، أو أعلن «إقلاع».
countdown-refusal-empty-pile =
    { $pile ->
        [left] الكومة اليسرى فارغة: ارمِ فيها.
       *[right] الكومة اليمنى فارغة: ارمِ فيها.
    }
countdown-refusal-too-high = تحتاج إلى مجموع { $most } أو أقل، ومجموعك { $total }.
countdown-refusal-mixed = للإقلاع، يجب أن تكون أوراقك كلها من رقم واحد.

countdown-why-blastoff = ليس معك إلا { CARDS($card, form: "plural") }، والإقلاع لا يُغلب.
countdown-why-call-safe = مجموعك { $total }، ولا يمكن أن يكون مع أحد أقل منه.
countdown-why-call =
    مجموعك { $total }، ومن قد يكون مجموعه أقل ما زال يحمل { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } على الأقل.
countdown-why-take-for-blastoff = خذ الـ{ $number }، فتصير أوراقك كلها { $number } وتستعد للإقلاع.
countdown-why-take-to-call = خذ الـ{ $number }، فيصير مجموعك { $total }، وهذا يسمح بالإعلان.
countdown-why-take-for-set = خذ الـ{ $number }: معك { CARDS($cards, form: "nom") }، والأوراق المتشابهة تُرمى في دور واحد.
countdown-why-take-low = خذ الـ{ $number }: بين الأوراق التي لم ترها، { $count } من { $unseen } أعلى منها.
countdown-why-draw-to-call = اسحب من الرزمة: بين الأوراق التي لم ترها، { $count } من { $unseen } تتيح لك الإعلان في دورك التالي.
countdown-why-draw = اسحب من الرزمة: بين الأوراق التي لم ترها، { $count } من { $unseen } تطابق ورقة معك أو تقل عن الـ{ $number }.
countdown-why-leaves-open =
    { $pile ->
        [left] هكذا تبقى الكومة اليسرى متاحة. { $then }
       *[right] هكذا تبقى الكومة اليمنى متاحة. { $then }
    }
countdown-why-no-call =
    يمكنك الإعلان بمجموع { $total }، لكن مع أحد منافسيك { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } فقط، وإن خسر إعلانك فلن تكسب شيئًا.
countdown-why-offer-no-more = رأيت أن مع اللاعب التالي { CARDS($card, form: "acc") }، فلا تقدّم له المزيد.
countdown-why-takes-more = هكذا ينقص مجموعك بمقدار { $points }، أما برمي { CARDS($cards, form: "gen") } فبمقدار { $less } فقط.
countdown-why-keep-set = أبقِ معك { CARDS($cards, form: "acc") }: الأوراق المتشابهة تُرمى في دور واحد، أو تقرّبك من الإقلاع.
countdown-why-high-first = ارمِ الأرقام العالية أولًا: الرقم المنخفض مثل الـ{ $number } يمكن أن يبقى معك حين تعلن.
countdown-why-covers-match = هكذا تغطي الـ{ $number }، ومع اللاعب التالي ورقة مثلها.
countdown-why-covers-low = هكذا تغطي الـ{ $number }، وهي ورقة منخفضة قد يأخذها اللاعب التالي.
countdown-why-takes-off =
    { $count ->
        [zero] هكذا ينقص مجموعك بمقدار { $points }، ويبقى معك { $count } رقم.
        [one] هكذا ينقص مجموعك بمقدار { $points }، ويبقى معك رقم واحد.
        [two] هكذا ينقص مجموعك بمقدار { $points }، ويبقى معك رقمان مختلفان.
        [few] هكذا ينقص مجموعك بمقدار { $points }، ويبقى معك { $count } أرقام مختلفة.
        [many] هكذا ينقص مجموعك بمقدار { $points }، ويبقى معك { $count } رقمًا مختلفًا.
       *[other] هكذا ينقص مجموعك بمقدار { $points }، ويبقى معك { $count } رقم.
    }
countdown-why-takes-off-then = { countdown-why-takes-off } { $then }

countdown-rule-rounds = الجولات
countdown-rule-rounds-help = العبوا هذا العدد من الجولات، والأكثر نقاطًا يفوز. مع «تلقائي»: للاعبَين أو ثلاثة يفوز من يكسب 3 جولات، ومن 4 إلى 6 لاعبين تُلعب 5 جولات، ولأكثر من ذلك 3.
countdown-rule-call-at = حد الإعلان
countdown-rule-call-at-help = أعلى مجموع يسمح بإعلان «كاونت داون».
countdown-preset-one-round = جولة واحدة

countdown-lesson-tens = هدفك أقل مجموع، فاضغط أوراق الـ10 لترميها كلها.
countdown-lesson-take = تأخذ دائمًا ورقة واحدة بدلها: اضغط الـ0.
countdown-lesson-other-pile = أوراق الـ10 تذهب إلى الكومة الأخرى كي لا تغطي الـ0: اضغط «ارمِ».
countdown-lesson-nines = أوراق الرقم الواحد تُرمى معًا: اضغط أوراق الـ9.
countdown-lesson-deck = على الكومتين رقمان عاليان، فاضغط الرزمة لتسحب مفاجأة.
countdown-lesson-either-pile = يمكنك رمي أوراق الـ9 على أي كومة: اضغط «غطِّ الـ8».
countdown-lesson-call = مجموعك 5 أو أقل، فاضغط «كاونت داون!»
countdown-lesson-lowest = أعلنت وكان مجموعك الأقل: 4 نقاط! وللمركز الثاني نقطتان.
countdown-lesson-beaten = لو كان مجموع Pip أقل، لما كسبت بإعلانك شيئًا.
countdown-lesson-new-game = مباراة جديدة وحيلة جديدة: اضغط أوراق الـ9.
countdown-lesson-sixes = اضغط الـ6 التي على الكومة، لتصير أوراقك كلها 6.
countdown-lesson-discard = والآن اضغط «ارمِ».
countdown-lesson-blastoff = أوراقك كلها من رقم واحد، فاضغط «إقلاع!»
countdown-lesson-three-points = الإقلاع يعطيك 3 نقاط دائمًا، مهما كان مجموعك.
countdown-lesson-recap-turn = ارمِ أوراقًا من رقم واحد، ثم خذ ورقة واحدة.
countdown-lesson-recap-countdown = كاونت داون: 4 للأقل، و3 للتعادل، و0 للخسارة.
countdown-lesson-recap-blastoff = إقلاع: أوراقك كلها من رقم واحد، فتكسب 3 نقاط.
countdown-lesson-recap-match = الجولة للأكثر نقاطًا. ومع لاعبَين أو ثلاثة، يفوز من يكسب 3 جولات.

countdown-pad-countdown = كاونت داون
countdown-pad-blastoff = إقلاع
countdown-pad-round = الجولة { $number }
countdown-pad-playoff = جولة فاصلة
countdown-pad-won-in-playoff = فوز في جولة فاصلة
countdown-pad-playoff-between = جولة فاصلة: { $names }
countdown-pad-first-to =
    { $wins ->
        [zero] الجولة { $number }: الهدف { $wins } انتصار
        [one] الجولة { $number }: الهدف انتصار واحد
        [two] الجولة { $number }: الهدف انتصاران
        [few] الجولة { $number }: الهدف { $wins } انتصارات
        [many] الجولة { $number }: الهدف { $wins } انتصارًا
       *[other] الجولة { $number }: الهدف { $wins } انتصار
    }
countdown-pad-round-of = الجولة { $number } من { $rounds }
countdown-pad-must-be-playoff = يجب أن تكون هذه جولة فاصلة، ولاعبوها: { $names }.
countdown-pad-needs-everyone = الجولة { $number } ليست فاصلة، فيلزمها مجموع كل لاعب.
countdown-pad-not-in-playoff = { $name } خارج هذه الجولة الفاصلة، والإعلان للاعبيها فقط.
countdown-pad-impossible-total = { $name }: المجموع { $total } مستحيل، فلا يد يزيد مجموعها على { $most }.
countdown-pad-cannot-call = { $name }: لا يمكن إعلان «كاونت داون» بمجموع { $total }، فالمطلوب { $most } أو أقل.
