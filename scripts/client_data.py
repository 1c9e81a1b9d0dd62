"""Write what the client's build takes from Python: the rules as HTML, and each game's moves."""

from pathlib import Path

from msgspec.json import encode

from boomtable.games import BOXES
from boomtable.service.catalog import rules_as_html

ROOT = Path(__file__).parent.parent

if __name__ == "__main__":
    rules: dict[str, dict[str, str]] = {}
    for page in sorted(ROOT.glob("src/boomtable/locales/*/*.md")):
        rules.setdefault(page.parent.name, {})[page.stem] = rules_as_html(page.read_text("utf-8"))
    (ROOT / "web/build/rules.json").write_bytes(encode(rules))
    for name, box in BOXES.items():
        moves = [move.parts() for move in box.moves]
        (ROOT / "web/src/games" / name / "moves.json").write_bytes(encode(moves))
