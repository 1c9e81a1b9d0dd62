refusal-no-such-person = 这台服务器还不认识这台设备。
refusal-device-removed = 这台设备已被移除。请用你的另一台设备重新关联。
refusal-bad-link = 这个代码有误、已用过或已过期。请在你的另一台设备上重新生成。
refusal-already-linked = 这台设备已与其他设备关联。请先把它从那边的列表中移除。
refusal-too-many-devices = 你的设备太多了。请先移除一台。
refusal-no-such-device = 那不是你的设备。
refusal-last-device = 这是你唯一的设备，不能移除。
refusal-too-many-seats = 你占座的牌桌太多了。请等一些牌桌过期后再试。
refusal-try-later = 来自这里的此类请求太多了。请一小时后再试。
refusal-people-need-upgrade = 这需要服务器上有更新版本的 Boomtable。数据都还在。

refusal-seat-let-in = { $name }让另一台设备坐了你的座位，它能看到你的牌。如果不是你本人，请收回座位。
refusal-seat-taken-back = 之前坐这个座位的设备已把它收回，并且能看到这里的牌。
refusal-place-taken = { $name }让另一台设备使用了你在这个家庭里的位置。如果不是你本人，请收回位置。
refusal-seat-held = 这个座位在另一台设备上。你可以申请，桌上的人能让你入座。
refusal-no-such-claim = 这个申请已经处理过了。
refusal-not-yours-to-answer = 这个申请要由别人来处理。
refusal-already-a-member = 你在这个家庭里已经有位置了。

refusal-no-such-family = 这打不开任何家庭。链接可能已经更换，请要一个新的。
refusal-not-a-member = 你已不在这个家庭里。
refusal-no-such-member = 无法为这位成员这样做。对方可能已离开家庭。
refusal-not-keeper = 只有家庭的管理员才能这样做。
refusal-last-keeper = 家庭需要一位管理员。请先指定另一个人。
refusal-family-full = 这个家庭的成员已满。
refusal-too-many-families = 你加入的家庭太多了。请先退出一个。
refusal-too-many-open-tables = 这个家庭开着的牌桌太多了。请先关掉一张。
refusal-history-full = 这份历史记录已达到服务器的上限。已有的内容都还在。
refusal-record-not-kept = 家庭里没有这一局的出牌记录。

refusal-bad-note = 留言只能是纯文字，最多{ $count }个字。
refusal-note-not-slow = 只有慢速局的出牌才能附上留言。
refusal-bad-call-link = 请只粘贴通话链接。它必须以 https:// 开头，且不能太长。
