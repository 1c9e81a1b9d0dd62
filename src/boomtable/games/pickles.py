"""Opening a pickle that an earlier release made."""


def restore(fresh: object, saved: dict[str, object]) -> None:
    """Fields that have been added since keep their first values, and dropped ones are ignored."""
    for name, value in saved.items():
        if hasattr(fresh, name):
            setattr(fresh, name, value)
