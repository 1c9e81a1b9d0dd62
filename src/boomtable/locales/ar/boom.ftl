boom-title = Boom
boom-tagline = بلا أدوار. أنزِل العدّاد إلى 1، ثم بووم!

boom-news-dealt = بدأت التوزيعة { $number }.
boom-news-opened =
    { WHO($name) ->
        [you] كشفت { EACH($cards, form: "acc") }.
       *[other] { $name }: كشف { EACH($cards, form: "gen") }.
    }
boom-news-no-number =
    { WHO($name) ->
        [you] كشفت مخزونك كله، ولا رقم فيه.
       *[other] { $name }: كشف المخزون كله، ولا رقم فيه.
    }
boom-news-boom =
    { WHO($name) ->
        [you]
            { $points ->
                [zero] بووم! كسبت { $points } نقطة.
                [one] بووم! كسبت نقطة واحدة.
                [two] بووم! كسبت نقطتين.
                [few] بووم! كسبت { $points } نقاط.
                [many] بووم! كسبت { $points } نقطة.
               *[other] بووم! كسبت { $points } نقطة.
            }
       *[other]
            { $points ->
                [zero] بووم! { $points } نقطة لصالح { $name }.
                [one] بووم! نقطة واحدة لصالح { $name }.
                [two] بووم! نقطتان لصالح { $name }.
                [few] بووم! { $points } نقاط لصالح { $name }.
                [many] بووم! { $points } نقطة لصالح { $name }.
               *[other] بووم! { $points } نقطة لصالح { $name }.
            }
    }
boom-news-shelter =
    { WHO($name) ->
        [you] لعبت ورقة حماية، فلا يناسب إلا الـ{ $number }.
       *[other] { $name }: ورقة حماية، فلا يناسب إلا الـ{ $number }.
    }
boom-news-played =
    { WHO($name) ->
        [you] لعبت { CARDS($card, form: "acc") }.
       *[other] { $name }: لعب { CARDS($card, form: "gen") }.
    }
boom-news-played-wild =
    { WHO($name) ->
        [you] لعبت ورقة حرة على أنها { $number }.
       *[other] { $name }: لعب ورقة حرة على أنها { $number }.
    }
boom-news-led =
    { WHO($name) ->
        [you] بدأت كومة جديدة بالـ{ $number }.
       *[other] { $name }: بدء الكومة بالـ{ $number }.
    }
boom-news-led-wild =
    { WHO($name) ->
        [you] بدأت كومة جديدة بورقة حرة على أنها { $number }.
       *[other] { $name }: بدء الكومة بورقة حرة على أنها { $number }.
    }
boom-news-resumed =
    { WHO($name) ->
        [you] أنهيت وقفتك.
       *[other] { $name }: إنهاء الوقفة.
    }
boom-news-lapsed =
    { WHO($name) ->
        [you] لا ورقة مناسبة معك، فانتهت الوقفة.
       *[other] لا ورقة مناسبة مع { $name }، فانتهت الوقفة.
    }
boom-news-out =
    { WHO($name) ->
        [you]
            { $points ->
                [zero] انتهت أوراقك، وكسبت { $points } نقطة.
                [one] انتهت أوراقك، وكسبت نقطة واحدة.
                [two] انتهت أوراقك، وكسبت نقطتين.
                [few] انتهت أوراقك، وكسبت { $points } نقاط.
                [many] انتهت أوراقك، وكسبت { $points } نقطة.
               *[other] انتهت أوراقك، وكسبت { $points } نقطة.
            }
       *[other]
            { $points ->
                [zero] انتهت أوراق { $name }، والمكسب { $points } نقطة.
                [one] انتهت أوراق { $name }، والمكسب نقطة واحدة.
                [two] انتهت أوراق { $name }، والمكسب نقطتان.
                [few] انتهت أوراق { $name }، والمكسب { $points } نقاط.
                [many] انتهت أوراق { $name }، والمكسب { $points } نقطة.
               *[other] انتهت أوراق { $name }، والمكسب { $points } نقطة.
            }
    }
