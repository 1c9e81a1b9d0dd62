kaboom-title = Kaboom
kaboom-tagline = اغلب الكومة أو خذها. أول من ينهي أوراقه يفوز.
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) } أو أعلى
        [lower] { CARDS($card) } أو أقل
        [another] ورقة { CARDS($card) } أخرى
       *[any] أي ورقة
    }

kaboom-news-dealt = وُزّعت الأوراق. اختر ثلاثًا تبقى مكشوفة.
kaboom-news-ready =
    { WHO($name) ->
        [you] أوراقك المكشوفة هي { EACH($cards) }.
       *[other] { $name }: الأوراق المكشوفة هي { EACH($cards) }.
    }
kaboom-news-opened =
    { WHO($name) ->
        [you] أقل ورقة معك، فالبداية لك.
       *[other] البداية لأقل ورقة، وهي مع { $name }.
    }
kaboom-news-played =
    { WHO($name) ->
        [you] لعبت { CARDS($cards, form: "acc") }.
       *[other]
            { COUNT($cards) ->
                [1] { $name }: لعب ورقة { CARDS($cards) }.
               *[other] { $name }: لعب { CARDS($cards, form: "gen") }.
            }
    }
kaboom-news-played-wilds =
    { WHO($name) ->
        [you]
            { COUNT($wilds) ->
                [zero] لعبت { CARDS($wilds, form: "acc") } مكان { CARDS($card, form: "gen") }.
                [one] لعبت { CARDS($wilds, form: "acc") } مكان { CARDS($card, form: "gen") }.
                [two] لعبت { CARDS($wilds, form: "acc") } مكان { CARDS($card, form: "plural") }.
                [few] لعبت { CARDS($wilds, form: "acc") } مكان { CARDS($card, form: "plural") }.
                [many] لعبت { CARDS($wilds, form: "acc") } مكان { CARDS($card, form: "plural") }.
               *[other] لعبت { CARDS($wilds, form: "acc") } مكان { CARDS($card, form: "plural") }.
            }
       *[other]
            { COUNT($wilds) ->
                [zero] { $name }: لعب { CARDS($wilds, form: "gen") } مكان { CARDS($card, form: "gen") }.
                [one] { $name }: لعب { CARDS($wilds, form: "gen") } مكان { CARDS($card, form: "gen") }.
                [two] { $name }: لعب { CARDS($wilds, form: "gen") } مكان { CARDS($card, form: "plural") }.
                [few] { $name }: لعب { CARDS($wilds, form: "gen") } مكان { CARDS($card, form: "plural") }.
                [many] { $name }: لعب { CARDS($wilds, form: "gen") } مكان { CARDS($card, form: "plural") }.
               *[other] { $name }: لعب { CARDS($wilds, form: "gen") } مكان { CARDS($card, form: "plural") }.
            }
    }
kaboom-news-flipped =
    { WHO($name) ->
        [you] كشفت { CARDS($card, form: "acc") }.
       *[other] { $name }: كشف ورقة { CARDS($card) }.
    }
kaboom-news-chanced =
    { WHO($name) ->
        [you] جازفت، فكشفت { CARDS($card, form: "acc") }.
       *[other] { $name }: مجازفة، وكشف ورقة { CARDS($card) }.
    }
kaboom-news-picked-up =
    { WHO($name) ->
        [you]
            { $count ->
                [zero] أخذت { $count } ورقة.
                [one] أخذت ورقة واحدة.
                [two] أخذت ورقتين.
                [few] أخذت { $count } أوراق.
                [many] أخذت { $count } ورقة.
               *[other] أخذت { $count } ورقة.
            }
       *[other]
            { $count ->
                [zero] { $name }: أخذ { $count } ورقة.
                [one] { $name }: أخذ ورقة واحدة.
                [two] { $name }: أخذ ورقتين.
                [few] { $name }: أخذ { $count } أوراق.
                [many] { $name }: أخذ { $count } ورقة.
               *[other] { $name }: أخذ { $count } ورقة.
            }
    }
kaboom-news-picked-up-with =
    { WHO($name) ->
        [you] أخذت
       *[other] { $name }: أخذ
    } { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } مع { CARDS($card, form: "the") } من الأوراق المكشوفة.
