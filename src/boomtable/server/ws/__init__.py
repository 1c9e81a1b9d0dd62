"""The WebSocket edge: reading, writing and pinging one socket."""
