"""Check the English against the code. For the client's own keys, svelte-check does half of this."""

import ast
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from boomtable.service.catalog import catalog
from boomtable.tables.encoding import encode

ROOT = Path(__file__).parent.parent
QUOTED = re.compile(r"""(?<=["'])[a-z][\w-]*(?=["'])""")
SAID_BY_PYTHON = re.compile(r"(\w+-)?(news|why|refusal|lesson|pad)-[\w-]+")


def python_files() -> list[Path]:
    return sorted((ROOT / "src").rglob("*.py"))


def quoted_in_code() -> set[str]:
    """The keys of house rules and presets are put together, so the catalog stands for them."""
    client = [*(ROOT / "web/src").rglob("*.svelte"), *(ROOT / "web/src").rglob("*.ts")]
    client = [each for each in client if not each.name.endswith((".test.ts", ".d.ts"))]
    files = [*python_files(), *client, ROOT / "web/build/languages.ts"]
    texts = [encode(catalog()).decode(), *(each.read_text(encoding="utf-8") for each in files)]
    return {word for text in texts for word in QUOTED.findall(text)}


def faults_in_python(source: str, arguments: Mapping[str, set[str]]) -> Iterator[str]:
    """``arguments`` are those of each message that Python can say."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("say"), [ast.Constant(str(key))], keywords) if " " not in key:
                given = {each.arg for each in keywords}
                if key not in arguments:
                    yield f"line {node.lineno}: {key} is missing from the English"
                elif None not in given and (lacking := arguments[key] - given):
                    yield f"line {node.lineno}: {key} needs {', '.join(sorted(lacking))}"
            case ast.Constant(str(key)) if SAID_BY_PYTHON.fullmatch(key) and key not in arguments:
                yield f"line {node.lineno}: {key} is missing from the English"
