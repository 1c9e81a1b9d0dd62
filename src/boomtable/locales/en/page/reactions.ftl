### The stickers that players send to the table.

reactions-sheet = Tell the table
# Only spoken, like the next.
reactions-group = Reactions
reactions-sent = { $name }: { $reaction }

## The stickers. At most 14 letters each, and 11 in a word.

reactions-wow = Wow!
reactions-ha = Ha ha!
reactions-oops = Oops!
reactions-well-played = Well played
reactions-thanks = Thanks
reactions-good-game = Good game
