"""``boomtable verify``."""

from collections.abc import Sequence

import click

from boomtable import Record
from boomtable.cli.files import Answer, answer_each, files_argument
from boomtable.cli.help import command
from boomtable.cli.output import json_flag
from boomtable.record import Shuffled
from boomtable.sentences.english import counted


@command
@files_argument
@click.option("--hash", "seed_hash", help="The seed's hash, as you saw it before the deal.")
@json_flag
def verify(files: Sequence[str], seed_hash: str | None, as_json: bool) -> None:
    def answer(file: str) -> Answer:
        record = Record.load(file)
        proof = record.verify(seed_hash)
        shuffles = sum(isinstance(event, Shuffled) for event in record.events)
        if as_json:
            counts = {"shuffles": shuffles, "salts": len(proof.salts)}
            return {"verified": True, "seed_hash": proof.seed_hash, **counts}
        return [
            f"Checked {counted(shuffles, 'shuffle')}: all came from the seed, mixed with "
            f"randomness from {counted(len(proof.salts), 'device')}.",
            f"The seed's hash is {proof.seed_hash}.",
            "That is the one you saw before the deal."
            if seed_hash
            else "That proves something only if it is the one you saw before the deal: see --hash.",
            "The server's owner could still have looked at the cards.",
        ]

    answer_each(files, as_json, answer)
