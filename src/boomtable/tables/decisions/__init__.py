"""What may happen at a table, and when. These only decide, and save nothing."""
