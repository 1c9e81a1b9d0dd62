news-win = { $name }赢了这一局！
news-timeout = { $name }超时了。
news-back = { $name }悔了一步牌。
news-seat = { $name }接手了机器人的牌。
news-let-in = { $name }换了一台新设备回到座位。
news-seat-taken-back = { $name }从新设备那里收回了座位。
news-repetition = 同一局面出现了五次，对局结束，无人获胜。
news-stopped = 房主结束了对局，无人获胜。
why-random = 这一步是随机选的。
why-circle = 对局在兜圈子，换个打法试试。

lesson-also-fits = 那张也能出！不过先试试这个。
lesson-good-try = 差一点！{ $refusal }

pad-already-won = { $name }此前已经赢了这一局。
