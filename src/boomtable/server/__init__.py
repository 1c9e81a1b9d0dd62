"""The server: tables, their clocks, the store and the routes."""
