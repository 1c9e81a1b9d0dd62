## Asking for notifications: beside Tell at a slow table, and in the settings.

notify-offer = Notify me on my turn
notify-setting = Notify me
notify-working = Switching on notifications…
notify-done = This device will be notified when it is your turn.
notify-needs-https = Notifications need an address that starts with https, and this server’s does not.
notify-needs-home-screen = On an iPhone or iPad, notifications work only once Boomtable is on the Home Screen.
notify-unsupported = This browser cannot show notifications.
notify-denied = This browser has not allowed notifications. You can allow them in its settings for this site.
notify-failed = Notifications could not be switched on. Try again later, in Settings.
