### Controls that many screens use.

# In the browser’s tab.
ui-page-title = { $title } · Boomtable

ui-copied = Copied. Paste it into a message.
ui-copy-words-by-hand = Copy the selected words by hand.
# A verb, beside a button that shares.
ui-copy = Copy

ui-link-copied = Link copied.
ui-copy-link-by-hand = Copy the selected link by hand.

# $label names a box for a number, such as "Players".
ui-not-a-number = { $label } must be a number, so it was not changed.
# Only spoken: the minus button beside that box.
ui-less = { $label }: less
# Only spoken: the plus button.
ui-more = { $label }: more