kaboom-news-ten-cleared =
    { $count ->
        [zero] كابووم! الـ10 فجّرت { $count } ورقة.
        [one] كابووم! الـ10 فجّرت ورقة واحدة.
        [two] كابووم! الـ10 فجّرت ورقتين.
        [few] كابووم! الـ10 فجّرت { $count } أوراق.
        [many] كابووم! الـ10 فجّرت { $count } ورقة.
       *[other] كابووم! الـ10 فجّرت { $count } ورقة.
    }
kaboom-news-four-cleared =
    { $count ->
        [zero] كابووم! رباعية من { CARDS($card, form: "plural") } فجّرت { $count } ورقة.
        [one] كابووم! رباعية من { CARDS($card, form: "plural") } فجّرت ورقة واحدة.
        [two] كابووم! رباعية من { CARDS($card, form: "plural") } فجّرت ورقتين.
        [few] كابووم! رباعية من { CARDS($card, form: "plural") } فجّرت { $count } أوراق.
        [many] كابووم! رباعية من { CARDS($card, form: "plural") } فجّرت { $count } ورقة.
       *[other] كابووم! رباعية من { CARDS($card, form: "plural") } فجّرت { $count } ورقة.
    }
kaboom-news-circle-won = تكرر الوضع نفسه خمس مرات، فانتهت المباراة وفاز أول من أنهى أوراقه.
kaboom-news-skipped =
    { WHO($name) ->
        [you] ضاع دورك.
       *[other] ضاع دور { $name }.
    }
kaboom-news-reversed =
    { WHO($name) ->
        [you] عكست اتجاه اللعب.
       *[other] { $name }: عكس اتجاه اللعب.
    }
kaboom-news-left-holding =
    { WHO($name) ->
        [you]
            { $count ->
                [zero] بقيت معك { $count } ورقة.
                [one] بقيت معك ورقة واحدة.
                [two] بقيت معك ورقتان.
                [few] بقيت معك { $count } أوراق.
                [many] بقيت معك { $count } ورقة.
               *[other] بقيت معك { $count } ورقة.
            }
       *[other]
            { $count ->
                [zero] بقيت مع { $name } { $count } ورقة.
                [one] بقيت مع { $name } ورقة واحدة.
                [two] بقيت مع { $name } ورقتان.
                [few] بقيت مع { $name } { $count } أوراق.
                [many] بقيت مع { $name } { $count } ورقة.
               *[other] بقيت مع { $name } { $count } ورقة.
            }
    }
kaboom-news-out =
    { WHO($name) ->
        [you] انتهت أوراقك.
       *[other] انتهت أوراق { $name }.
    }

kaboom-refusal-need =
    { $asks ->
        [lower] تحتاج إلى { CARDS($card, form: "gen") } أو أقل.
        [another] تحتاج إلى ورقة { CARDS($card) } أخرى.
       *[higher] تحتاج إلى { CARDS($card, form: "gen") } أو أعلى.
    }
kaboom-refusal-own-six = اختر ثلاثًا من أوراقك الست.
kaboom-refusal-swap-done = سبق أن اخترت أوراقك المكشوفة.
kaboom-refusal-swapping = يجب أن يختار الجميع أوراقهم المكشوفة أولًا.
kaboom-refusal-flipped = سبق كشف هذه الورقة.
kaboom-refusal-not-blind = العب أوراق يدك وأوراقك المكشوفة أولًا.
kaboom-refusal-blind = لم يبقَ معك إلا أوراق مقلوبة: اكشف واحدة.
kaboom-refusal-not-wild = أوراق الـ3 ليست حرة هنا: العبها وحدها.
kaboom-refusal-wild-joker = الـ3 الحرة لا تحل محل الجوكر.
kaboom-refusal-wild-unnamed = اختر قيمة للـ3 الحرة.
kaboom-refusal-wild-first = العب الـ3 الحرة التي كشفتها، وحدها.
kaboom-refusal-not-in-hand = ليس في يدك { CARDS($cards, form: "nom") }.
kaboom-refusal-not-face-up = ليس بين أوراقك المكشوفة { CARDS($cards, form: "nom") }.
kaboom-refusal-no-chances = قواعد البيت لا تسمح بالمجازفة.
kaboom-refusal-no-draw-pile = نفدت الرزمة.
kaboom-refusal-empty-pile = الكومة الفارغة تقبل أي ورقة، فالعب من أوراقك.
kaboom-refusal-no-pile = لا توجد كومة تأخذها.
kaboom-refusal-must-flip = يمكنك كشف ورقة، فلا يجوز أن تأخذ الكومة.
kaboom-refusal-must-play = يمكنك اللعب، فلا يجوز أن تأخذ الكومة.
kaboom-refusal-take-one = اختر ورقة مكشوفة تأخذها مع الكومة.
kaboom-refusal-pile-only = خذ الكومة وحدها.

