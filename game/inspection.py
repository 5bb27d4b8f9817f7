"""`tivitti inspect`: positions as JSON, for tests and other programs. It never imports pygame."""

import io
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from game.catalogue import find_game
from game.locales.phrases import capitalised, explain
from game.record import AnyRecord, RecordError, load_record, parse_record
from game.record.decoding import MOST_BYTES
from game.rules.errors import IllegalMove

_SNIFFED = 8  # bytes

Describe = Callable[[AnyRecord], dict[str, Any]]


def describe(
    record: AnyRecord,
    level: str | None = None,
    seed: int = 0,
    *,
    advise: bool = False,
    instead: str | None = None,
    review: bool = False,
) -> dict[str, Any]:
    state, write = record.state, record.notation.write
    answer = {
        "game": record.game,
        "phase": "over" if record.over else state.phase,
        "turn": None if record.over else state.turn,
        "moves": [] if record.over else [write(move) for move in record.rules.moves(state)],
        "winners": record.winners,
        **record.notation.describe(state),
    }
    if level:
        suggestion = None if record.over else find_game(record.game).table.suggest(state, level, seed)
        answer["suggestion"] = None if suggestion is None else write(suggestion)
    if advise:
        coach = find_game(record.game).advise
        other = record.read(instead) if coach and instead is not None else None
        if other and record.over:
            raise IllegalMove("game_over")
        answer["advice"] = coach(state, seed, other) if coach and not record.over else None
    if review:
        reviewer = find_game(record.game).review
        answer["review"] = reviewer(record) if reviewer else None
    return answer


def inspect_file(path: Path, out: TextIO, asked: Describe) -> bool:
    """Answer for one file, and say whether it was a good record."""
    return _answer(partial(load_record, path), out, asked)


def inspect_lines(source: io.BufferedReader, out: TextIO, asked: Describe) -> None:
    for line in _lines(source):
        _answer(partial(parse_record, line), out, asked)


def _answer(read: Callable[[], AnyRecord], out: TextIO, asked: Describe) -> bool:
    try:
        answer = asked(read())
    except RecordError as error:
        answer = {"error": str(error)}
    except IllegalMove as refusal:  # the move of `--instead`
        answer = {"error": f"{capitalised(explain(refusal, str))}."}
    print(json.dumps(answer), file=out, flush=True)
    return "error" not in answer


def _lines(source: io.BufferedReader) -> Iterator[bytes]:
    """Each line, cut just past the size limit so that an endless one cannot fill the memory."""
    wide = _wide_encoding(source.peek(_SNIFFED)[:_SNIFFED])
    # Latin-1 hands the bytes on untouched, so that each line can be in its own 8-bit encoding.
    text = io.TextIOWrapper(source, wide or "latin-1", errors="replace", newline="\n")
    while line := text.readline(MOST_BYTES + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MOST_BYTES)
        yield line.removesuffix("\n").encode("utf-8" if wide else "latin-1")


def _wide_encoding(opening: bytes) -> str | None:
    """UTF-16, if the stream begins with text in it. A first line of junk must not garble all the lines after it."""
    encoding = json.detect_encoding(opening)
    if not encoding.startswith("utf-16"):
        return None
    text = opening.decode(encoding, errors="replace")
    return encoding if len(text) > 1 and text.isascii() and "\0" not in text else None
