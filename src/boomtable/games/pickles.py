"""Pickles that open in any later release, whether either of them is compiled or not."""


class Pickled:
    """Pickled by its fields' names, which a compiled class would not be by itself."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (), self.__getstate__()

    def __getstate__(self) -> dict[str, object]:
        names = getattr(self, "__mypyc_attrs__", None) or vars(self)
        return {name: getattr(self, name) for name in names}

    def __setstate__(self, saved: dict[str, object]) -> None:
        restore(self, saved)


def restore(fresh: object, saved: dict[str, object]) -> None:
    """Fields that have been added since keep their first values, and dropped ones are ignored."""
    for name, value in saved.items():
        if hasattr(fresh, name):
            setattr(fresh, name, value)
