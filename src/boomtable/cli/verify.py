"""``boomtable verify``."""

from typing import Annotated

import typer

from boomtable import Record
from boomtable.cli.files import Answer, Files, answer_each
from boomtable.cli.output import AsJson
from boomtable.record import Shuffled
from boomtable.sentences.english import counted


def verify(
    files: Files,
    seed_hash: Annotated[
        str | None, typer.Option("--hash", help="The seed's hash, as you saw it before the deal.")
    ] = None,
    as_json: AsJson = False,
) -> None:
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
