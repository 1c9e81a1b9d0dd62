"""``python later.py DAYS SEED serve ...`` is a seeded server whose calendar is that far ahead."""

import runpy
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    ahead, real = int(sys.argv.pop(1)) * 86_400, time.time
    time.time = lambda: real() + ahead
    runpy.run_path(str(Path(__file__).with_name("seeded.py")), run_name="__main__")
