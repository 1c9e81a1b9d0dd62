offline-downloading = جارٍ الحفظ للعب بلا إنترنت
offline-failed = لم يتم الحفظ للعب بلا إنترنت بعد.
offline-no-room = لا مساحة تكفي للعب بلا إنترنت.
offline-ready = جاهز للعب بلا إنترنت
offline-install = تثبيت
offline-install-title = تثبيت Boomtable
offline-install-how = اضغط زر «مشاركة» في متصفحك، واختر «إضافة إلى الشاشة الرئيسية».
offline-install-then = افتحه من هناك مرة وأنت متصل بالإنترنت. ستكون له مبارياته الخاصة، منفصلة عن هذه.
