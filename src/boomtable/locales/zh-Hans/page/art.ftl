art-card = { CARDS($card) }
art-portrait =
    { $portrait ->
       *[astronaut] 宇航员
        [cat] 小猫
        [martian] 火星人
        [dog] 小狗
        [rabbit] 兔子
        [sun] 太阳
        [bear] 小熊
        [planet] 星球
        [fox] 狐狸
        [star] 星星
        [octopus] 章鱼
        [mouse] 小老鼠
    }
