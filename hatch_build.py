"""Build the web client into each wheel and sdist, so that the bundle is never committed."""

from pathlib import Path
from runpy import run_path
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
CLIENT = "src/boomtable/server/static"
# An sdist already holds the client, so installing from one needs no Node at all.
FROM_SDIST = (ROOT / "PKG-INFO").exists() and (ROOT / CLIENT / "index.html").exists()

web = SimpleNamespace(**run_path(str(ROOT / "scripts" / "npm.py")))


class ClientHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if FROM_SDIST else web.requirements()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not FROM_SDIST:
            web.install()
            web.npm("run", "build", "--", "--outDir", str(ROOT / CLIENT))
        build_data["artifacts"].append(f"/{CLIENT}/")  # git ignores it, so hatchling would too
