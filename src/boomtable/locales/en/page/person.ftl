## Getting a seat back on a new device. $name is whose seat it is, and $by is who let the device in.

seat-already = Already have a seat here?
seat-mine = That is my seat
seat-asking = Asking for { $name }’s seat
seat-wait = Someone at the table must let you in. Tell them this number.
seat-wait-own = The seat is open on another device. Answer there, where this number shows too.
seat-stop = Stop waiting
seat-refused = You were not let into that seat.
seat-ask = Is this { $name }?
seat-ask-own = Is this you?
seat-check = A new device asks for { $name }’s seat, and would see its cards. Let it in only if { $name } tells you this number.
seat-check-own = A new device asks for your seat, and would see your cards. Let it in only if it is yours and shows this number.
seat-let-in = Let it in
seat-refuse = Refuse
seat-taken = Another device has your seat
seat-take-back = Take my seat back
seat-told = From the table
seat-told-let-in = { $by } let a new device into { $name }’s seat.
seat-told-moved = { $name }’s seat has moved to a new device.
seat-told-back = { $name }’s seat is back on its earlier device.

## A note with a slow move, and the link of a table's call

note-label = A note to go with your next move
note-keep = Keep
note-kept = Your note will go with your next move.
note-all = Notes
call-join = Join the call
call-setting = Link to your call

## Linking a person's devices

link-title = Your devices
link-about = Linked devices share your name, seats, presets, history and streak. There is no account.
link-another = Link another device
link-have-code = Or type or paste the code from your other device
link-use = Link
link-scan = Scan this with your other device, or type the code there under “Your devices”.
link-qr = QR code that links a device
link-warning = It works once, for 10 minutes. Whoever uses it can see your cards.
link-ask = Make this device { $name }’s?
link-ask-unnamed = Link this device?
link-ask-warning = Go on only if you made this code yourself. The other device will have this one’s seats and history, and will see your cards.
link-in-app = If you play in the app on your Home Screen, type { $code } there instead, under “Your devices”.
link-yes = Link this device
link-not-now = Not now
link-done = Your devices are linked.
link-this-device = This device
link-since = Linked on { $day }
link-remove = Remove
link-remove-ask = Remove { $device }?
link-remove-warning = It loses your seats and families at once. Your other devices keep them.
link-remove-yes = Remove it
