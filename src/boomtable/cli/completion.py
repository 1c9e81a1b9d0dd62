"""Setting up a shell to complete our commands. click writes the script."""

import os
import shlex
from pathlib import Path

import click
from click.shell_completion import get_completion_class

from boomtable.cli.output import REFUSED, say, stop

# Where the script goes in the home folder, and the file that must load it, if one must.
PLACES = {
    "bash": (".bash_completions/boomtable.sh", ".bashrc"),
    "zsh": (".zfunc/_boomtable", ".zshrc"),
    "fish": (".config/fish/completions/boomtable.fish", None),
}


def own_shell() -> str:
    name = Path(os.environ.get("SHELL", "powershell" if os.name == "nt" else "")).stem
    return "powershell" if name == "pwsh" else name


def script(program: click.Command) -> str:
    if not (kind := get_completion_class(shell := own_shell())):
        stop(f"Completion needs SHELL to be bash, zsh, fish or pwsh, not {shell!r}.", REFUSED)
    return kind(program, {}, "boomtable", "_BOOMTABLE_COMPLETE").source()


def install(program: click.Command) -> None:
    shell, text = own_shell(), script(program)
    if shell not in PLACES:
        stop("In PowerShell, run: boomtable --show-completion >> $PROFILE", REFUSED)
    name, loader = PLACES[shell]
    file = Path.home() / name
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
        if loader:
            first = "autoload -Uz compinit; compinit; " if shell == "zsh" else ""
            _add_line(Path.home() / loader, f"{first}source {shlex.quote(str(file))}")
    except OSError as error:
        stop(f"Completion could not be installed: {error}", REFUSED)
    say(f"Completion for {shell} is in {file}. It works in your next terminal.")


def _add_line(file: Path, line: str) -> None:
    with file.open("ab+") as opened:
        opened.seek(0)
        if os.fsencode(line) not in opened.read().splitlines():
            opened.write(os.fsencode(f"\n{line}\n"))
