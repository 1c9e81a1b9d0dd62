daily-title = توزيعة اليوم

daily-streak =
    { $count ->
        [zero] { $count } يوم على التوالي
        [one] يوم واحد على التوالي
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
daily-start-streak = العب كل يوم
daily-help = الأوراق نفسها والمنافسون أنفسهم للجميع. محاولة واحدة، بلا تلميحات ولا تراجع.
daily-week = آخر سبعة أيام
daily-day-played = { $day }، تم اللعب
daily-play = العب { $game }
daily-go-on = تابع { $game }
daily-ended = أُوقفت تلك المباراة قبل نهايتها، ولا توجد إلا محاولة واحدة.
daily-looking = جارٍ البحث عن مباراتك…
daily-no-such-day = هذا الرابط ليوم ليست له توزيعة بعد، فإليك توزيعة اليوم.

daily-expert = الخبير
daily-expert-playing = يلعب بأوراقك…
daily-watch = شاهد الخبير
daily-share = شارك
daily-share-text = توزيعة { $day } من { $game } على Boomtable: { $outcome }.
daily-share-streak =
    { $count ->
        [zero] { $count } يوم على التوالي.
        [one] يوم واحد على التوالي.
        [two] يومان على التوالي.
        [few] { $count } أيام على التوالي.
        [many] { $count } يومًا على التوالي.
       *[other] { $count } يوم على التوالي.
    }
