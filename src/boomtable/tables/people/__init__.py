"""Who is at a table just now, and who hosts it. Little of this is in the log."""
