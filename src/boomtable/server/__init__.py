"""One way to reach the service: HTTP and WebSockets in front, and a database behind."""
