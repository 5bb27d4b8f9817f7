"""From the bytes of a file, however an editor saved them, to JSON values within the size limits."""

import json
from typing import Any

from game.record.errors import RecordError, quoted

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_NESTING = 20

# Given a free choice, charset_normalizer garbles Italian names.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
# Only so many bytes are judged for sense. A rare name in good UTF-8 would otherwise look like Windows-1252.
_OPENING = 32


def decode_json(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise RecordError("too_large", megabytes=MOST_MEGABYTES)
    text = _decode_text(data)
    if not text.strip():
        raise RecordError("empty")
    try:
        # Not strict, so that a tab typed between two cards is just a space.
        value = json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _syntax_error(text, error) from None
    except RecursionError:
        raise RecordError("too_deep", levels=MOST_NESTING) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("number_too_long") from None
    _check_nesting(value)
    return value


def _decode_text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(
        data, steps=1, chunk_size=_OPENING, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False
    ).best()
    if best is None:
        raise RecordError("not_text")
    return str(best)


def _syntax_error(text: str, error: json.JSONDecodeError) -> RecordError:
    if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return RecordError("cut_short")
    before = text[: error.pos].rstrip()
    if before.endswith(",") and text[error.pos] in "]}":
        # Deleting the last moves of a log leaves this. The comma is what to point at, not the bracket after it.
        error = json.JSONDecodeError(error.msg, text, len(before) - 1)
    return RecordError("not_json", line=error.lineno, column=error.colno, found=quoted(text[error.pos :][:12]))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise RecordError("repeated_key", key=quoted(key))
        found[key] = value
    return found


def _check_nesting(value: Any) -> None:
    level = [value]
    for _ in range(MOST_NESTING):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if level:
        raise RecordError("too_deep", levels=MOST_NESTING)
