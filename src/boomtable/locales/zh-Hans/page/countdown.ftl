countdown-goal =
    { $match ->
        [playoff] 加赛：得分最高者获胜
        [wins] 第{ $round }轮：先赢3轮获胜
       *[points] 第{ $round }轮，共{ $rounds }轮
    }
countdown-sits-out = 本轮观战

countdown-calls = 喊牌
countdown-call =
    { $call ->
        [blastoff] 发射！
       *[countdown] Countdown！
    }
countdown-stakes =
    { $call ->
        [blastoff] 稳拿3分
       *[countdown] 点数最低得4分，并列3分，失败0分
    }

countdown-your-hand = 你的手牌
countdown-stack = { CARDS($cards, form: "counted") }
countdown-chosen-of = { $chosen }/{ $count }
countdown-total = 总点数
countdown-after = 弃牌后
countdown-get-down-to = 要降到
countdown-one-fewer = 少弃一张
countdown-one-more = 多弃一张

countdown-piles = 牌库和弃牌堆
countdown-deck-button = 从牌库摸牌，剩{ $count }张
countdown-pile-button =
    { $side ->
       *[left] 拿走左边弃牌堆的{ CARDS($card) }
        [right] 拿走右边弃牌堆的{ CARDS($card) }
    }
countdown-empty-button =
    { $side ->
       *[left] 左边的弃牌堆空了：弃在这里
        [right] 右边的弃牌堆空了：弃在这里
    }
countdown-discard-here = 放这里
countdown-take = 拿走
countdown-cover = 盖住
countdown-cards-left = 剩{ $count }张
countdown-watching = 你正在观战。
countdown-not-your-turn = 还没轮到你。
countdown-just-discarded = 你刚把牌弃在这一堆。
countdown-discard-goes-here = 你的牌会弃在这里。请选一张要拿的牌。

countdown-round-over = 本轮结束
countdown-now-playing = 轮到{ $name }
countdown-now-take = 现在拿一张牌
countdown-make-call = 轮到你了：喊牌吧
countdown-tap-to-take = 再点你要拿的牌
countdown-tap-to-discard = 轮到你了：点选要弃的牌
countdown-cover-and-draw =
    { $side ->
       *[left] 盖住{ CARDS($card) }<slot>弃在左边，再摸牌</slot>
        [right] 盖住{ CARDS($card) }<slot>弃在右边，再摸牌</slot>
    }
countdown-discard-and-draw = 弃掉{ CARDS($cards, form: "brief") }，摸牌
countdown-discard-and-take = 弃掉{ CARDS($cards, form: "brief") }，拿走{ CARDS($card) }

countdown-called =
    { $call ->
        [blastoff] { $name }喊了“发射”！
       *[countdown] { $name }喊了Countdown！
    }
countdown-in-all = 累计{ $count }分
countdown-won-of-three = 已赢{ $count }/3轮
countdown-to-playoff = 进入加赛
countdown-next-round = 下一轮

countdown-move-discard-left = 弃掉{ CARDS($cards, form: "brief") }，盖住左边那堆
countdown-move-discard-right = 弃掉{ CARDS($cards, form: "brief") }，盖住右边那堆
countdown-move-discard-and-draw = 弃掉{ CARDS($cards, form: "brief") }，从牌库摸牌
countdown-move-call =
    { $call ->
        [blastoff] 喊“发射”
       *[countdown] 喊Countdown
    }
countdown-move-draw = 从牌库摸牌
countdown-move-take = 拿走{ CARDS($card) }

countdown-tap-take-left = 先点你的{ CARDS($cards) }，再点左边弃牌堆的{ CARDS($card) }，最后点“弃掉”。
countdown-tap-take-right = 先点你的{ CARDS($cards) }，再点右边弃牌堆的{ CARDS($card) }，最后点“弃掉”。
countdown-tap-cover-left = 先点你的{ CARDS($cards) }，再点牌库，最后点“盖住{ CARDS($card) }，弃在左边”按钮。
countdown-tap-cover-right = 先点你的{ CARDS($cards) }，再点牌库，最后点“盖住{ CARDS($card) }，弃在右边”按钮。
countdown-tap-draw = 先点你的{ CARDS($cards) }，再点牌库，最后点“弃掉”。
countdown-tap-call =
    { $call ->
        [blastoff] 点“发射”。
       *[countdown] 点“Countdown”。
    }
countdown-tap-deck = 点牌库。
countdown-tap-pile =
    { $side ->
       *[left] 点左边的弃牌堆。
        [right] 点右边的弃牌堆。
    }

countdown-say-hand =
    { COUNT($hand) ->
        [0] 总点数{ $total }：没有牌。
       *[other] 总点数{ $total }：{ CARDS($hand, form: "counted") }。
    }
countdown-say-tops =
    { COUNT($left) ->
        [0] 左边弃牌堆是空的
       *[other] 左边弃牌堆是{ CARDS($left) }
    }，{ COUNT($right) ->
        [0] 右边弃牌堆是空的。
       *[other] 右边弃牌堆是{ CARDS($right) }。
    }
countdown-say-deck = 牌库还有{ $count }张。
countdown-say-points = { $score }分，{ $held }张牌
countdown-say-wins = 赢了{ $score }轮，手里有{ $held }张牌
countdown-say-goal = { countdown-goal }。
countdown-say-draw = 请摸一张牌。
countdown-say-your-turn = 轮到你了。
countdown-say-may-call =
    { $call ->
        [both] 你可以喊Countdown或“发射”。
        [blastoff] 你可以喊“发射”。
       *[countdown] 你可以喊Countdown。
    }

countdown-won-playoff = 打成平手后，{ $name }赢了加赛。加赛得分不计入总分。
countdown-wins-decide = 胜负看赢了几轮，不看得分。
countdown-rounds-won = 获胜轮数

countdown-to-draw = { $count }张待摸
countdown-side =
    { $side ->
       *[left] 左
        [right] 右
    }
countdown-hand-total = 手牌，总点数{ $total }
