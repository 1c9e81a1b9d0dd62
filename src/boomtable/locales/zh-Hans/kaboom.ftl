kaboom-title = Kaboom
kaboom-tagline = 接得上就出，接不上就收。先出完的人获胜。
kaboom-demand =
    { $asks ->
        [higher] { CARDS($card) }或更大
        [lower] { CARDS($card) }或更小
        [another] 要用{ CARDS($card) }接
       *[any] 任意牌
    }

kaboom-news-dealt = 牌发好了，请挑三张当明牌。
kaboom-news-ready = { $name }选了{ EACH($cards) }当明牌。
kaboom-news-opened = { $name }有最小的牌，所以先出。
kaboom-news-played = { $name }打出了{ CARDS($cards, form: "counted") }。
kaboom-news-played-wilds = { $name }把{ CARDS($wilds, form: "counted") }当{ CARDS($card) }打出。
kaboom-news-flipped = { $name }翻开了{ CARDS($card, form: "counted") }。
kaboom-news-chanced = { $name }碰运气，翻出了{ CARDS($card, form: "counted") }。
kaboom-news-picked-up = { $name }收走了{ $count }张牌。
kaboom-news-picked-up-with = { $name }收走了{ $count }张牌，外加一张明牌{ CARDS($card) }。
kaboom-news-ten-cleared = Kaboom！10炸掉了{ $count }张牌。
kaboom-news-four-cleared = Kaboom！四张{ CARDS($card) }炸掉了{ $count }张牌。
kaboom-news-circle-won = 同一局面出现了五次，对局结束，最先出完牌的人获胜。
kaboom-news-skipped = { $name }被跳过一回合。
kaboom-news-reversed = { $name }反转了出牌方向。
kaboom-news-left-holding = { $name }还剩{ $count }张牌没出完。
kaboom-news-out = { $name }出完了牌。

kaboom-refusal-need =
    { $asks ->
        [lower] 要出{ CARDS($card) }或更小的牌。
        [another] 要用{ CARDS($card) }来接。
       *[higher] 要出{ CARDS($card) }或更大的牌。
    }
kaboom-refusal-own-six = 请从你自己的六张牌里挑三张。
kaboom-refusal-swap-done = 你已经选好明牌了。
kaboom-refusal-swapping = 要等大家都选好明牌。
kaboom-refusal-flipped = 这张牌已经翻过了。
kaboom-refusal-not-blind = 先出完手牌和明牌。
kaboom-refusal-blind = 你只剩暗牌了，翻一张吧。
kaboom-refusal-not-wild = 这一局3不是万能牌，不能配别的牌出。
kaboom-refusal-wild-joker = 万能3不能当王。
kaboom-refusal-wild-unnamed = 请说明你的万能3当什么。
kaboom-refusal-wild-first = 请单独打出刚翻到的万能3。
kaboom-refusal-not-in-hand = 你的手牌里没有{ CARDS($cards, form: "brief") }。
kaboom-refusal-not-face-up = 你的明牌里没有{ CARDS($cards, form: "brief") }。
kaboom-refusal-no-chances = 按这一桌的规则，不能碰运气。
kaboom-refusal-no-draw-pile = 牌库已经摸完了。
kaboom-refusal-empty-pile = 牌堆空着，出什么都行，请出自己的牌。
kaboom-refusal-no-pile = 牌堆是空的，没有牌可收。
kaboom-refusal-must-flip = 你还有牌可翻，不能收牌。
kaboom-refusal-must-play = 你还有牌可出，不能收牌。
kaboom-refusal-take-one = 请选一张明牌，和牌堆一起收走。
kaboom-refusal-pile-only = 只能收走牌堆，不能带上别的牌。

kaboom-why-already-up = 这三张已经是明牌了。
kaboom-why-circle = 这一局已经走了{ $moves }步，换个打法也许能不再兜圈子。
kaboom-why-flip-anything = 只剩暗牌了，而且翻到什么都接得上。
kaboom-why-flip = 只剩暗牌了。你没见过的{ $unseen }张牌里，有{ $fit }张接得上。
kaboom-why-chance-stuck = 你的牌都接不上，而你没见过的{ $unseen }张牌里，有{ $fit }张接得上。
kaboom-why-chance = 碰运气不用花自己的牌，而你没见过的{ $unseen }张牌里，有{ $fit }张接得上。
kaboom-why-swap = 你可以用{ CARDS($cards, form: "counted") }当明牌。
kaboom-why-swap-anything = 明牌要到无牌可摸时才出，而{ CARDS($card) }能接任何牌。
kaboom-why-swap-more = 明牌要到无牌可摸时才出，而{ CARDS($card) }能接的牌比{ CARDS($other) }多。
kaboom-why-swap-set = 用{ CARDS($cards, form: "brief") }当明牌，一回合就能出掉。
kaboom-why-swap-keep = 把{ CARDS($other) }留在手里应付开局：它能接的牌比{ CARDS($card) }多。
kaboom-why-stuck =
    { $asks ->
        [lower] 现在要出{ CARDS($top) }或更小的牌，可是你没有。
        [another] 现在要用{ CARDS($top) }来接，可是你没有。
       *[higher] 现在要出{ CARDS($top) }或更大的牌，可是你没有。
    }
