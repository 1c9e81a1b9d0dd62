notification-title = 与{ $names }的 { $game }
notification-turn = 轮到你了！
notification-end = 游戏结束了，看看谁赢了！
notification-expiring = 如果没人出牌，这张牌桌很快就会过期。
notification-asked = { $name }邀请你玩 { $game }。
