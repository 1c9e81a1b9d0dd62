fairness-checking = 正在验证洗牌…
fairness-fair = 洗牌已通过你的浏览器验证
fairness-unsalted = 洗牌已验证，但没有用到你的随机数
fairness-unseen = 洗牌已验证，但这个浏览器在发牌前没见到哈希值
fairness-unsure = 这个浏览器无法判断发牌是否公平
fairness-failed = 洗牌验证未通过！
fairness-retried = 无需验证：这次的牌来自牌谱
fairness-unfetched = 洗牌未验证：无法获取牌谱

fairness-no-seed = 牌谱里没有可读取的种子。
fairness-unknown-method = 本页面不认识牌谱所用的洗牌方法。
fairness-wrong-hash = 种子与它的哈希值不符。
fairness-wrong-seed = 种子不是发牌前承诺的那一个。
fairness-no-shuffles = 牌谱里没有洗牌记录。
fairness-wrong-shuffle = 第{ $number }次洗牌不是由种子生成的。
fairness-extra-salts = 每次洗牌都出自承诺的种子，但加入随机数的玩家比这个浏览器见到的多。如果有人在它离线时入座，就会这样。

fairness-question = 发牌公平吗？
fairness-distrust = 这次发牌不可信。请保存牌谱。
fairness-distrust-and-tell = 这次发牌不可信。请保存牌谱，并告诉同桌的人。
fairness-cannot-tell = 这个浏览器无法判断。
fairness-ask-a-friend = 可以再看看朋友的验证结果。
fairness-dealt-here = <b>牌是这台设备自己发的，</b>用的是随机种子，没有任何服务器参与。
fairness-promise-kept = <b>服务器遵守了承诺。</b>它先锁定了一个保密的种子，之后你的浏览器才加入自己的随机数。
fairness-salt-unused = <b>你的随机数没有被用上。</b>服务器用的确实是承诺的种子，但除非有朋友的验证结果是绿色，否则这个种子有可能是它特意挑的。
fairness-hash-unseen = <b>这个浏览器在发牌前没见到哈希值，</b>所以只能确认牌谱前后一致。当时在场的朋友能验证得更多。
fairness-redone =
    { $count ->
        [1] 你的浏览器重新算了这次洗牌，得到的牌完全相同。
       *[other] 你的浏览器重新算了全部{ $count }次洗牌，得到的牌完全相同。
    }
fairness-devices =
    { $count ->
        [1] 有一台设备加入了随机数。只要它的验证结果是绿色，就说明没有人操纵发牌。
       *[other] 有{ $count }台设备加入了随机数。只要验证结果是绿色的设备也有这么多，就说明没有人操纵发牌。
    }
fairness-only-yours = 没有加入其他随机数，所以没有人操纵发牌。
fairness-from-record = 这一局是从牌谱中途重打的，所以没有为发牌承诺过种子。再来一局时会照常验证。
fairness-awaiting-record = 收到这一局的牌谱后才能验证。
fairness-holder-can-look = <b>牌就存在这台设备上，</b>所以拿着设备的人有办法查到。
fairness-owner-can-look = <b>服务器的管理员仍然有办法看牌，</b>任何验证都排除不了这一点。
fairness-verify = 想不靠本页面来验证，请保存牌谱，然后运行：
fairness-verify-server = 本页面也来自那台服务器。想不靠它来验证，请保存牌谱，然后运行：
fairness-hash = 本局的洗牌哈希值：
fairness-hash-seen = 本局的洗牌哈希值（发牌前见到的）：
fairness-hash-now = 本局的洗牌哈希值（服务器现在给出的）：