kaboom-why-stuck-hardest = { kaboom-why-stuck }你的明牌里，{ CARDS($card) }最难出。
kaboom-why-stuck-with = { kaboom-why-stuck }{ CARDS($card) }要和牌堆一起收走。
kaboom-why-pile-brings = 牌堆有{ $count }张牌，收走就能得到{ CARDS($cards, form: "counted") }，可以用来接任何牌。
kaboom-why-pile-saves = 牌堆有{ $count }张牌，现在收走，就能把{ CARDS($other) }留到牌堆更厚时再用。
kaboom-why-pile-hard = 牌堆有{ $count }张牌，而你没见过的{ $unseen }张牌里，只有{ $fit }张接得上。
kaboom-why-last = 这样你的牌就全出完了。
kaboom-why-ten = 10能炸掉{ $count }张牌，你还能接着出。
kaboom-why-ten-then = 10能炸掉{ $count }张牌，你还能接着出，到时连{ CARDS($weakest) }都出得去。
kaboom-why-four = 四张相同的牌能炸掉{ $count }张牌，你还能接着出。
kaboom-why-four-then = 四张相同的牌能炸掉{ $count }张牌，你还能接着出，到时连{ CARDS($weakest) }都出得去。
kaboom-why-skip = { CARDS($card) }会跳过你唯一的对手，你就能接着出。
kaboom-why-trap = 下家能用的只有{ CARDS($cards, form: "counted") }，接不上，只好收走{ $count }张牌。
kaboom-why-only-fit = 你只有{ CARDS($card) }接得上。
kaboom-why-keeps =
    { $asks ->
        [higher] 这样能把{ CARDS($other) }留到以后，接下来要出{ CARDS($top) }或更大的牌。
        [lower] 这样能把{ CARDS($other) }留到以后，接下来要出{ CARDS($top) }或更小的牌。
        [another] 这样能把{ CARDS($other) }留到以后，接下来要用{ CARDS($top) }来接。
       *[any] 这样能把{ CARDS($other) }留到以后，接下来出什么都行。
    }
kaboom-why-with-wild = 配上万能3，一回合能出{ $count }张。
kaboom-why-together = 把{ CARDS($cards, form: "counted") }一起出掉：剩下一张，可能要多花一回合。
kaboom-why-without-wild = 不用万能3也接得上，把它留着救急。
kaboom-why-not-every = 不必把{ CARDS($card) }全出掉：留一张，以后还能接牌。
kaboom-why-stuck-chance = 这样出，下家有{ $percent }%的可能接不上；出{ CARDS($other) }的话是{ $usual }%。
kaboom-why-keep-for-stuck = 把{ CARDS($other) }留着救急，出{ CARDS($card) }就够了。
kaboom-why-keep-stronger = { CARDS($other) }能接的牌更多，先留着，出{ CARDS($card) }就够了。
kaboom-why-sheds = 这样一次能出{ $count }张，出{ CARDS($other) }的话只有{ $fewer }张。
kaboom-why-would-clear = 下家有{ CARDS($cards, form: "counted") }，你要是也出这个点数，下家就能炸掉牌堆。
kaboom-why-denies = 下家有{ CARDS($cards, form: "counted") }，能接{ CARDS($other) }，却接不上这一手。
kaboom-why-harder = 这一手更难接：你没见过的{ $unseen }张牌里，能接它的有{ $fit }张，能接{ CARDS($other) }的有{ $more }张。
kaboom-why-keeps-set = 这样不用拆开{ CARDS($cards, form: "brief") }，以后一回合就能出掉。
kaboom-why-keeps-anywhere = 这样能留住{ CARDS($other) }，它也能接任何牌。
kaboom-why-wild-as = 把万能3当{ CARDS($card) }，牌堆就不会被炸掉。
kaboom-why-wild-ten = 把万能3当10，就能炸掉牌堆，你还能接着出。
kaboom-why-wild-stuck = 把万能3当{ CARDS($card) }，下家有{ $percent }%的可能接不上。

kaboom-rule-power = { CARDS($card) }
kaboom-rule-power-help = { kaboom-rule-power }有什么功能。
kaboom-rule-power-label =
    { $option ->
        [wild] 万能
        [high] 最大
        [mirror] 镜子
        [reset] 重置
        [low] 比小
        [skip] 跳过
        [reverse] 反转
        [anywhere] 随意出
        [in-order] 按大小
        [none] 不用
       *[plain] 普通
    }
kaboom-rule-power-meaning =
    { $option ->
        [wild] 可以当作任何能出的点数。
        [high] 它是最大的牌。
        [mirror] 能接任何牌，并照出下面那张，下家要接的还是那一张。
        [reset] 能接任何牌，之后出什么都行。
        [low] 下一张牌不能比它大。
        [skip] 下家停一回合。
        [reverse]
            { $card ->
                [joker] 既是镜子，又能反转出牌方向。
               *[ranked] 出牌方向反过来。
            }
        [anywhere] 能接任何牌，并炸掉牌堆。
        [in-order] 能炸掉牌堆，但要像普通牌一样接得上才行。
        [none] 不用大小王。
       *[plain] 只是普通的牌。
    }
