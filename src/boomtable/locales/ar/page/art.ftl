art-card = { CARDS($card) }
art-portrait =
    { $portrait ->
       *[astronaut] رائد فضاء
        [cat] قطة
        [martian] مريخي
        [dog] بوبي
        [rabbit] أرنب
        [sun] شمس
        [bear] دبدوب
        [planet] كوكب
        [fox] ثعلب
        [star] نجمة
        [octopus] أخطبوط
        [mouse] فأر
    }
