reactions-sheet = قل للاعبين
reactions-group = التفاعلات
reactions-sent = { $name }: { $reaction }

reactions-wow = واو!
reactions-ha = هاها!
reactions-oops = أوه!
reactions-well-played = لعب جميل
reactions-thanks = شكرًا
reactions-good-game = مباراة ممتعة
