card-name =
    { $card ->
        [J] ولد
        [Q] ملكة
        [K] ملك
        [A] آس
        [joker] جوكر
        [wild-3] 3 حرة
        [boom] بووم
        [wild] حرة
        [shelter] حماية
        [pause] وقفة
       *[other] { $card }
    }
# From 3 to 10, a numeral takes the opposite gender to its noun. All but these four are feminine.
card-count =
    { $card ->
        [J]
            { $count ->
                [3] ثلاثة
                [4] أربعة
                [5] خمسة
                [6] ستة
                [7] سبعة
                [8] ثمانية
                [9] تسعة
                [10] عشرة
               *[other] { $count }
            }
        [K]
            { $count ->
                [3] ثلاثة
                [4] أربعة
                [5] خمسة
                [6] ستة
                [7] سبعة
                [8] ثمانية
                [9] تسعة
                [10] عشرة
               *[other] { $count }
            }
        [A]
            { $count ->
                [3] ثلاثة
                [4] أربعة
                [5] خمسة
                [6] ستة
                [7] سبعة
                [8] ثمانية
                [9] تسعة
                [10] عشرة
               *[other] { $count }
            }
        [joker]
            { $count ->
                [3] ثلاثة
                [4] أربعة
                [5] خمسة
                [6] ستة
                [7] سبعة
                [8] ثمانية
                [9] تسعة
                [10] عشرة
               *[other] { $count }
            }
       *[other]
            { $count ->
                [3] ثلاث
                [4] أربع
                [5] خمس
                [6] ست
                [7] سبع
                [8] ثماني
                [9] تسع
                [10] عشر
               *[other] { $count }
            }
    }
# A placeable is isolated, so no letter can join it: the article and the endings are all made here.
#   name           The bare name: 7، ملك
#   the            Definite, whatever the count: الـ7، الملك
#   plural         All the cards of that kind: أوراق الـ7، الملوك
#   nom, acc, gen  Indefinite and counted, in each case: ورقة 7، ورقتا 7، ملكين، ثلاثة ملوك
cards =
    { $form ->
        [the]
            { $card ->
                [J] الولد
                [Q] الملكة
                [K] الملك
                [A] الآس
                [joker] الجوكر
                [wild-3] الـ3 الحرة
                [boom] ورقة بووم
                [wild] الورقة الحرة
                [shelter] ورقة الحماية
                [pause] ورقة الوقفة
               *[other] الـ{ $card }
            }
        [plural]
            { $card ->
                [J] الأولاد
                [Q] الملكات
                [K] الملوك
                [A] الآسات
                [joker] الجواكر
               *[other] أوراق الـ{ card-name }
            }
        [nom]
            { $count ->
                [one]
                    { $card ->
                        [J] ولد
                        [Q] ملكة
                        [K] ملك
                        [A] آس
                        [joker] جوكر
                       *[other] ورقة { card-name }
                    }
                [two]
                    { $card ->
                        [J] ولدان
                        [Q] ملكتان
                        [K] ملكان
                        [A] آسان
                        [joker] جوكران
                        [wild] ورقتان حرتان
                        [wild-3] ورقتا 3 حرتان
                       *[other] ورقتا { card-name }
                    }
                [few]
                    { $card ->
                        [J] { card-count } أولاد
                        [Q] { card-count } ملكات
                        [K] { card-count } ملوك
                        [A] { card-count } آسات
                        [joker] { card-count } جواكر
                       *[other] { card-count } أوراق { card-name }
                    }
               *[other] { $count } ورقة { card-name }
            }
        [acc]
            { $count ->
                [one]
                    { $card ->
                        [J] ولدًا
                        [Q] ملكة
                        [K] ملكًا
                        [A] آسًا
                        [joker] جوكرًا
                       *[other] ورقة { card-name }
                    }
                [two]
                    { $card ->
                        [J] ولدين
                        [Q] ملكتين
                        [K] ملكين
                        [A] آسين
                        [joker] جوكرين
                        [wild] ورقتين حرتين
                        [wild-3] ورقتَي 3 حرتين
                       *[other] ورقتَي { card-name }
                    }
                [few]
                    { $card ->
                        [J] { card-count } أولاد
                        [Q] { card-count } ملكات
                        [K] { card-count } ملوك
                        [A] { card-count } آسات
                        [joker] { card-count } جواكر
                       *[other] { card-count } أوراق { card-name }
                    }
               *[other] { $count } ورقة { card-name }
            }
        [gen]
            { $count ->
                [one]
                    { $card ->
                        [J] ولد
                        [Q] ملكة
                        [K] ملك
                        [A] آس
                        [joker] جوكر
                       *[other] ورقة { card-name }
                    }
                [two]
                    { $card ->
                        [J] ولدين
                        [Q] ملكتين
                        [K] ملكين
                        [A] آسين
                        [joker] جوكرين
                        [wild] ورقتين حرتين
                        [wild-3] ورقتَي 3 حرتين
                       *[other] ورقتَي { card-name }
                    }
                [few]
                    { $card ->
                        [J] { card-count } أولاد
                        [Q] { card-count } ملكات
                        [K] { card-count } ملوك
                        [A] { card-count } آسات
                        [joker] { card-count } جواكر
                       *[other] { card-count } أوراق { card-name }
                    }
               *[other] { $count } ورقة { card-name }
            }
       *[name] { card-name }
    }
