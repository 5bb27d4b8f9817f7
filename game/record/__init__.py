"""The game record: one format for saves, replays, lessons, fixtures and bug reports. See docs/programmers/record.md."""

from game.record.errors import RecordError
from game.record.notation import GAMES
from game.record.reading import load_record, parse_record, read_record
from game.record.record import FORMAT, AnyRecord, Record
from game.record.seat import HUMAN, Seat

__all__ = [
    "FORMAT",
    "GAMES",
    "HUMAN",
    "AnyRecord",
    "Record",
    "RecordError",
    "Seat",
    "load_record",
    "parse_record",
    "read_record",
]
