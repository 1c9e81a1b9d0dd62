refusal-no-such-person = هذا الخادم لا يعرف هذا الجهاز بعد.
refusal-device-removed = أُزيل هذا الجهاز. يمكن ربطه مجددًا من أحد أجهزتك الأخرى.
refusal-bad-link = هذا الرمز خاطئ أو مستخدَم أو قديم. يلزم إنشاء رمز جديد على جهازك الآخر.
refusal-already-linked = هذا الجهاز مربوط بأجهزة أخرى. يلزم أولًا حذفه من قائمتها.
refusal-too-many-devices = أجهزتك كثيرة جدًا. يلزم إزالة أحدها أولًا.
refusal-no-such-device = ذلك الجهاز ليس من أجهزتك.
refusal-last-device = هذا جهازك الوحيد، فلا يمكن إزالته.
refusal-too-many-seats = لك مقاعد على طاولات كثيرة جدًا. يمكن المحاولة بعد انتهاء مدة بعضها.
refusal-try-later = كثرت هذه الطلبات من هنا. يمكن المحاولة بعد ساعة.
refusal-people-need-upgrade = يحتاج هذا إلى إصدار أحدث من Boomtable على الخادم. لم يُفقد شيء.

refusal-seat-let-in = دخل جهاز آخر إلى مقعدك بموافقة { $name }، وهو يرى أوراقك. إن لم يكن جهازك، فيمكنك استعادة مقعدك.
refusal-seat-taken-back = استعاد هذا المقعدَ جهازٌ كان له من قبل، وهو يرى أوراقه.
refusal-place-taken = دخل جهاز آخر إلى مكانك في هذه العائلة بموافقة { $name }. إن لم يكن جهازك، فيمكنك استعادة مكانك.
refusal-seat-held = ذلك المقعد على جهاز آخر. يمكنك طلبه ليأذن لك أحد الجالسين.
refusal-no-such-claim = سبق الرد على ذلك الطلب.
refusal-not-yours-to-answer = الرد على ذلك الطلب لشخص آخر.
refusal-already-a-member = لك مكان في هذه العائلة بالفعل.

refusal-no-such-family = هذا لا يفتح أي عائلة. ربما تغيّر الرابط، فيلزم طلب رابط جديد.
refusal-not-a-member = انتهت عضويتك في هذه العائلة.
refusal-no-such-member = لا يمكن فعل ذلك لهذا العضو. ربما غادر العائلة.
refusal-not-keeper = هذا لمشرفي العائلة وحدهم.
refusal-last-keeper = لا بد للعائلة من مشرف. يلزم تعيين شخص آخر أولًا.
refusal-family-full = لا مكان في هذه العائلة لعضو آخر.
refusal-too-many-families = عضوياتك في العائلات كثيرة جدًا. يلزم مغادرة إحداها أولًا.
refusal-too-many-open-tables = طاولات هذه العائلة المفتوحة كثيرة جدًا. يلزم إغلاق إحداها أولًا.
refusal-history-full = بلغ هذا السجل أقصى ما يسمح به الخادم. كل ما فيه محفوظ.
refusal-record-not-kept = حركات تلك المباراة غير محفوظة لدى العائلة.

refusal-bad-note = الملاحظة نص عادي لا يزيد على { $count } حرفًا.
refusal-note-not-slow = لا تُرفق الملاحظة إلا بحركة في مباراة على مدى أيام.
refusal-bad-call-link = يلزم لصق رابط المكالمة وحده، على أن يبدأ بـ https وألا يكون طويلًا جدًا.
