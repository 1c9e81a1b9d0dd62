ui-page-title = { $title } · Boomtable

ui-copied = 已复制，粘贴到消息里就能发送。
ui-copy-words-by-hand = 请手动复制选中的文字。
ui-copy = 复制

ui-link-copied = 链接已复制。
ui-copy-link-by-hand = 请手动复制选中的链接。

ui-not-a-number = { $label }必须是数字，所以没有改动。
ui-less = { $label }：减少
ui-more = { $label }：增加
