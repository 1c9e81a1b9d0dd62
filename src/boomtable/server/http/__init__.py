"""The HTTP edge: routes, the client's files, and limits on each visitor."""