boom-news-out-on-boom =
    { WHO($name) ->
        [you]
            { $points ->
                [zero] انتهت أوراقك، وكسبت مع بووم { $points } نقطة.
                [one] انتهت أوراقك، وكسبت مع بووم نقطة واحدة.
                [two] انتهت أوراقك، وكسبت مع بووم نقطتين.
                [few] انتهت أوراقك، وكسبت مع بووم { $points } نقاط.
                [many] انتهت أوراقك، وكسبت مع بووم { $points } نقطة.
               *[other] انتهت أوراقك، وكسبت مع بووم { $points } نقطة.
            }
       *[other]
            { $points ->
                [zero] انتهت أوراق { $name }، والمكسب مع بووم { $points } نقطة.
                [one] انتهت أوراق { $name }، والمكسب مع بووم نقطة واحدة.
                [two] انتهت أوراق { $name }، والمكسب مع بووم نقطتان.
                [few] انتهت أوراق { $name }، والمكسب مع بووم { $points } نقاط.
                [many] انتهت أوراق { $name }، والمكسب مع بووم { $points } نقطة.
               *[other] انتهت أوراق { $name }، والمكسب مع بووم { $points } نقطة.
            }
    }
boom-news-dead = لم يستطع أحد اللعب، فالتوزيعة مسدودة.

boom-refusal-sheltered = العدّاد محمي: تحتاج إلى ورقة { $number }.
boom-refusal-boom = ورقة بووم لا توضع إلا على الـ1.
boom-refusal-shelter = ورقة الحماية لا توضع إلا على الـ1 أو الـ2.
boom-refusal-need = تحتاج إلى { ANY($cards, form: "gen") }.
boom-refusal-paused = هذه وقفة لاعب آخر: انتظر حركته.
boom-refusal-not-paused = لم تلعب ورقة وقفة.
boom-refusal-not-held = ليس معك { CARDS($card, form: "nom") }.

boom-why-wait-no-boom = انتظر قليلًا: ليس معك بووم، فالـ1 لن يفيد إلا منافسك.
boom-why-wait-for-boom = انتظر قليلًا: قد يحرّك منافس العدّاد بدلًا منك، فتوفّر { CARDS($card, form: "the") } للوصول إلى بووم.
boom-why-wait-and-keep = انتظر قليلًا: ليس معك بووم، وإن لعب منافس قبلك وفّرت { CARDS($card, form: "the") }.
boom-why-resume = بإنهاء الوقفة توفّر { CARDS($cards, form: "acc") }.
boom-why-boom = العدّاد 1، فورقة بووم تعطيك 15 نقطة.
boom-why-last-card = هذه آخر أوراقك، ولعبها يعطيك 25 نقطة.
boom-why-shelter = الحماية لا تناسب إلا الـ1 أو الـ2، وتجبر العدّاد على الصعود إلى { $number }.
boom-why-pause-then = بعد الوقفة، يمكنك أن تلعب { CARDS($card, form: "the") } أيضًا دون أن يسابقك أحد.
boom-why-pause-only = لا ورقة أخرى معك تناسب، والوقفة تخلّصك من ورقة.
boom-why-sets-up = وصول العدّاد إلى 1 يمهّد لورقة بووم التي معك.
boom-why-down = هكذا ينزل العدّاد إلى { $number }، فتقترب من لعب بووم.
boom-why-no-one = ليس معك بووم، فالـ1 لن يفيد إلا منافسك.
boom-why-keep-wild = احتفظ بالورقة الحرة، فهي تناسب دائمًا. تكفيك ورقة الـ{ $number }.
boom-why-follow = بعد الـ{ $number }، يمكنك أن تتابع بالـ{ $next }.
boom-why-spare = معك { CARDS($cards, form: "nom") }، فيسهل الاستغناء عن واحدة.
boom-why-up = ليس معك بووم، فارفع العدّاد إلى { $number } لتبعده عن بووم منافسك.
boom-why-only-fit =
    { $left ->
        [zero] لا ورقة أخرى معك تناسب، وبعد هذه تبقى لك { $left } ورقة حتى تنهي أوراقك.
        [one] لا ورقة أخرى معك تناسب، وبعد هذه تبقى لك ورقة واحدة حتى تنهي أوراقك.
        [two] لا ورقة أخرى معك تناسب، وبعد هذه تبقى لك ورقتان حتى تنهي أوراقك.
        [few] لا ورقة أخرى معك تناسب، وبعد هذه تبقى لك { $left } أوراق حتى تنهي أوراقك.
        [many] لا ورقة أخرى معك تناسب، وبعد هذه تبقى لك { $left } ورقة حتى تنهي أوراقك.
       *[other] لا ورقة أخرى معك تناسب، وبعد هذه تبقى لك { $left } ورقة حتى تنهي أوراقك.
    }
