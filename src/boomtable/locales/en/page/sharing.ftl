### Passing one device between players.

# The browser's tab.
sharing-tab = Pass to { $name } · Boomtable
# Hand the device over. The name has a line of its own.
sharing-pass-to = Pass to <slot>{ $name }</slot>
sharing-show = Show my cards
# Only spoken: the part of the page that holds the next button.
sharing-passing-on = Passing on
sharing-hide = Hide my cards
# What is in <slot> is a second line, in smaller letters.
sharing-hide-before = Hide my cards <slot>before you pass to { $name }</slot>
