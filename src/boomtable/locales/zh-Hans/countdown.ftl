countdown-title = Countdown
countdown-tagline = 把总点数降下来，抢先喊牌。
countdown-outcome =
    { $outcome ->
        [blastoff] 发射成功
        [called-beaten] 喊牌失败，有人更低
        [called-tied] 喊牌，并列最低
        [called] 喊牌成功，点数最低
        [first] 总点数最低
        [first-tied] 总点数并列最低
        [second] 第二名
        [second-tied] 并列第二名
        [third] 第三名
        [third-tied] 并列第三名
       *[outside] 未进前三名
    }

countdown-news-dealt = 第{ $number }轮的牌发好了。
countdown-news-playoff = { $names }开始加赛。
countdown-news-discarded =
    { $pile ->
        [left] { $name }把{ CARDS($cards, form: "counted") }弃在左边。
       *[right] { $name }把{ CARDS($cards, form: "counted") }弃在右边。
    }
countdown-news-took = { $name }拿走了一张{ $number }。
countdown-news-drew = { $name }从牌库摸了一张。
countdown-news-reshuffled = 弃牌已洗成新的牌库。
countdown-news-blastoff = { $name }亮出{ CARDS($cards, form: "counted") }，喊了“发射”！
countdown-news-countdown = { $name }喊了Countdown，总点数是{ $total }！
countdown-news-held = { $name }的手牌是{ EACH($cards) }（总点数{ $total }），得{ $points }分。{ countdown-outcome }。
countdown-news-held-blastoff = { $name }的手牌是{ CARDS($cards, form: "counted") }，得{ $points }分。{ countdown-outcome }。
# A noun phrase, since the list is joined with 和, which cannot join clauses.
countdown-news-scorer = { $name }（{ $points }分）
countdown-news-scores = 本轮得分：{ $scorers }。
countdown-news-beaten = 喊牌失败。本轮得分：{ $scorers }。

countdown-refusal-must-draw = 你已经弃过牌，现在该摸一张了。
countdown-refusal-must-discard = 先弃牌，再摸牌。
countdown-refusal-not-held = 你没有{ CARDS($cards, form: "brief") }。
countdown-refusal-whole-hand = 至少留一张牌，或者改喊“发射”。
countdown-refusal-empty-pile =
    { $pile ->
        [left] 左边的弃牌堆空了，要弃在那里。
       *[right] 右边的弃牌堆空了，要弃在那里。
    }
countdown-refusal-too-high = 总点数不超过{ $most }才能喊，你现在是{ $total }。
countdown-refusal-mixed = 手牌全是同一个数字，才能喊“发射”。

countdown-why-blastoff = 你手里全是{ CARDS($card) }，喊“发射”稳拿第一。
countdown-why-call-safe = 你的总点数是{ $total }，不可能有人更低。
countdown-why-call = 你的总点数是{ $total }，有可能比你低的人，手里都至少还有{ $count }张牌。
countdown-why-take-for-blastoff = 拿走{ $number }，你手里就全是{ $number }，可以准备“发射”了。
countdown-why-take-to-call = 拿走{ $number }，你的总点数就是{ $total }，够喊牌了。
countdown-why-take-for-set = 拿走{ $number }：它能和你的{ CARDS($cards, form: "brief") }凑成一组，一回合就能弃掉。
countdown-why-take-low = 拿走{ $number }：你没见过的{ $unseen }张牌里，有{ $count }张比它大。
countdown-why-draw-to-call = 从牌库摸牌：你没见过的{ $unseen }张牌里，有{ $count }张能让你下回合喊牌。
countdown-why-draw = 从牌库摸牌：你没见过的{ $unseen }张牌里，有{ $count }张能和你的手牌凑成一组，或者比{ $number }小。
countdown-why-leaves-open =
    { $pile ->
        [left] 这样就不会盖住左边那堆。{ $then }
       *[right] 这样就不会盖住右边那堆。{ $then }
    }
