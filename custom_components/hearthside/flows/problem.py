"""What is wrong with something that was entered."""

from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_QUOTE = 200


class InputError(Exception):
    """A reason for refusing input, and the place where it applies."""

    def __init__(self, reason: str, *place: str | int, **details: object) -> None:
        """Take a translation key, the field at fault and the key's placeholders."""
        super().__init__(reason)
        self.reason = reason
        self.place = place
        """A field's key. In a list, the row's number and its field's key follow."""
        self.details = {
            key: str(value)[:_LONGEST_QUOTE] for key, value in details.items()
        }


@contextmanager
def inside(place: str | int) -> Iterator[None]:
    """Say in which field or row any error arose."""
    try:
        yield
    except InputError as error:
        error.place = (place, *error.place)
        raise
