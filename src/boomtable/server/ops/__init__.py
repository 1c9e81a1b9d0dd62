"""Running as a process: logs, metrics, systemd and garbage collection."""