countdown-why-no-call = 总点数{ $total }已经可以喊牌，但有个对手只剩{ $count }张牌，喊牌失败就只有0分。
countdown-why-offer-no-more = 你见过下家手里有{ CARDS($card) }，别再送一张过去。
countdown-why-takes-more = 这样总点数能减{ $points }，弃掉{ CARDS($cards, form: "brief") }只能减{ $less }。
countdown-why-keep-set = 留着{ CARDS($cards, form: "brief") }：既能一回合弃掉，也能攒着“发射”。
countdown-why-high-first = 先弃大牌：像{ $number }这样的小牌，留到喊牌时也没关系。
countdown-why-covers-match = 这样能盖住{ $number }，免得下家拿去凑成一组。
countdown-why-covers-low = 这样能盖住{ $number }，免得下家拿走这张小牌。
countdown-why-takes-off = 这样总点数能减{ $points }，手里还剩{ $count }种数字。
countdown-why-takes-off-then = { countdown-why-takes-off }{ $then }

countdown-rule-rounds = 轮数
countdown-rule-rounds-help = 打满这么多轮，按总分定胜负。不设的话，2至3人先赢三轮者胜，4至6人打五轮，7至8人打三轮。
countdown-rule-call-at = 喊牌点数
countdown-rule-call-at-help = 总点数不超过多少，才能喊Countdown。
countdown-preset-one-round = 一轮定胜负

countdown-lesson-tens = 总点数越低越好：点你的10，把它们一起弃掉。
countdown-lesson-take = 每次都要拿回一张牌：点那张0。
countdown-lesson-other-pile = 10要弃在另一堆，不然会盖住你要的0：点“弃掉”。
countdown-lesson-nines = 数字相同就能一起弃：点你的9。
countdown-lesson-deck = 两堆都是大牌，点牌库，看看能摸到什么。
countdown-lesson-either-pile = 9弃在哪堆都行：点“盖住8”。
countdown-lesson-call = 总点数不超过5，可以喊牌啦：点“Countdown！”
countdown-lesson-lowest = 你喊了牌，点数也最低，得4分！第二名得2分。
countdown-lesson-beaten = 要是Pip的点数比你低，你就喊牌失败，只得0分。
countdown-lesson-new-game = 新的一局，再学一招：点你的9。
countdown-lesson-sixes = 点弃牌堆上的6，让手里全是6。
countdown-lesson-discard = 现在点“弃掉”。
countdown-lesson-blastoff = 手牌全都一样啦：点“发射！”
countdown-lesson-three-points = 不管总点数是多少，“发射”都得3分。
countdown-lesson-recap-turn = 弃掉同数字的牌，再拿一张。
countdown-lesson-recap-countdown = Countdown：点数最低得4分，并列3分，失败0分。
countdown-lesson-recap-blastoff = 发射：手牌全一样，得3分。
countdown-lesson-recap-match = 每轮谁得分最高谁赢。2至3人时，先赢三轮获胜。

countdown-pad-countdown = Countdown
countdown-pad-blastoff = 发射
countdown-pad-round = 第{ $number }轮
countdown-pad-playoff = 加赛
countdown-pad-won-in-playoff = 加赛获胜
countdown-pad-playoff-between = 加赛：{ $names }
countdown-pad-first-to = 第{ $number }轮：先赢{ $wins }轮获胜
countdown-pad-round-of = 第{ $number }轮，共{ $rounds }轮
countdown-pad-must-be-playoff = 这一轮应该是{ $names }之间的加赛。
countdown-pad-needs-everyone = 第{ $number }轮不是加赛，每个人的总点数都要填。
countdown-pad-not-in-playoff = { $name }没有参加这次加赛，不能喊牌。
countdown-pad-impossible-total = { $name }的总点数不可能是{ $total }：手牌最多只有{ $most }点。
countdown-pad-cannot-call = { $name }的总点数是{ $total }，不能喊Countdown：不超过{ $most }才行。
