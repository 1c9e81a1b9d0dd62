### What stands in for a page that is on its way, or that cannot be shown.

# The heading when something has gone wrong, as if a rocket's launch were delayed.
loading-on-hold = Launch on hold
# $title is the page's heading.
loading-page-title = { $title } · Boomtable
loading-failed-title = This page did not load
loading-failed = The connection dropped, or Boomtable has just been updated. Your games are safe.
loading-warming-up = Warming up…
loading-first-visit = The first visit has a download to finish. Later ones are quicker.
loading-starting = Boomtable is starting on this device.
loading-standing-by = Standing by…
loading-on-its-way = Your game is on its way.
# While waiting for the server to answer.
loading-calling = Calling Boomtable.
loading-socket-blocked = The server answers, but the live line to the table is not getting through. A proxy or this network may be blocking WebSockets. Try another network, or ask whoever runs the server to read its log.
loading-keeps-trying = This page keeps trying by itself.
loading-remove = Remove this table
loading-remove-warning = Its saved moves will be deleted from this device for good.
loading-remove-yes = Remove it
loading-remove-no = Keep it
