"""Compile the rules, the search and part of the tables: python scripts/compile.py FOLDER

FOLDER gets a copy of the package with mypyc's modules beside their sources. The build hook
puts those into wheels; with FOLDER on PYTHONPATH, anything else can use them too.
MYPYC_OPT_LEVEL=0 compiles much sooner, to slower code.
"""

import os
import shutil
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src" / "boomtable"

GAMES = [path.parent.name for path in SOURCE.glob("games/*/state.py")]

# Views and house rules stay plain Python, since msgspec cannot decode into compiled classes.
# So do a game's box and its enum of kinds, which would gain nothing.
PLAIN = {"__init__.py", "house.py", "kinds.py", "view.py"}
COMPILED = [
    *(f"{layer}/{game}.py" for layer in ("bots", "rl") for game in GAMES),
    "bots/chooser.py",
    "bots/expert/[!_]*.py",
    "bots/policy/[!_]*.py",
    "bots/race.py",
    "game.py",
    "games/cards.py",
    "games/dice.py",
    "games/hand.py",
    "games/move.py",
    "games/pickles.py",
    "games/state.py",
    "games/*/*.py",
    "lab/dealer.py",
    "lab/sitting.py",
    *(f"rl/{name}.py" for name in ("conventions", "observation", "stepper")),
    "solver/[!_]*.py",
    # What is done for each move, short of anything that awaits.
    *(f"tables/log/{name}.py" for name in ("chair", "folding", "match", "playing", "saves")),
    *(f"tables/log/{name}.py" for name in ("seating", "table", "versions")),
    *(f"tables/people/{name}.py" for name in ("gathering", "hosting", "lag", "presence")),
    *(f"tables/decisions/{name}.py" for name in ("referee", "schedule")),
    *(f"tables/output/{name}.py" for name in ("onlooker", "publisher", "snapshots")),
    *(f"tables/output/{name}.py" for name in ("stickers", "views")),
    "tables/timers.py",
    "protocol/phrasing.py",
    "sentences/english.py",
    "service/heartbeat.py",
    "service/rates.py",
    "server/ws/outbox.py",
]

C_FLAGS = [
    "-fvisibility=hidden",  # or calls between our own functions go through the linker's table
    "-finline-limit=200",  # enough to inline list indexing
    "-ffp-contract=off",  # fused arithmetic would round unlike pure Python's
    *(["-fno-plt"] if sys.platform == "linux" else []),  # one jump less in each call to Python
]


def main(folder: Path) -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    skipped = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(SOURCE, folder / "boomtable", ignore=skipped, dirs_exist_ok=True)
    os.chdir(folder)
    found = (path for each in COMPILED for path in Path("boomtable").glob(each))
    paths = sorted(str(path) for path in found if path.name not in PLAIN)
    options = ["--follow-imports=silent", "--ignore-missing-imports"]
    level = os.environ.get("MYPYC_OPT_LEVEL", "3")
    extensions = mypycify(
        [*options, *paths], opt_level=level, debug_level="0", group_name="boomtable.engine"
    )
    if sys.platform != "win32":
        for extension in extensions:
            extension.extra_compile_args += C_FLAGS
    setup(packages=[], ext_modules=extensions, script_args=["--quiet", "build_ext", "--inplace"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