kaboom-rule-not-wild = 自定规则{ $rule }不能是“wild”，只有3可以当万能牌。
kaboom-rule-quads = 四张相同
kaboom-rule-quads-help = 一次打出四张或更多同点数的牌时，能接什么牌。
kaboom-rule-quads-label =
    { $option ->
        [anywhere] 随意出
       *[in-order] 按大小
    }
kaboom-rule-quads-meaning =
    { $option ->
        [anywhere] 能接任何牌。
       *[in-order] 点数接得上才能出。
    }
kaboom-rule-opener = 谁先出
kaboom-rule-opener-help = 换完牌后由谁先出。
kaboom-rule-opener-label =
    { $option ->
        [lowest-card] 牌最小的
       *[first-seat] 1号座位
    }
kaboom-rule-opener-meaning =
    { $option ->
        [lowest-card] 谁有最小的牌谁先出，能接任何牌的那些不算。
       *[first-seat] 坐1号座位的玩家先出。
    }
kaboom-rule-chance = 碰运气
kaboom-rule-chance-help = 能不能不出自己的牌，改翻牌库顶上的一张。
kaboom-rule-chance-label =
    { $option ->
        [allowed] 允许
       *[never] 不允许
    }
kaboom-rule-chance-meaning =
    { $option ->
        [allowed] 可以碰运气。如果接不上，就把它连同牌堆一起收走。
       *[never] 不能碰运气。
    }
kaboom-rule-pickup = 收牌
kaboom-rule-pickup-help = 什么时候可以收走牌堆。
kaboom-rule-pickup-label =
    { $option ->
        [any-time] 随时
       *[forced] 接不上时
    }
kaboom-rule-pickup-meaning =
    { $option ->
        [any-time] 轮到你就能收，有牌可出也行。
       *[forced] 只有出不了牌时才能收。
    }
kaboom-rule-face-up = 明牌
kaboom-rule-face-up-help = 没有手牌却要收牌时，明牌怎么办。
kaboom-rule-face-up-label =
    { $option ->
        [take-one] 收走一张
       *[stay] 留在桌上
    }
kaboom-rule-face-up-meaning =
    { $option ->
        [take-one] 选一张明牌，和牌堆一起收走。
       *[stay] 明牌仍留在桌上。
    }
kaboom-rule-ending = 结束方式
kaboom-rule-ending-help = 对局什么时候结束。
kaboom-rule-ending-label =
    { $option ->
        [last-left] 只剩一人
       *[first-out] 有人出完
    }
kaboom-rule-ending-meaning =
    { $option ->
        [last-left] 打到只剩一人为止。出完时还有几人没出完，就得几分。
       *[first-out] 一有人出完就结束。
    }
kaboom-preset-palace = 宫殿
kaboom-preset-plain-palace = 简易宫殿

kaboom-lesson-swap-low = 先把桌上的小牌换下来：点那张4。
kaboom-lesson-swap-high = 把大牌留到后面用：点你手里的K。
kaboom-lesson-ready = 三张K留好啦！点“准备好了”。
kaboom-lesson-goal = 出完所有的牌就赢了：点你的4。
kaboom-lesson-play = 现在点“打出”。
kaboom-lesson-twin = 要出一样大或更大的牌：点一张7，另一张也会跟上。
kaboom-lesson-four = 这样就连成四张7了：点“打出”！
kaboom-lesson-again = 四张相同的牌炸掉了牌堆，你可以接着出：点你的2。
kaboom-lesson-two = 2最大，比A还大：点“打出”。
kaboom-lesson-ten = Pip也出了2，不过10能接任何牌：点你的10。
kaboom-lesson-ten-clears = 10也能炸掉牌堆：点“打出”。
kaboom-lesson-wild = 接着出！3是万能牌，点你的3。
kaboom-lesson-name-wild = 它能当任何接得上的牌：点Q。
kaboom-lesson-pick-up = 你的牌都接不上A，点“收走”吧。
kaboom-lesson-face-up = 到了后面，手牌出完就出明牌：点一张K。
kaboom-lesson-all-three = 点“打出”，三张一起出。
kaboom-lesson-face-down = 最后才是暗牌，太小就得收牌：翻开第一张。
kaboom-lesson-lucky = 好运气，是10！牌堆空了，出什么都行：翻开左边那张。
kaboom-lesson-last = Pip只好收牌了。翻开最后一张，你就赢啦！
kaboom-lesson-recap-turn = 出一样大或更大的牌，不然就收走牌堆。
kaboom-lesson-recap-powers = 2最大，3万能。10或四张相同的牌能炸掉牌堆。
kaboom-lesson-recap-order = 先手牌，再明牌，最后暗牌。先出完的人获胜。

kaboom-pad-first-out = 最先出完
kaboom-pad-game = 第{ $number }局
kaboom-pad-goal = 第{ $number }局：先出完的人获胜
