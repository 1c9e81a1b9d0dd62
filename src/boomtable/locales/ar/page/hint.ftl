hint-button = تلميح
hint-no-move = لا حركة لك الآن.
hint-moved-on = تغيّر وضع اللعب. اطلب تلميحًا آخر.
hint-announced = تلميح: { $move }.
hint-aloud = { $move }.
hint-on-screen = تلميحك على الشاشة.
