boom-move-resume = 结束暂停
boom-move-play = 打出{ CARDS($card) }
boom-move-play-as = 把{ CARDS($card) }当{ $number }打出
boom-tap-resume = 点“结束暂停”。
boom-tap-card = 点你的{ CARDS($card) }。
boom-tap-top = 点万能牌的上半边。
boom-tap-bottom = 点万能牌的下半边。
boom-tap-round = 点“万能牌当”旁边的圆形按钮{ $number }。

boom-game-over = 对局结束
boom-get-ready = 预备…
boom-lead = Boom！新牌堆从{ CARDS($card) }开始
boom-scored-and-lead = { $name }得{ $points }分！从{ CARDS($card) }开始
boom-hand-over = 本轮结束
boom-call-play =
    { $wants ->
        [any] 出任意数字
       *[these] 出{ ANY($cards) }
    }
boom-call-pause =
    { $wants ->
        [any] 暂停中：你出任意数字
       *[these] 暂停中：你出{ ANY($cards) }
    }
boom-call-sheltered =
    { $wants ->
        [any] 掩护中：出任意数字
       *[these] 掩护中：出{ ANY($cards) }
    }
boom-call-boom =
    { $wants ->
        [any] 出Boom或任意数字
       *[these] 出Boom，或者出{ ANY($cards) }
    }
boom-paused-to-play = 暂停中，等{ $name }出牌
boom-nudge = 有牌能出！点发亮的牌
boom-priority = 优先：{ $name }
boom-resume = 结束暂停
boom-pass = 不出
boom-passed = 已选不出
boom-wild-as = 万能牌当
boom-wild-as-any = 把万能牌当任意数字打出
boom-wild-as-number = 万能牌当{ $number }

boom-wild-band = 万能
boom-blast = BOOM!
boom-too-late = 就差一点
boom-had-priority = 这次{ $name }优先
boom-played-quicker = { $name }手更快
boom-to-draw = <b>{ $count }</b>张待摸
boom-assist = 辅助
boom-assist-help = 让能出的牌亮起来

boom-your-hand = 你的手牌
boom-side = { $name }这一侧
boom-slot = { $slot }号位：{ $holds }
boom-slot-playable = { $slot }号位：{ $holds }，可以出
boom-wild-half =
    { $half ->
        [up]
            { $number ->
                [0] 万能牌往上
               *[other] 万能牌往上，当{ $number }
            }
       *[down]
            { $number ->
                [0] 万能牌往下
               *[other] 万能牌往下，当{ $number }
            }
    }
boom-pile-size = 牌堆：{ $count }张
boom-count-is = 当前数字是{ $count }
boom-no-count-yet = 还没有当前数字
boom-starting-in = { $seconds }秒后开始
boom-say-no-count = 还没有当前数字。
boom-say-count = 当前数字{ $count }。
boom-say-count-sheltered = 当前数字{ $count }，掩护中。
boom-say-paused = { $name }打出了暂停牌。
boom-say-takes = 能接上的是{ ANY($cards) }。
boom-say-hand = 从1号位起：{ $slots }。还有{ $count }张待摸。
boom-say-empty = 空位
boom-say-score = { $points }分，{ $count }张牌
boom-say-goal = 先得{ $points }分获胜。
boom-say-choice = { $slot }号位的{ CARDS($card) }
boom-say-pause = 暂停中，你可以选择{ $choices }。
boom-say-choose = 当前数字{ $count }。请选择{ $choices }，也可以不出。
boom-say-can-play = 你可以出{ $choices }。

boom-keys-digits = 1至5
boom-keys-digits-do = 打出该位置的牌，万能牌往下出
boom-keys-shift = Shift + 1至5
boom-keys-shift-do = 万能牌往上出

boom-dead-hand = 流局
boom-went-out = { $name }出完了！
boom-went-out-for = { $name }出完了！+{ $points }
boom-last-points = Boom得{ $boom }分，最后一张牌得{ $out }分。
boom-all-played = 牌都出完了，重新发牌。
boom-no-lead = 谁都没有数字牌来另起牌堆。
boom-stuck = 谁都接不上{ $count }。
boom-stuck-sheltered = 谁都接不上掩护中的{ $count }。
boom-out-of-cards = 已出完
boom-cards-left = 剩{ $count }张
boom-of-target = 目标{ $points }
boom-next-hand = 下一轮

boom-review-count = 当前数字{ $count }
boom-review-no-count = 没有当前数字
boom-review-deal = 第{ $number }轮
boom-review-deal-sheltered = 第{ $number }轮，掩护中
boom-review-hand = 手牌
boom-review-reserve = 备用牌（按摸牌顺序）
boom-review-could-boom = 这时可以出Boom。
boom-review-races = 抢牌成功
boom-review-won-of = { $won }/{ $races }次
boom-review-race-is = 两人同时有牌能出，就算一次抢牌。
boom-review-close = 没抢到的里面，有{ $count }次只慢了一点点。
boom-review-reaction = 通常反应时间
boom-review-quickest = { $count }次出牌中，最快的一次用了{ $time }。
boom-review-untimed = 这份牌谱没有记下这位玩家的出牌用时。
boom-review-missed = 错过的Boom
boom-review-scored = 打出了{ $count }次Boom。
boom-review-scored-all =
    { $count ->
        [0] 没出过Boom，也没错过机会。
       *[other] 打出了{ $count }次Boom，一次也没错过。
    }
boom-review-step = <b>第{ $step }步：</b>{ $sentence }
boom-review-more = 显示更多
