"""What is wrong with a record, as one sentence."""

import json
from collections.abc import Callable
from functools import partial

from game.locales import say

_LONGEST_QUOTE = 40


class RecordError(ValueError):
    """`reason` names a sentence in the `record` section of the catalogues, and `facts` fill its placeholders."""

    def __init__(self, reason: str, /, **facts: object) -> None:
        self.reason, self.facts = reason, facts
        self.cause = say(f"record.{reason}", **facts)
        super().__init__(f"{self.cause[0].upper()}{self.cause[1:]}.")

    def __reduce__(self) -> tuple[Callable[..., "RecordError"], tuple[str]]:
        """Copying or pickling would otherwise take the sentence for a reason."""
        return partial(RecordError, **self.facts), (self.reason,)


def quoted(value: object) -> str:
    """A value from the file, short and safe to show."""
    text = json.dumps(value, ensure_ascii=False, default=repr).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
