### No spaces stand between Chinese and Latin letters or digits: a name or a card may be either.

card-name =
    { $card ->
        [J] J
        [Q] Q
        [K] K
        [A] A
        [joker] 王
        [wild-3] 万能3
        [boom] Boom
        [wild] 万能牌
        [shelter] 掩护牌
        [pause] 暂停牌
       *[other] { $card }
    }
# Always before the measure word 张, so two is 两.
card-count =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
       *[other] { $count }
    }
# "counted" is 一张7 or 两张7. "brief" leaves out 一张, so is 7 or 两张7. "name" is always 7.
cards =
    { $form ->
        [counted] { card-count }张{ card-name }
        [brief]
            { $count ->
                [1] { card-name }
               *[other] { card-count }张{ card-name }
            }
       *[name] { card-name }
    }
