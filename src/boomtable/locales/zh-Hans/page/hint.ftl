hint-button = 提示
hint-no-move = 现在不用你出牌。
hint-moved-on = 局面已经变了，再问一次吧。
hint-announced = 提示：{ $move }。
hint-aloud = { $move }。
hint-on-screen = 提示已显示在屏幕上。
