frame-tab = { $game } · Boomtable
frame-tab-your-turn = 轮到你了！ · { $game } · Boomtable
frame-your-turn = 轮到你了！
frame-watching = 观战中
frame-take-back = 悔牌
frame-break = 休息
frame-result = 结果
frame-seconds-left = 秒后超时
frame-hurry = 抓紧！
frame-out-of-time = 时间到：{ $move }

frame-menu = 菜单
frame-mute = 静音
frame-rules = 规则
frame-take-a-break = 休息一下
frame-send-reaction = 发表情
frame-last-move = 出牌记录。上一步：
frame-table = { $game }牌桌
frame-your-time = 你的剩余时间
frame-time-nearly-up = 你的时间快到了。
frame-stalled = 大家都在等
frame-keep-waiting = 继续等
frame-oldest-first = 最早的在前
frame-newest-first = 最新的在前

frame-on-a-break = 休息中
frame-break-by = { $name }叫了休息。
frame-break-stopped = 机器人和计时都停下了。
frame-break-anyone = 任何玩家都可以让对局继续。
frame-break-waits = 这一局会等你回来。
frame-play-on = 继续玩

frame-history = 出牌记录
frame-history-missed = 你不在的时候
frame-last-ending = 上一局的结局
frame-history-empty = 还没有记录。
frame-to-the-table = 回到牌桌

frame-stop-ask = 要回等候室吗？
frame-stop-daily = 这样就放弃了这场每日牌局唯一的机会。
frame-stop-warning = 所有人的对局都会结束，无人获胜。
frame-stop-yes = 结束对局
frame-stop-no = 继续玩
frame-standing-in = 你是临时房主。想让对局继续下去，可以在下方调整时间设置，或在“玩家”里移出某人，也可以结束对局。
frame-take-back-move = 悔牌，退回上一步
frame-take-a-seat = 入座
frame-players = 玩家
frame-home-seated = 首页<slot>保留我的座位</slot>
frame-end-game = 结束对局<slot>以便更换游戏、规则或玩家</slot>
frame-change-game-or-players = 更换游戏或玩家
frame-leave = 离开牌桌

frame-add-bot = 添加机器人
frame-offer-seat = 让出座位<slot>：{ $name }</slot>
frame-withdraw-seat = 收回座位<slot>：{ $name }</slot>
frame-offer-locked = 房门锁着时，谁都不能入座。
frame-offer-open = 正在观战的人和新进来的人，都可以坐这个座位。

frame-waiting-for = 正在等{ $names }
frame-tell = 提醒{ $names }
frame-tell-text = { $names }，{ $game }轮到你出牌啦。
frame-not-now = 先不用
frame-may-close = 你可以关掉这个页面。

frame-your-streak = 打卡记录
frame-rematch = 再来一局
frame-change-game = 换个游戏
frame-host-restarts = 房主可以再开一局。
frame-have-left = 已离开牌桌：{ $names }。
frame-have-joined = 新加入：{ $names }。
frame-are-away = 暂时不在：{ $names }。
