"""A table's log: its entries, the table that they fold into, and saving them."""
