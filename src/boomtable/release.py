"""Facts about this release that a command needs before it has imported anything larger."""

VERSION = "0.3.0"
"""As in pyproject.toml. Reading it from the installed metadata would add a fifth to a start."""

MOST_RECORD_BYTES = 16 * 2**20
