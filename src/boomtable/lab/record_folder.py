"""The folder that a run's games are saved in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from boomtable.outputs import Outputs, named_twice, same_file


def record_name(prefix: str, number: int) -> str:
    return f"{prefix}{number:06}.json"


@dataclass(frozen=True)
class RecordFolder:
    path: Path
    outputs: Outputs

    def claim(self, prefixes: Iterable[str], games: int) -> None:
        """Refuse a run that would save a game over a file, or as another of its outputs."""
        for prefix in prefixes:
            folder = (self.path / prefix).parent
            for other in self.outputs.claimed:
                ours = self._namesake(other.resolve(), prefix, games)
                for path in filter(None, [self.path, folder, ours]):
                    if same_file(path, other):
                        raise named_twice(path, other)
            for there in sorted(folder.glob("*.json")):
                if ours := self._namesake(there, prefix, games):
                    self.outputs.check_free(ours)

    def save(self, texts: dict[str, str]) -> None:
        for folder in {name.rpartition("/")[0] for name in texts}:
            (self.path / folder).mkdir(exist_ok=True)
        for name, text in texts.items():
            self.outputs.write(self.path / name, text)

    def _namesake(self, path: Path, prefix: str, games: int) -> Path | None:
        """The run's game with the number that ends this file's name, if it has one."""
        found = re.search(r"-([0-9]+)\.json$", path.name)
        if found is None or int(found[1]) >= games:
            return None
        return self.path / record_name(prefix, int(found[1]))
