"""Tables in use: each one's single writer, its moves and its bots, and the list of them."""