kaboom-why-already-up = هذه الثلاث مكشوفة أصلًا.
kaboom-why-circle = وصلت المباراة إلى الحركة { $moves }، وتغيير اللعب قد يكسر التكرار.
kaboom-why-flip-anything = لم يبقَ إلا الأوراق المقلوبة، وأي ورقة ستناسب.
kaboom-why-flip = لم يبقَ إلا الأوراق المقلوبة، وبين الأوراق التي لم ترها، { $fit } من { $unseen } تناسب.
kaboom-why-chance-stuck = لا ورقة معك تناسب، وبين الأوراق التي لم ترها، { $fit } من { $unseen } تناسب.
kaboom-why-chance = المجازفة لا تكلّفك أي ورقة، وبين الأوراق التي لم ترها، { $fit } من { $unseen } تناسب.
kaboom-why-swap = يمكنك وضع { CARDS($cards, form: "gen") } في صف المكشوفة.
kaboom-why-swap-anything = تُلعب المكشوفة بعد نفاد الرزمة، وورقة { CARDS($card, form: "the") } توضع على أي ورقة.
kaboom-why-swap-more = تُلعب المكشوفة بعد نفاد الرزمة، وفرص لعب { CARDS($card, form: "the") } أكثر من فرص { CARDS($other, form: "the") }.
kaboom-why-swap-set = من صف المكشوفة، يمكنك لعب { CARDS($cards, form: "gen") } في دور واحد.
kaboom-why-swap-keep = أبقِ ورقة { CARDS($other, form: "the") } في يدك لأول اللعب: فرص لعبها أكثر من فرص { CARDS($card, form: "the") }.
kaboom-why-stuck =
    { $asks ->
        [lower] الكومة تطلب { CARDS($top, form: "acc") } أو أقل، وليس معك ذلك.
        [another] الكومة تطلب ورقة { CARDS($top) } أخرى، وليس معك ذلك.
       *[higher] الكومة تطلب { CARDS($top, form: "acc") } أو أعلى، وليس معك ذلك.
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck } وأصعب أوراقك المكشوفة لعبًا ورقة { CARDS($card, form: "the") }.
kaboom-why-stuck-with = { kaboom-why-stuck } ستأخذ { CARDS($card, form: "the") } مع الكومة.
kaboom-why-pile-brings =
    في الكومة { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، وبأخذها تكسب ما يوضع على أي ورقة: { CARDS($cards, form: "acc") }.
kaboom-why-pile-saves =
    في الكومة { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، وبأخذها توفّر { CARDS($other, form: "the") } لكومة أكبر.
kaboom-why-pile-hard =
    في الكومة { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، وبين الأوراق التي لم ترها، لا يناسبها إلا { $fit } من { $unseen }.
kaboom-why-last = هكذا تتخلص من كل ما بقي معك.
kaboom-why-ten =
    { $count ->
        [zero] الـ10 تفجّر { $count } ورقة، وتلعب أنت مرة أخرى.
        [one] الـ10 تفجّر ورقة واحدة، وتلعب أنت مرة أخرى.
        [two] الـ10 تفجّر ورقتين، وتلعب أنت مرة أخرى.
        [few] الـ10 تفجّر { $count } أوراق، وتلعب أنت مرة أخرى.
        [many] الـ10 تفجّر { $count } ورقة، وتلعب أنت مرة أخرى.
       *[other] الـ10 تفجّر { $count } ورقة، وتلعب أنت مرة أخرى.
    }
kaboom-why-ten-then =
    الـ10 تفجّر { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، وتلعب أنت مرة أخرى، وعندها تناسب حتى ورقة { CARDS($weakest, form: "the") }.
kaboom-why-four =
    { $count ->
        [zero] الرباعية تفجّر { $count } ورقة، وتلعب أنت مرة أخرى.
        [one] الرباعية تفجّر ورقة واحدة، وتلعب أنت مرة أخرى.
        [two] الرباعية تفجّر ورقتين، وتلعب أنت مرة أخرى.
        [few] الرباعية تفجّر { $count } أوراق، وتلعب أنت مرة أخرى.
        [many] الرباعية تفجّر { $count } ورقة، وتلعب أنت مرة أخرى.
       *[other] الرباعية تفجّر { $count } ورقة، وتلعب أنت مرة أخرى.
    }
kaboom-why-four-then =
    الرباعية تفجّر { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، وتلعب أنت مرة أخرى، وعندها تناسب حتى ورقة { CARDS($weakest, form: "the") }.
kaboom-why-skip = ورقة { CARDS($card, form: "the") } تتخطى منافسك الوحيد، فتلعب أنت مرة أخرى.
kaboom-why-trap =
    ليس لدى اللاعب التالي ما يلعبه سوى { CARDS($cards, form: "gen") }، فسيضطر إلى أخذ { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
kaboom-why-only-fit = لا يناسب من أوراقك إلا { CARDS($card, form: "the") }.
kaboom-why-keeps =
    { $asks ->
        [higher] هكذا توفّر { CARDS($other, form: "the") } لوقت لاحق، وتطلب الكومة بعدك { CARDS($top, form: "acc") } أو أعلى.
        [lower] هكذا توفّر { CARDS($other, form: "the") } لوقت لاحق، وتطلب الكومة بعدك { CARDS($top, form: "acc") } أو أقل.
        [another] هكذا توفّر { CARDS($other, form: "the") } لوقت لاحق، وتطلب الكومة بعدك ورقة { CARDS($top) } أخرى.
       *[any] هكذا توفّر { CARDS($other, form: "the") } لوقت لاحق، وتقبل الكومة بعدك أي ورقة.
    }
kaboom-why-with-wild =
    { $count ->
        [zero] مع الحرة، تتخلص من { $count } ورقة في دور واحد.
        [one] مع الحرة، تتخلص من ورقة واحدة في دور واحد.
        [two] مع الحرة، تتخلص من ورقتين في دور واحد.
        [few] مع الحرة، تتخلص من { $count } أوراق في دور واحد.
        [many] مع الحرة، تتخلص من { $count } ورقة في دور واحد.
       *[other] مع الحرة، تتخلص من { $count } ورقة في دور واحد.
    }
kaboom-why-together = العب { CARDS($cards, form: "acc") } معًا: ترك ورقة قد يكلّفك دورًا.
kaboom-why-without-wild = احتفظ بالـ3 الحرة لوقت الحاجة. هذه الحركة تناسب من دونها.
kaboom-why-not-every = لا داعي للعب كل { CARDS($card, form: "plural") }: الورقة التي تبقيها قد تنفعك لاحقًا.
kaboom-why-stuck-chance = احتمال أن يعجز اللاعب التالي عن اللعب { $percent }% بعد هذه الحركة، و{ $usual }% بعد { CARDS($other, form: "the") }.
kaboom-why-keep-for-stuck = وفّر { CARDS($other, form: "the") } لوقت الحاجة، فورقة { CARDS($card, form: "the") } تكفي.
kaboom-why-keep-stronger = وفّر ورقة { CARDS($other, form: "the") } لأن فرص لعبها أكثر، فورقة { CARDS($card, form: "the") } تكفي.
kaboom-why-sheds =
    هكذا تتخلص من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } دفعة واحدة، مقابل { $fewer ->
        [zero] { $fewer } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $fewer } أوراق
        [many] { $fewer } ورقة
       *[other] { $fewer } ورقة
    } فقط لو لعبت { CARDS($other, form: "the") }.
kaboom-why-would-clear = مع اللاعب التالي { CARDS($cards, form: "nom") }، وكان سيفجّر الكومة لو لعبت القيمة نفسها.
kaboom-why-denies = مع اللاعب التالي { CARDS($cards, form: "nom") }، وهذا يناسب { CARDS($other, form: "the") } ولا يناسب هذه الورقة.
kaboom-why-harder = الرد على هذه أصعب: بين الأوراق التي لم ترها، يناسبها { $fit } من { $unseen }، مقابل { $more } بعد { CARDS($other, form: "the") }.
kaboom-why-keeps-set = هكذا تُبقي { CARDS($cards, form: "acc") } معًا، للعب في دور واحد.
kaboom-why-keeps-anywhere = هكذا توفّر ورقة { CARDS($other, form: "the") }، وهي أيضًا توضع على أي ورقة.
kaboom-why-wild-as = حين تلعب الحرة مكان { CARDS($card, form: "gen") }، تبقى الكومة في اللعب.
kaboom-why-wild-ten = حين تلعب الحرة مكان الـ10، تفجّر الكومة وتلعب أنت مرة أخرى.
kaboom-why-wild-stuck = حين تلعب الحرة مكان { CARDS($card, form: "gen") }، يكون احتمال أن يعجز اللاعب التالي عن اللعب { $percent }%.

kaboom-rule-power = { CARDS($card, form: "plural") }
kaboom-rule-power-help = قدرة { kaboom-rule-power }.
kaboom-rule-power-label =
    { $option ->
        [wild] حرة
        [high] الأعلى
        [mirror] مرآة
        [reset] تصفير
        [low] نزول
        [skip] تخطٍّ
        [reverse] عكس
        [anywhere] على أي ورقة
        [in-order] بالترتيب
        [none] لا يوجد
       *[plain] عادية
    }
kaboom-rule-power-meaning =
    { $option ->
        [wild] تحل محل أي قيمة يمكن لعبها.
        [high] هي أعلى ورقة.
        [mirror] ورقة شفافة: توضع على أي ورقة، ويكون الرد على التي تحتها.
        [reset] توضع على أي ورقة، وتوضع عليها أي ورقة.
        [low] يجب أن تكون الورقة التالية مثلها أو أقل.
        [skip] يضيع دور اللاعب التالي.
        [reverse]
            { $card ->
                [joker] هي مرآة، وتعكس اتجاه اللعب أيضًا.
               *[ranked] ينعكس اللعب ويسير في الاتجاه الآخر.
            }
        [anywhere] توضع على أي ورقة، وتفجّر الكومة.
        [in-order] تفجّر الكومة، لكن يجب أن تناسبها كأي ورقة عادية.
        [none] لا جوكر في المجموعة.
       *[plain] هي ورقة عادية.
    }
kaboom-rule-not-wild = لا يمكن أن تكون قاعدة البيت { $rule } «wild»، فالـ3 وحدها تكون حرة.
kaboom-rule-quads = الرباعية
kaboom-rule-quads-help = أين توضع أربع أوراق أو أكثر من قيمة واحدة، حين تُلعب معًا.
kaboom-rule-quads-label =
    { $option ->
        [anywhere] على أي ورقة
       *[in-order] بالترتيب
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] توضع على أي ورقة.
       *[in-order] فقط حيث تناسب قيمتها.
    }
kaboom-rule-opener = من يبدأ
kaboom-rule-opener-help = من يلعب أولًا بعد التبديل.
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] أقل ورقة
       *[first-seat] المقعد الأول
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] من معه أقل ورقة، دون حساب الأوراق التي توضع على أي ورقة.
       *[first-seat] صاحب المقعد الأول.
    }
