"""Packs the Python that a page runs. It is itself run by Pyodide, whose bytecode it must write.

It reads /src and /wheels, and writes to /out:

- stdlib.zip: what the service imports of the standard library, compiled.
- app.zip: the service and msgspec, compiled.
- answers/: the replies that never change, so that a page can have them before Python has started.
"""

import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from pathlib import Path

OUT, SOURCE, LIBRARIES = Path("/out"), Path("/src"), Path("/libraries")
# Large modules that nothing here could come to import.
NEVER_WANTED = {
    "argparse",
    "doctest",
    "imaplib",
    "mailbox",
    "optparse",
    "pdb",
    "pickletools",
    "pydoc",
}
NEVER_WANTED |= {"_pydatetime", "_pyio", "configparser", "ftplib", "smtplib", "tarfile", "turtle"}
STDLIB = next(each for each in sys.path if each.endswith(".zip"))
NOT_IN_A_PAGE = {"__main__", "cli", "lab", "rl", "server", "terminal"}


def compiled(name: str, source: bytes) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True)
    return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_zip(name: str, files: list[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(OUT / name, "w") as archive:
        for path, content in sorted(files):  # with no dates, so that the same files give one hash
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)


def import_the_service() -> None:
    import boomtable

    for top in pkgutil.iter_modules(boomtable.__path__):
        if top.name not in NOT_IN_A_PAGE:
            module = importlib.import_module(f"boomtable.{top.name}")
            for each in pkgutil.walk_packages(
                getattr(module, "__path__", []), f"{module.__name__}."
            ):
                importlib.import_module(each.name)


def pack_stdlib() -> None:
    """A module that is imported only now and then is kept as source, if it might be wanted."""
    used = {getattr(each, "__file__", None) for each in sys.modules.values()}
    files = []
    with zipfile.ZipFile(STDLIB) as whole:
        for name in whole.namelist():
            package, inside, _ = name.partition("/")
            if f"{STDLIB}/{name}" in used:
                files.append(compiled(name, whole.read(name)))
            elif name[:-3] in NEVER_WANTED or (package == "encodings" and "/utf_" not in name):
                continue
            elif not name.endswith("/") and (package in sys.modules or not inside):
                files.append((name, whole.read(name)))
    write_zip("stdlib.zip", files)


def pack_app() -> None:
    ours = [each for each in SOURCE.glob("boomtable/**/*.py") if each.parts[3] not in NOT_IN_A_PAGE]
    files = [compiled(str(each.relative_to(SOURCE)), each.read_bytes()) for each in ours]
    for each in LIBRARIES.glob("msgspec*/**/*"):
        name = str(each.relative_to(LIBRARIES))
        if each.suffix == ".py":
            files.append(compiled(name, each.read_bytes()))
        elif each.suffix == ".so" or each.name == "LICENSE":
            files.append((name, each.read_bytes()))
    write_zip("app.zip", files)


def write_answers() -> None:
    from boomtable.games import BOXES
    from boomtable.lessons import lesson_of
    from boomtable.service.catalog import catalog, how_to_play
    from boomtable.tables.encoding import encode

    answers: dict[str, object] = {"games": catalog()}
    for name, box in BOXES.items():
        answers |= {f"rules-{name}": how_to_play(box), f"lesson-{name}": lesson_of(box)}
    (OUT / "answers").mkdir()
    for name, answer in answers.items():
        (OUT / "answers" / f"{name}.json").write_bytes(encode(answer))


sys.dont_write_bytecode = True
sys.path += [str(SOURCE), str(LIBRARIES)]
for wheel in Path("/wheels").glob("*.whl"):
    zipfile.ZipFile(wheel).extractall(LIBRARIES)
import_the_service()
pack_stdlib()
pack_app()
write_answers()
