home-title-with-count = （{ $count }）Boomtable
home-my-tables = 我的牌桌
home-open-record = 看牌谱
home-settings = 设置
home-play-bots = 挑战机器人
home-level = 机器人难度
home-friends = 和朋友玩
home-one-device = 同机对战
home-score-pad = 记分本
home-more = 更多
home-history = 战绩
home-pass-this-device = 传着这台设备玩

home-play-game = 玩{ $game }
home-players = { $count }人
home-learn = 学着玩<slot>{ $game }</slot>
home-in-a-minute = 一分钟上手
home-rules = <slot>{ $game }的</slot>规则
home-change-setup = 修改{ $game }的规则和人数

home-type-code = 输入房主屏幕上的桌号。
home-code = 桌号
home-show = 显示
home-join = 加入
home-join-table = 加入牌桌

home-show-table = 在这个屏幕上显示牌桌

home-server-away = 多台设备一起玩要通过服务器，但现在连不上。请检查网络，或问问管理服务器的人。
home-still-works = 挑战机器人、同机对战、教程和记分本都能照常使用。
home-no-server = 多台设备一起玩需要Boomtable服务器，而本网站没有，只能在这台设备上玩。
home-invited = <b>收到邀请了？</b>打开房主发来的链接，或扫描房主的二维码。
home-hosting = <b>想当房主？</b>在电脑上安装Boomtable并运行<slot>boomtable</slot>，连着同一个Wi-Fi的手机就能加入。

home-pass-one-device = 一台设备传着玩
home-game = 游戏
home-rules-in-use = 规则：{ $rules }。
home-player = 玩家{ $number }
home-remove-player = 移出玩家{ $number }
home-add-player = 添加玩家
home-deal = 发牌，玩{ $game }

home-your-game = { $game }设置
home-how-many-players = 人数
home-play = 开始

home-offer = 有人分享了规则
home-offer-reading = 正在读取规则…
home-offer-keep = 保存这套规则
home-offer-kept = { $game }现在按“{ $preset }”的规则来玩。
home-offer-unusable = 这个链接里的规则无法使用。
home-no-such-game = Boomtable里没有叫“{ $game }”的游戏。

home-back-to = 回到{ $game }
home-in-lobby = 在等候室
home-under-way = 进行中
home-finished = 已结束
home-on-break = 休息中
home-your-turn = 轮到你了
home-waiting-for = 正在等{ $names }
home-there-now = { $name }（在线）
home-bots = { $count }个机器人
home-nobody-seated = 无人入座
home-expires = { $day }到期
