"""``python seeded.py SEED serve ...`` is a server on which every table gets the same luck."""

import secrets
import sys

from boomtable import fairness
from boomtable.cli import main

if __name__ == "__main__":
    seed = int(sys.argv.pop(1))
    fairness.new_seed = lambda: f"{seed:064x}"
    secrets.randbits = lambda bits: seed  # the bots' choices and delays
    main()
