join-title = 加入{ $code }
join-ready = 你的牌桌开好了
join-then-invite = 先入座，再邀请朋友。
join-host = 加入{ $name }的牌桌
join-table = 加入牌桌
join-game-with = 跟{ $names }一起玩{ $game }
join-take-over = 对局正在进行，你将接手一个机器人的牌。
join-sit-down = 入座
join-locked = 房主锁上了这张牌桌。等房门打开，你就能从这个页面进去。
join-under-way = 对局正在进行。可以先观战，再请房主把机器人的座位让给你。
join-full = 已经坐满了，不过你可以观战。
join-watch = 只观战

join-left = 你已离开这张牌桌
join-deal-anew = 回首页再开一局吧。

join-stopped = 牌桌已停止，正在重试…
join-reconnecting = 连接已断开，正在重连…

join-offer = 留给你的座位
join-offer-heading = 有座位给你啦！
join-offer-cards = 接手{ $name }的牌和分数。
join-offer-take = 入座
join-offer-decline = 继续观战

join-call-your-turn = 轮到你了！
join-call-new-game = 新的一局！
join-call = 你的牌桌
join-call-begun = 新的一局{ $game }开始了！
join-call-waiting = 大家都在等你。
join-call-go = 加入对局

join-broken-link = 这个专属链接在这里没有对应的座位，可能不完整，或者已经失效。
join-only-two-race = 一台设备上只能两人抢牌，它的其他座位会交给机器人。
join-gone-from-device = { $name }已不在这台设备上玩了。
join-one-gone = 有一位玩家离开了这台设备。
join-no-seat = 你在这里已经没有座位了。
join-moved = 你的座位已转到别处
join-play-here = 在这里玩
join-switch = 要换座位吗？
join-switch-warning = 这台设备在这一桌已有座位。如果链接打开的是另一个座位，你会失去现在这个。
join-switch-yes = 使用链接
join-switch-no = 保留我的座位

join-unsaved = 你的座位没有保存
join-unsaved-game = 浏览器的存储空间已满或被禁用。你可以照常玩，但一旦刷新或关闭这个标签页，这一局就找不回来了。
join-unsaved-seat = 浏览器的存储空间已满或被禁用。一旦关闭这个标签页，你就会失去座位。
join-get-link = 获取座位链接
join-ok = 知道了
join-link-to-seat = 你的座位链接