kaboom-rule-chance = المجازفة
kaboom-rule-chance-help = هل يمكنك كشف الورقة العليا من الرزمة بدلًا من اللعب من أوراقك؟
kaboom-rule-chance-label =
    { $option ->
        [allowed] مسموحة
       *[never] ممنوعة
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] يمكنك ذلك. وإن لم تناسب الورقة، أخذتها مع الكومة.
       *[never] لا يمكنك ذلك.
    }
kaboom-rule-pickup = أخذ الكومة
kaboom-rule-pickup-help = متى يمكنك أخذ الكومة.
kaboom-rule-pickup-label =
    { $option ->
        [any-time] في أي وقت
       *[forced] عند الاضطرار
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] في أي دور، حتى لو كنت تستطيع اللعب.
       *[forced] فقط حين لا تستطيع اللعب.
    }
kaboom-rule-face-up = الأوراق المكشوفة
kaboom-rule-face-up-help = ما يحدث لها حين تأخذ الكومة ويدك فارغة.
kaboom-rule-face-up-label =
    { $option ->
        [take-one] خذ واحدة
       *[stay] تبقى
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] تأخذ واحدة منها مع الكومة.
       *[stay] تبقى على الطاولة.
    }
kaboom-rule-ending = النهاية
kaboom-rule-ending-help = متى تنتهي المباراة.
kaboom-rule-ending-label =
    { $option ->
        [last-left] آخر من يبقى
       *[first-out] أول من ينهي
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] حين يبقى لاعب واحد. ومن ينهي أوراقه يكسب نقطة عن كل لاعب ما زال يلعب.
       *[first-out] فور أن ينهي لاعب أوراقه.
    }
