home-title-with-count = ({ $count }) Boomtable
home-my-tables = طاولاتي
home-open-record = ملف مباراة
home-settings = الإعدادات
home-play-bots = العب ضد الروبوتات
home-level = مستوى الروبوتات
home-friends = العب مع الأصدقاء
home-one-device = جهاز واحد
home-score-pad = دفتر النقاط
home-more = المزيد
home-history = السجل
home-pass-this-device = مرّروا هذا الجهاز بينكم

home-play-game = العب { $game }
home-players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
home-learn = تعلّم <slot>{ $game }</slot>
home-in-a-minute = في دقيقة
home-rules = القواعد <slot>في { $game }</slot>
home-change-setup = تغيير القواعد واللاعبين في { $game }

home-type-code = اكتب الرمز الظاهر عند المضيف.
home-code = رمز الطاولة
home-show = اعرض
home-join = انضم
home-join-table = انضم إلى طاولة

home-show-table = اعرض طاولة على هذه الشاشة

home-server-away = اللعب على عدة أجهزة يمر عبر خادم، ولا يمكن الوصول إليه الآن. تحقق من اتصالك، أو اسأل من يديره.
home-still-works = ما زال اللعب ضد الروبوتات متاحًا، وكذلك «جهاز واحد» والدروس ودفتر النقاط.
home-no-server = اللعب على عدة أجهزة يحتاج إلى خادم Boomtable، وهذا الموقع بلا خادم. اللعب هنا على هذا الجهاز فقط.
home-invited = <b>وصلتك دعوة؟</b> افتح الرابط الذي أرسله المضيف، أو امسح رمز QR عنده.
home-hosting = <b>أنت المضيف؟</b> ثبّت Boomtable على حاسوب وشغّل <slot>boomtable</slot>. بعدها يمكن للهواتف على شبكة الواي فاي نفسها أن تنضم.

home-pass-one-device = مرّروا جهازًا واحدًا بينكم
home-game = اللعبة
home-rules-in-use = القواعد: { $rules }.
home-player = اللاعب { $number }
home-remove-player = إزالة اللاعب { $number }
home-add-player = أضف لاعبًا
home-deal = وزّع أوراق { $game }

home-your-game = { $game } على طريقتك
home-how-many-players = اللاعبون
home-play = العب

home-offer = قواعد لك
home-offer-reading = تجري قراءة القواعد…
home-offer-keep = احفظ هذه القواعد
home-offer-kept = تُلعب { $game } الآن بقواعد «{ $preset }».
home-offer-unusable = لا يمكن استعمال قواعد هذا الرابط.
home-no-such-game = ليس في Boomtable لعبة اسمها «{ $game }».

home-back-to = عُد إلى { $game }
home-in-lobby = في غرفة الانتظار
home-under-way = جارية
home-finished = انتهت
home-on-break = استراحة
home-your-turn = دورك
home-waiting-for = في انتظار { $names }
home-there-now = { $name } (هناك الآن)
home-bots =
    { $count ->
        [zero] { $count } روبوت
        [one] روبوت واحد
        [two] روبوتان
        [few] { $count } روبوتات
        [many] { $count } روبوتًا
       *[other] { $count } روبوت
    }
home-nobody-seated = لم يجلس أحد
home-expires = تُغلق في { $day }
