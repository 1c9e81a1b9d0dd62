### Playing by keyboard and by ear: announcements, read-outs and the list of keys.

## Only spoken.

access-announcements = Announcements
access-your-turn = Your turn.
access-turn-of = It is { $name }’s turn.
access-you-got = You got { CARDS($cards, form: "a") }.
access-break-over = The break is over.
access-break-called = { $name } called a break.
# A race starts.
access-go = Go!
access-get-ready = Get ready.

## Read-outs, which are spoken and shown.

access-hidden = The cards are hidden during a break.
access-watching = You are watching, so you have no cards.
# $score is as in "3 points, 5 cards".
access-standing = { $name }: { $score }.
access-nothing-yet = Nothing has happened yet.
# The spoken name of the group of buttons.
access-read-out = Read out
# A verb, before the three buttons. They share the bar, so each is one short word.
access-read = Read:
access-hand = Hand
access-pile = Pile
access-scores = Scores
# The buttons' spoken names. Each must contain the word on its button.
access-read-hand = Read hand
access-read-pile = Read pile
access-read-scores = Read scores

## The list of keys. The letters are the same in every language.

# Of a keyboard.
access-keys = Keys
access-keys-off = Letter and number keys are switched off in the settings.
# "Read" quotes access-read.
access-keys-reader = If your screen reader keeps these keys for itself, use its focus mode, or the Read buttons in the bar.
# These three are as printed on a keyboard.
access-key-tab = Tab
access-key-enter = Enter
access-key-escape = Esc
# What the left and right arrows do.
access-do-step = Go round what you can use
access-do-tab = Go to anything
access-do-choose = Choose it (Space does too)
access-do-hand = Read your hand
access-do-pile = Read the pile
access-do-scores = Read the scores
access-do-last = Read the last move
access-do-mute = Turn sound off or on
access-do-list = Show this list
# A sheet is a dialog, such as this one.
access-do-close = Close a sheet
