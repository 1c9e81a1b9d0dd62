offline-downloading = 正在保存离线内容
offline-failed = 离线内容还没保存好。
offline-no-room = 空间不足，无法保存离线内容。
offline-ready = 离线也能玩了
offline-install = 安装
offline-install-title = 安装Boomtable
offline-install-how = 点浏览器的“共享”按钮，再选“添加到主屏幕”。
offline-install-then = 趁联网时，从主屏幕打开一次。那里的对局单独保存，和这里的不互通。
