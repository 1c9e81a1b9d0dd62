"""The calls about people and families. Only a server answers them, so a page never loads these."""
