"""The Python that is packed for a page is trimmed, and must still hold all that can be wanted."""

import ast
import json
import shlex
from pathlib import Path

import pytest

from boomtable.server.web_client import built_folder
from scripts.npm import npm

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "boomtable"
NOT_IN_A_PAGE = {"__main__.py", "cli", "lab", "locales", "machine.py", "rl", "server", "terminal"}
# The first is for type checkers. A page has its rules ready made, and no address for a QR code.
NEVER_RUN_IN_A_PAGE = {"mypy_extensions", "markdown_it", "segno"}

UNDER_PYODIDE = """
import { readFileSync } from 'node:fs';
const [pyodide, pack, script] = process.argv.slice(2);
const { loadPyodide } = await import(pyodide);
const python = await loadPyodide({ stdLibURL: `${pack}/stdlib.zip` });
python.unpackArchive(new Uint8Array(readFileSync(`${pack}/app.zip`)), 'zip');
python.runPython(readFileSync(script, 'utf8'));
"""

TRY_EACH = """
import json

def fault_in(statement):
    try:
        exec(statement, {})
    except Exception as error:
        return repr(error)

print(json.dumps({each: fault_in(each) for each in STATEMENTS}))
"""

# The standard library imports more of itself to do these, some of it from C.
CHORES = [
    "import traceback; assert 'Boo' in ''.join(traceback.format_exception(KeyError('Boo')))",
    "import logging\ntry: logging.Loger\nexcept Exception: logging.exception('As expected')",
    "import warnings; warnings.warn('As expected')",
    "import dataclasses; repr(dataclasses.make_dataclass('Made', ['field'])(1))",
    "import datetime; datetime.datetime.strptime('2020', '%Y')",
    "import json; assert json.loads('[1]'.encode('utf-16')) == [1]",
    "for codec in ['ascii', 'latin-1', 'utf-8-sig', 'utf-32', 'unicode_escape']: 'a'.encode(codec)",
    "import msgspec; msgspec.json.schema(int)",
    "divmod(10**20_000, 10**9_000 + 1)",
]
LEFT_OUT = "import doctest"
FOUND_BY_NAME = [
    "from boomtable import *",
    "from boomtable import games, new_game; [new_game(name) for name in games.BOXES]",
]


def files_of_a_page():
    files = [each.relative_to(PACKAGE) for each in PACKAGE.rglob("*") if each.is_file()]
    return [
        each
        for each in sorted(files)
        if each.parts[0] not in NOT_IN_A_PAGE and each.suffix not in (".pyc", ".typed")
    ]


def imports_of(file):
    """Of the module itself, and every one in it, however deep in a function."""
    yield "import " + ".".join(["boomtable", *file.with_suffix("").parts]).removesuffix(".__init__")
    for node in ast.walk(ast.parse((PACKAGE / file).read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            statement = ast.unparse(node)
            if statement.split()[1] not in NEVER_RUN_IN_A_PAGE:
                yield statement


def reading_of(file):
    found = f"get_data('boomtable', {file.as_posix()!r})"
    size = (PACKAGE / file).stat().st_size
    return f"from pkgutil import get_data; assert len({found}) == {size}"


def test_the_pack_holds_every_import_and_every_data_file(tmp_path, capfd):
    pack = next(built_folder().glob("assets/python-*"), None)
    if pack is None:
        pytest.skip("the web client is not built")
    statements = {*CHORES, *FOUND_BY_NAME, LEFT_OUT}
    for file in files_of_a_page():
        statements |= {*imports_of(file)} if file.suffix == ".py" else {reading_of(file)}
    runner, script = tmp_path / "run.mjs", tmp_path / "script.py"
    runner.write_text(UNDER_PYODIDE)
    script.write_text(f"STATEMENTS = {sorted(statements)!r}\n{TRY_EACH}", "utf-8")
    pyodide = (ROOT / "web/node_modules/pyodide/pyodide.mjs").as_uri()

    npm("exec", "--call", shlex.join(["node", str(runner), pyodide, str(pack), str(script)]))

    faults = json.loads(capfd.readouterr().out)
    assert faults.keys() == statements
    assert "ModuleNotFoundError" in faults.pop(LEFT_OUT)
    assert {each: fault for each, fault in faults.items() if fault} == {}