boom-why-keeps =
    هكذا توفّر { CARDS($card, form: "the") }، وتبقى لك { $left ->
        [zero] { $left } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $left } أوراق
        [many] { $left } ورقة
       *[other] { $left } ورقة
    } حتى تنهي أوراقك.

boom-rule-target = الهدف
boom-rule-target-help = النقاط اللازمة للفوز.
boom-rule-pause = الوقفة
boom-rule-pause-help = ما يمكنك لعبه بعد وقفتك.
boom-rule-pause-label =
    { $option ->
        [any-number] أي رقم
       *[in-sequence] بالتسلسل
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] يمكنك لعب أي رقم، إلا إن كان العدّاد محميًا.
       *[in-sequence] يجب أن تناسب ورقتك التالية العدّاد كالعادة.
    }
boom-rule-deck = المجموعة
boom-rule-deck-help = عدد النسخ من كل ورقة، لتطابق العلبة التي عندك.
boom-rule-too-few = تحتاج المجموعة إلى أربع أوراق على الأقل من كل رقم، وفيها { $count } من الـ{ $number }.
boom-rule-no-boom = تحتاج المجموعة إلى ورقة بووم واحدة على الأقل.
boom-rule-too-big = الحد الأقصى لعدد أوراق المجموعة هو { $count }.
boom-rule-too-special = الأوراق الخاصة في المجموعة ({ $specials }) أكثر من الأرقام ({ $numbers }).
boom-rule-too-small = تحتاج المجموعة إلى ست أوراق لكل لاعب، أي { $needed } حين يكون عدد اللاعبين { $players }، وفيها { $count } فقط.
boom-preset-quick = سريعة
boom-preset-for-two = لاثنين

boom-lesson-no-turns = لا أدوار في Boom: الأسرع هو من يلعب. سينتظرك Pip.
boom-lesson-up = العدّاد 3، فاصعد درجة: اضغط الـ4.
boom-lesson-down = أنزله Pip إلى 3، والنزول مسموح أيضًا: اضغط الـ2.
boom-lesson-shelter = من معه بووم يكسب على هذا الـ1: اضغط «حماية» لتمنعه.
boom-lesson-sheltered = بعد الحماية، لم يستطع Pip إلا الصعود إلى 2.
boom-lesson-pause = اضغط «وقفة»، فلا يلعب الورقة التالية أحد غيرك.
boom-lesson-wild = الورقة الحرة تصعد أو تنزل: اضغط نصفها السفلي لتصير 1.
boom-lesson-boom = العدّاد 1، فاضغط «بووم»!
boom-lesson-lead = 15 نقطة! أعلى رقم معك يبدأ كومة جديدة.
boom-lesson-recap-quick = أسرع! زر «مساعدة» يضيء الأوراق المناسبة.
boom-lesson-recap-points = بووم تعطيك 15 نقطة، وآخر أوراقك 25.
boom-lesson-recap-target = أول من يصل إلى 250 يفوز.

boom-pad-boom = بووم
boom-pad-out = آخر ورقة
boom-pad-out-on-boom = آخر ورقة بووم
boom-pad-goal = الفوز عند { $target }
