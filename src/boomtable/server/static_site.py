"""Writing the web client as files for a static host."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from boomtable.outputs import OutputError, Outputs, draft_of
from boomtable.server import web_client
from boomtable.server.web_client import INDEX, SERVICE_WORKER

CONTENTS = "boomtable-site.json"
"""Lists the files that were written, which are the only ones that a later run may remove."""
FORMAT = 1
NO_JEKYLL = ".nojekyll"
CHARSET = '<meta charset="utf-8" />'


def write_site(folder: Path, server: str | None = None, force: bool = False) -> None:
    """Write into a new folder, an empty one or an earlier site, whose other files are kept."""
    try:
        files = _files(server)
        earlier, outputs = _earlier_files(folder, force), Outputs(force)
        if NO_JEKYLL not in earlier and os.path.lexists(folder / NO_JEKYLL):
            del files[NO_JEKYLL]  # the owner's own does as well
        new = {name for name in files.keys() - earlier if not _holds(folder / name, files[name])}
        for name in sorted(new):
            outputs.check_free(folder / name)
        # First, so that a run that is cut short leaves a folder that the next one knows.
        _write_contents(folder, {*earlier, *files})
        # A host may be serving the folder, so nothing is named before it is there.
        for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == INDEX)):
            if name in new:
                outputs.check_free(folder / name)
            _write(folder / name, files[name])
        for name in earlier - files.keys():
            _remove(folder, name)
        _write_contents(folder, set(files))
    except OSError as error:
        raise OutputError(
            "no-site", f"The site cannot be written to {folder}: {error.strerror}."
        ) from None


def _files(server: str | None) -> dict[str, bytes]:
    built = web_client.built_folder()
    paths = [each for each in built.rglob("*") if each.is_file()]
    files = {each.relative_to(built).as_posix(): each.read_bytes() for each in paths}
    if not files.keys() >= {INDEX, SERVICE_WORKER}:
        raise OutputError("no-site", web_client.MISSING)
    # A static host sends none of our headers.
    safety = f"""{CHARSET}
    <meta http-equiv="Content-Security-Policy" content="{_policy(server)}" />
    <meta name="referrer" content="same-origin" />"""
    page = web_client.marked(files[INDEX].decode(), "site", server or "").replace(CHARSET, safety)
    files[INDEX] = page.encode()
    files[SERVICE_WORKER] = web_client.stamped(files[SERVICE_WORKER], page)
    files[NO_JEKYLL] = b""  # or GitHub Pages would leave out any name that starts with _
    return files


def _policy(server: str | None) -> str:
    if server is None:
        return web_client.POLICY
    url = urlsplit(server)
    # A policy can name only a plain host, and so no IPv6 address.
    host = url.hostname if re.fullmatch(r"[a-z0-9.-]+", url.hostname or "") else "*"
    place = f"{host}:{url.port}" if url.port else host
    sockets = url.scheme.replace("http", "ws")
    return f"{web_client.POLICY}; connect-src 'self' {url.scheme}://{place} {sockets}://{place}"


def _earlier_files(folder: Path, force: bool) -> set[str]:
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise OutputError("no-site", f"{folder} is a file. Name a folder for the site.")
    with suppress(FileNotFoundError, json.JSONDecodeError, UnicodeDecodeError):
        match json.loads((folder / CONTENTS).read_bytes()):
            case {"format": int(version)} if version > FORMAT:
                raise OutputError(
                    "no-site", f"A later Boomtable wrote the site in {folder}. Upgrade this one."
                )
            case {"files": list(names)}:
                return {each for each in names if isinstance(each, str) and "\0" not in each}
    # A branch for GitHub Pages may start with .git and CNAME.
    others = [
        each.name for each in folder.iterdir() if each.name[0] != "." and each.name != "CNAME"
    ]
    if others and not force:
        raise OutputError(
            "no-site",
            f"{folder} holds files that are not a Boomtable site, such as {min(others)}. "
            "Name a new or empty folder, or write among them with --force.",
        )
    return set()


def _write_contents(folder: Path, names: set[str]) -> None:
    contents = {"format": FORMAT, "files": sorted(names)}
    _write(folder / CONTENTS, json.dumps(contents, indent=1).encode())


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _write(path: Path, content: bytes) -> None:
    if _holds(path, content):
        return  # so that its date stays, and it is not uploaded again
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(path) as draft:
        draft.write_bytes(content)
        draft.replace(path)


def _remove(folder: Path, name: str) -> None:
    top, path = folder.resolve(), (folder / name).resolve()
    if not (path.is_relative_to(top) and path.is_file()):
        return
    path.unlink()
    while (path := path.parent) != top and not any(path.iterdir()):
        path.rmdir()
