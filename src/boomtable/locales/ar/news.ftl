news-win =
    { WHO($name) ->
        [you] فزت بالمباراة!
       *[other] المباراة من نصيب { $name }!
    }
news-timeout =
    { WHO($name) ->
        [you] انتهى وقتك.
       *[other] انتهى وقت { $name }.
    }
news-back =
    { WHO($name) ->
        [you] تراجعت عن حركتك.
       *[other] { $name }: تراجع عن حركة.
    }
news-seat =
    { WHO($name) ->
        [you] انتقلت إليك أوراق روبوت.
       *[other] انتقلت أوراق روبوت إلى { $name }.
    }
news-let-in =
    { WHO($name) ->
        [you] انتقل مقعدك إلى جهاز جديد.
       *[other] انتقل مقعد { $name } إلى جهاز جديد.
    }
news-seat-taken-back =
    { WHO($name) ->
        [you] عاد مقعدك إلى الجهاز السابق.
       *[other] عاد مقعد { $name } إلى الجهاز السابق.
    }
news-repetition = تكرر الوضع نفسه خمس مرات، فانتهت المباراة بلا فائز.
news-stopped = أنهى المضيف المباراة بلا فائز.
why-random = اختيرت هذه الحركة عشوائيًا.
why-circle = اللعب يدور في حلقة، فجرّب شيئًا مختلفًا.

lesson-also-fits = هذه تناسب أيضًا! لكن جرّب هذا أولًا.
lesson-good-try = محاولة جيدة! { $refusal }

pad-already-won =
    { WHO($name) ->
        [you] كنت قد فزت بالمباراة قبل ذلك.
       *[other] حُسمت المباراة قبل ذلك لصالح { $name }.
    }
