boom-title = Boom
boom-tagline = 不分回合，抢着把数字降到1，然后Boom！

boom-news-dealt = 第{ $number }轮的牌发好了。
boom-news-opened = { $name }翻开了{ EACH($cards, form: "counted") }。
boom-news-no-number = { $name }翻遍了备用牌，也没有数字牌。
boom-news-boom = Boom！{ $name }得了{ $points }分。
boom-news-shelter = { $name }打出了掩护牌：接下来只能出{ $number }。
boom-news-played = { $name }打出了{ CARDS($card, form: "counted") }。
boom-news-played-wild = { $name }把万能牌当{ $number }打出。
boom-news-led = { $name }用{ $number }另起牌堆。
boom-news-led-wild = { $name }把万能牌当{ $number }，另起牌堆。
boom-news-resumed = { $name }结束了暂停。
boom-news-lapsed = { $name }无牌可出，暂停结束。
boom-news-out = { $name }出完了牌，得了{ $points }分。
boom-news-out-on-boom = { $name }用Boom出完了牌，共得{ $points }分。
boom-news-dead = 谁都出不了牌，这一轮算流局。

boom-refusal-sheltered = 正在掩护中，要出{ $number }才行。
boom-refusal-boom = Boom只能接在1后面。
boom-refusal-shelter = 掩护牌只能接在1或2后面。
boom-refusal-need = 要出{ ANY($cards) }才行。
boom-refusal-paused = 有人打出了暂停牌，请等对方出牌。
boom-refusal-not-paused = 你还没有打出暂停牌。
boom-refusal-not-held = 你没有{ CARDS($card) }。

boom-why-wait-no-boom = 先等等：你没有Boom，出1只会方便对手出Boom。
boom-why-wait-for-boom = 先等等：对手也许会替你改变数字，你的{ CARDS($card) }可以留着配合Boom。
boom-why-wait-and-keep = 先等等：你没有Boom，如果对手先出，你就能留住{ CARDS($card) }。
boom-why-resume = 结束暂停，可以留住{ CARDS($cards, form: "counted") }。
boom-why-boom = 当前数字是1，出Boom能得15分。
boom-why-last-card = 这是你的最后一张牌，出完能得25分。
boom-why-shelter = 掩护牌只能接1或2，还能逼着数字升到{ $number }。
boom-why-pause-then = 暂停之后，你还能接着出{ CARDS($card) }，没人跟你抢。
boom-why-pause-only = 别的牌都接不上，出暂停牌还能少一张牌。
boom-why-sets-up = 把数字降到1，你就能出Boom了。
boom-why-down = 这样数字就降到{ $number }，离你出Boom更近了。
boom-why-no-one = 你没有Boom，出1只会方便对手出Boom。
boom-why-keep-wild = 万能牌随时能出，先留着，出{ $number }就够了。
boom-why-follow = 出了{ $number }，你还能接着出{ $next }。
boom-why-spare = 你有{ CARDS($cards, form: "counted") }，出掉一张也不可惜。
boom-why-up = 你没有Boom，所以把数字升到{ $number }，别让对手出Boom。
boom-why-only-fit = 你别的牌都接不上，出了这张，还剩{ $left }张就出完了。
boom-why-keeps = 这样能留住{ CARDS($card) }，还剩{ $left }张就出完了。

boom-rule-target = 目标分
boom-rule-target-help = 达到多少分获胜。
boom-rule-pause = 暂停牌
boom-rule-pause-help = 自己打出暂停牌后，可以出什么。
boom-rule-pause-label =
    { $option ->
        [any-number] 任意数字
       *[in-sequence] 照常接牌
    }
boom-rule-pause-meaning =
    { $option ->
        [any-number] 只要不在掩护中，出任何数字都行。
       *[in-sequence] 下一张牌照常要接得上当前数字。
    }
boom-rule-deck = 整副牌
boom-rule-deck-help = 每种牌的张数，可照家里那盒来设。
boom-rule-too-few = 每个数字至少要有四张，但{ $number }只有{ $count }张。
boom-rule-no-boom = 整副牌至少要有一张Boom。
boom-rule-too-big = 整副牌最多{ $count }张。
boom-rule-too-special = 特殊牌（{ $specials }张）比数字牌（{ $numbers }张）还多。
boom-rule-too-small = 每人需要六张牌，{ $players }人就要{ $needed }张，但整副牌只有{ $count }张。
boom-preset-quick = 快速局
boom-preset-for-two = 双人局

boom-lesson-no-turns = Boom不分回合，谁快谁出。别急，Pip会等你。
boom-lesson-up = 当前数字是3，可以出大1的牌：点你的4。
boom-lesson-down = Pip出了3，小1也行：点你的2。
boom-lesson-shelter = 现在是1，谁有Boom谁就能得分：点掩护牌挡住它。
boom-lesson-sheltered = 有了掩护牌，数字只能往上走，所以Pip出了2。
boom-lesson-pause = 点暂停牌，下一张就只有你能出。
boom-lesson-wild = 万能牌可上可下：点它的下半边，把数字变成1。
boom-lesson-boom = 当前数字是1，现在点你的Boom！
boom-lesson-lead = 得了15分！接着用你最大的数字牌另起牌堆。
boom-lesson-recap-quick = 手要快！打开“辅助”，能出的牌会亮起来。
boom-lesson-recap-points = 出Boom得15分，出完最后一张牌得25分。
boom-lesson-recap-target = 先得250分的人获胜。

boom-pad-boom = Boom
boom-pad-out = 出完
boom-pad-out-on-boom = 用Boom出完
boom-pad-goal = 先得{ $target }分获胜
