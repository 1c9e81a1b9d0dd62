results-you-win = لقد فزت!
results-wins =
    { WHO($name) ->
        [you] لقد فزت!
       *[other] الفوز من نصيب { $name }!
    }
results-nobody-wins = لا فائز
results-repetition = تكرر الوضع نفسه خمس مرات، فلا فائز في هذه المباراة.
results-repetition-won = تكرر الوضع نفسه خمس مرات، فانتهت المباراة وفاز أول من أنهى أوراقه.
results-player = اللاعب
results-points = النقاط
results-score = النتيجة
results-winner = الفائز
results-review = التحليل
results-save-record = حفظ الملف
