"""Pickles that open in any later release, whether either of them is compiled or not."""


def fields_of(thing: object) -> dict[str, object]:
    names = getattr(thing, "__mypyc_attrs__", None) or vars(thing)
    return {name: getattr(thing, name) for name in names}


def restore(fresh: object, saved: dict[str, object]) -> None:
    """Fields that have been added since keep their first values, and dropped ones are ignored."""
    for name, value in saved.items():
        if hasattr(fresh, name):
            setattr(fresh, name, value)
