### The line on the home page that says whether the app will work with no network.

offline-downloading = Saving for offline play
offline-failed = Not saved for offline play yet.
offline-no-room = No room to save for offline play.
offline-ready = Ready to play offline
offline-install = Install
offline-install-title = Install Boomtable
# "Share" and "Add to Home Screen" should be as an iPhone words them.
offline-install-how = Tap your browser’s Share button, and choose Add to Home Screen.
offline-install-then = Open it once from there while you are online. It keeps its own games, apart from these.
