## A person and their devices

refusal-no-such-person = This server does not know this device yet.
refusal-device-removed = This device has been removed. Link it again from one of your other devices.
refusal-bad-link = That code is wrong, used or too old. Make a new one on your other device.
refusal-already-linked = This device is already linked to others. Remove it from their list first.
refusal-too-many-devices = You have too many devices. Remove one first.
refusal-no-such-device = That device is not one of yours.
refusal-last-device = This is your only device, so it cannot be removed.
refusal-too-many-seats = You have seats at too many tables. Try again once some have expired.
refusal-try-later = There have been too many of those from here. Try again in an hour.
refusal-people-need-upgrade = This needs a newer Boomtable on the server. Nothing has been lost.

## Getting a seat back, or a place in a family. $name is whoever vouched, and is never the reader.

refusal-seat-let-in = { $name } let another device into your seat, and it can see your cards. If that was not you, take your seat back.
refusal-seat-taken-back = A device that had this seat before has taken it back, and can see its cards.
refusal-place-taken = { $name } let another device into your place in this family. If that was not you, take your place back.
refusal-seat-held = That seat is on another device. Ask for it, and someone at the table can let you in.
refusal-no-such-claim = That request has been answered already.
refusal-not-yours-to-answer = Someone else must answer that request.
refusal-already-a-member = You already have a place in this family.

## A family. Its keepers are the members who run it.

refusal-no-such-family = That opens no family. The link may have been changed, so ask for a new one.
refusal-not-a-member = You are no longer in this family.
refusal-no-such-member = That cannot be done for that member. They may have left the family.
refusal-not-keeper = Only one of the family's keepers can do that.
refusal-last-keeper = A family needs a keeper. Make someone else one first.
refusal-family-full = This family has no room for another member.
refusal-too-many-families = You are in too many families. Leave one first.
refusal-too-many-open-tables = This family has too many open tables. Close one first.
refusal-history-full = This history is as large as the server allows. All that is in it is kept.
refusal-record-not-kept = The family does not have that game's moves.

## A note with a slow move, and the link of a call. $count is 140.

refusal-bad-note = A note is plain text, of at most { $count } letters.
refusal-note-not-slow = A note goes only with a move in a slow game.
refusal-bad-call-link = Paste just the call's link. It must start with https:// and not be too long.
