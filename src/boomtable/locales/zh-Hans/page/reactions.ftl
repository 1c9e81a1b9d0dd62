reactions-sheet = 跟大家说
reactions-group = 表情
reactions-sent = { $name }：{ $reaction }

reactions-wow = 哇！
reactions-ha = 哈哈！
reactions-oops = 哎呀！
reactions-well-played = 打得漂亮
reactions-thanks = 谢谢
reactions-good-game = 真过瘾
