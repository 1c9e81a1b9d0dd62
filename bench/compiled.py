"""The package as a wheel holds it, with the rules compiled, for a server's PYTHONPATH."""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def compiled_copy() -> Path:
    """It is kept in build/ until the source changes."""
    script = ROOT / "scripts/compile.py"
    sources = [script, *sorted((ROOT / "src").rglob("*.py"))]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    folder = ROOT / "build" / f"compiled-{digest}"
    if not (done := folder / "done").exists():
        print("Compiling the rules, which takes a minute or two.", file=sys.stderr)
        subprocess.run([sys.executable, script, folder], check=True)
        done.touch()
    return folder
