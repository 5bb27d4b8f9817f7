"""What the readers of the stored files share."""

from typing import Any

from game.record import Record, read_record
from game.record.fields import LONGEST_NAME, read_list, read_object

# What taking apart a JSON value raises when it is not as expected.
BAD_CONTENT = (ValueError, LookupError, TypeError, AttributeError, OverflowError)


def stored_record(fields: dict[str, Any]) -> Record[Any]:
    return read_record(fields | {"seats": [stored_seat(seat) for seat in read_list(fields["seats"], "seats")]})


def stored_seat(value: Any) -> dict[str, Any]:
    """A bad name costs no game. A long one is cut, since the first release had no limit."""
    fields = read_object(value, "seats")
    name = fields.get("name")
    return fields | {"name": str(name)[:LONGEST_NAME] if isinstance(name, str | int | float) else "?"}
