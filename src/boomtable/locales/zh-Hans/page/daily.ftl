daily-title = 每日牌局

daily-streak = 连续打卡{ $count }天
daily-start-streak = 开始打卡吧
daily-help = 人人拿同样的牌，对阵同样的对手。只有一次机会，不能用提示，也不能悔牌。
daily-week = 最近七天
daily-day-played = { $day }，已玩过
daily-play = 玩{ $game }
daily-go-on = 继续玩{ $game }
daily-ended = 那一局没打完就结束了，而机会只有一次。
daily-looking = 正在查找你的牌局…
daily-no-such-day = 链接里的那一天还没有牌局，这是今天的。

daily-expert = 高手
daily-expert-playing = 正在打你这手牌…
daily-watch = 看高手怎么打
daily-share = 分享
daily-share-text = Boomtable每日牌局（{ $day }，{ $game }）：{ $outcome }。
daily-share-streak = 已连续打卡{ $count }天。
