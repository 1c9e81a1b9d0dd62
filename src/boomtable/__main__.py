"""``boomtable``, and ``python -m boomtable``."""

import gc


def main() -> None:
    gc.disable()  # importing makes many objects and no garbage
    # Each worker process imports the program's script again, and has no use for the command line.
    from boomtable import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