kaboom-preset-palace = القصر
kaboom-preset-plain-palace = قصر مبسّط

kaboom-lesson-swap-low = أولًا، بدّل ورقة منخفضة من الطاولة: اضغط الـ4.
kaboom-lesson-swap-high = وفّر ورقة عالية للنهاية: اضغط الملك (K) في يدك.
kaboom-lesson-ready = ثلاثة ملوك للنهاية! اضغط «جاهز».
kaboom-lesson-goal = تخلّص من كل أوراقك لتفوز: اضغط الـ4.
kaboom-lesson-play = والآن اضغط «العب».
kaboom-lesson-twin = العب ورقة مساوية أو أعلى: اضغط الـ7، فتأتي أختها معها.
kaboom-lesson-four = هكذا تجتمع أربع أوراق 7 متتالية: اضغط «العب»!
kaboom-lesson-again = الرباعية فجّرت الكومة، فالعب مرة أخرى: اضغط الـ2.
kaboom-lesson-two = الـ2 أعلى ورقة، أعلى حتى من الآس: اضغط «العب».
kaboom-lesson-ten = لعب Pip مثلها، لكن الـ10 توضع على أي ورقة: اضغط الـ10.
kaboom-lesson-ten-clears = الـ10 تفجّر الكومة أيضًا: اضغط «العب».
kaboom-lesson-wild = العب مرة أخرى! الـ3 ورقة حرة، فاضغطها.
kaboom-lesson-name-wild = يمكن أن تصير أي ورقة مناسبة: اضغط Q لتصير ملكة.
kaboom-lesson-pick-up = لا ورقة معك تناسب الآس، فاضغط «خذ».
kaboom-lesson-face-up = لاحقًا، حين تفرغ يدك، تلعب المكشوفة: اضغط ملكًا.
kaboom-lesson-all-three = اضغط «العب» لتضع الثلاثة معًا.
kaboom-lesson-face-down = المقلوبة في الآخر، وإن لم تناسب أخذت الكومة: اكشف اليسرى.
kaboom-lesson-lucky = يا للحظ، إنها 10! الكومة الفارغة تقبل أي ورقة: اكشف اليسرى.
kaboom-lesson-last = اضطر Pip إلى أخذ الكومة، فاكشف آخر أوراقك لتفوز!
kaboom-lesson-recap-turn = العب ورقة مساوية أو أعلى، أو خذ الكومة.
kaboom-lesson-recap-powers = الـ2 هي الأعلى، والـ3 حرة. الـ10 والرباعية تفجّران الكومة.
kaboom-lesson-recap-order = اليد، ثم المكشوفة، ثم المقلوبة. أول من ينهي يفوز.

kaboom-pad-first-out = أول من أنهى
kaboom-pad-game = المباراة { $number }
kaboom-pad-goal = المباراة { $number }: أول من ينهي يفوز
