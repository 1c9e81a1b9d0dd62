sharing-tab =
    { WHO($name) ->
        [you] الجهاز لك · Boomtable
       *[other] مرّر إلى { $name } · Boomtable
    }
sharing-pass-to =
    { WHO($name) ->
        [you] الجهاز الآن لك <slot>{ $name }</slot>
       *[other] مرّر الجهاز إلى <slot>{ $name }</slot>
    }
sharing-show = أظهر أوراقي
sharing-passing-on = تمرير الجهاز
sharing-hide = أخفِ أوراقي
sharing-hide-before =
    { WHO($name) ->
        [you] أخفِ أوراقي <slot>قبل تمرير الجهاز</slot>
       *[other] أخفِ أوراقي <slot>قبل التمرير إلى { $name }</slot>
    }
