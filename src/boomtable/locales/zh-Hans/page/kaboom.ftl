kaboom-mark =
    { $power ->
       *[wild] 万能
        [mirror] 镜子
        [reset] 重置
        [low] 比小
        [skip] 跳过
        [reverse] 反转
        [clear] 炸牌堆
        [in-order] 按大小
    }

kaboom-the-swap = 换牌
kaboom-chanced = { $name }碰运气…
kaboom-flipped = { $name }翻牌
kaboom-stand-back = 快闪开！
kaboom-game-over = 对局结束
kaboom-go-again = 接着出！
kaboom-another-go = 再出一手！
kaboom-late-players = 未准备：{ $names }
kaboom-late-count = 未准备：{ $count }人
kaboom-wild-is = 万能3当{ CARDS($card) }
kaboom-mirrors = { CARDS($mirror) }照出{ CARDS($card) }
kaboom-one-more-clears = 再来一张{ CARDS($card) }就炸
kaboom-two-more-clear = 再来两张{ CARDS($card) }就炸
kaboom-to-draw = { $count }张待摸
kaboom-pile-size = <slot>牌堆有</slot>{ $count }张
kaboom-top-of-pile = 牌堆顶上的牌
kaboom-blast = Kaboom!
kaboom-clockwise = 顺时针
kaboom-reversed = 逆时针

kaboom-out-in-place = 第{ $place }名
kaboom-is-ready = 已准备
kaboom-is-not-ready = 未准备
kaboom-cards-in-hand = { $count }张手牌
kaboom-skipped = 被跳过
kaboom-table-cards =
    { $up ->
        [0] 明牌：没有。暗牌：{ $down }张
       *[other] 明牌：{ $list }。暗牌：{ $down }张
    }

kaboom-your-cards = 你的牌
kaboom-choose-face-up = 挑选你的明牌
kaboom-your-turn = 轮到你了
kaboom-playing = 轮到{ $name }
kaboom-how-to-swap = 两排各点一张，即可交换
kaboom-you-were-skipped = 你被跳过了
kaboom-you-flipped-wild = 你翻到了万能3
kaboom-now-face-up = 该出明牌了
kaboom-now-face-down = 该翻暗牌了
kaboom-no-cards-left = 你的牌出完了

kaboom-face-up = 明牌
kaboom-for-later = 留到后面
kaboom-in-hand = 手牌
kaboom-to-play-first = 先出这些
kaboom-suggest = 帮我选
kaboom-best-already = 你最好的三张已经是明牌了。
kaboom-ready = 准备好了

kaboom-cards-to-play = 要出的牌
kaboom-stack = { $label }，{ $count }张
kaboom-stack-taken = { $label }，共{ $count }张，已选{ $taken }张
kaboom-flip-slot = 翻开第{ $slot }张暗牌
kaboom-wild-stands-for = 你的万能3要当…
kaboom-as-rank = 当{ CARDS($card) }
kaboom-one-fewer = 少一张
kaboom-one-more = 多一张
kaboom-misfit = 这张接不上，{ kaboom-demand }才行。
kaboom-first-tap-face-up = 先点要和牌堆一起收走的那张明牌。
kaboom-chance = 碰运气
kaboom-chance-spoken = 碰运气，翻开牌库顶上的一张

kaboom-play = 打出{ CARDS($cards, form: "brief") }
kaboom-play-as = 打出{ CARDS($wilds, form: "brief") }，当{ CARDS($ranks, form: "brief") }
kaboom-pick-up = 收走{ $count }张
kaboom-pick-up-with = 收走{ $count }张，外加{ CARDS($card, form: "counted") }
kaboom-choose-card = 选一张牌
kaboom-choose-rank = 选一个点数
kaboom-choose-to-take = 选一张牌一起收走
kaboom-will-it-fit = 接得上吗？
kaboom-all-done = 结束了
kaboom-wait = 还没轮到你
kaboom-tap-to-flip = 点一张牌翻开
kaboom-takes-four = 要凑齐四张才能出
kaboom-does-not-fit = 接不上

kaboom-move-chance = 翻牌库碰运气
kaboom-move-pick-up = 收走牌堆的{ $count }张牌
kaboom-move-pick-up-with = 收走牌堆的{ $count }张牌，外加一张明牌{ CARDS($card) }
kaboom-move-flip =
    { $place ->
        [left] 翻开左边的暗牌
        [middle] 翻开中间的暗牌
        [right] 翻开右边的暗牌
       *[last] 翻开最后一张暗牌
    }
kaboom-move-ready = 选{ EACH($cards) }当明牌

kaboom-tap-card = 点{ CARDS($card, form: "counted") }。
kaboom-tap-another-three = 再点一张3。
kaboom-tap-sign =
    { $count ->
        [1] 点一下“{ $sign }”。
        [2] 点两下“{ $sign }”。
       *[other] 点{ $count }下“{ $sign }”。
    }
kaboom-tap-rank = 点圆形按钮{ $rank }。
kaboom-tap-that-card = 点那张牌。
kaboom-tap-play = 点“打出”。
kaboom-tap-chance = 点“碰运气”。
kaboom-tap-pick-up = 点“收走”。
kaboom-tap-ready = 把这几张换到“明牌”那一排，再点“准备好了”。

kaboom-say-hand =
    { COUNT($cards) ->
        [0] 手牌：没有。
       *[other] 手牌：{ CARDS($cards, form: "counted") }。
    }
kaboom-say-table =
    { COUNT($up) ->
        [0] 桌上：没有明牌，暗牌{ $down }张。
       *[other] 桌上：明牌是{ CARDS($up, form: "counted") }，暗牌{ $down }张。
    }
kaboom-say-demand = { kaboom-demand }。
kaboom-say-pile =
    { $count ->
        [0] 牌堆是空的。
       *[other] 牌堆有{ $count }张牌。
    }
kaboom-say-run = 顶上连着{ CARDS($cards, form: "counted") }。
kaboom-say-to-draw = 还有{ $count }张待摸。
kaboom-say-reversed = 出牌方向已反转。
kaboom-say-out = 已出完
kaboom-say-standing =
    { COUNT($up) ->
        [0] 手牌{ $held }张；没有明牌，暗牌{ $down }张
       *[other] 手牌{ $held }张；明牌是{ CARDS($up, form: "counted") }，暗牌{ $down }张
    }
kaboom-say-swap = 想换哪张就换哪张，然后按“准备好了”。
kaboom-say-name-wild = 请选择万能3当什么：{ kaboom-demand }。
kaboom-say-your-turn = 轮到你了：{ kaboom-demand }。
kaboom-say-flip = 请翻一张牌。
kaboom-say-pick-up = 都接不上，请收牌。
kaboom-say-pick-up-or-chance = 都接不上：可以收牌，或者碰运气。
kaboom-say-choose-face-up = 请选一张明牌，和牌堆一起收走。

kaboom-went-out = { $name }最先出完。
kaboom-went-out-and-left = { $name }最先出完，{ $loser }到最后也没出完。
kaboom-won-in = 用{ $count }步获胜
kaboom-lost-after = 走了{ $count }步，未能获胜

kaboom-to-draw-reversed = { $count }张待摸，方向已反转
kaboom-out = 已出完
kaboom-hand = 手牌
kaboom-face-down = 暗牌
