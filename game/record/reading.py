"""Reading a record: every entry is checked against the rules as it is read."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from game.locales.phrases import explain
from game.record.decoding import MOST_BYTES, decode_json
from game.record.errors import RecordError, quoted
from game.record.fields import Fields, read_choice, read_list, read_name, read_number, read_object, required, storable
from game.record.notation import GAMES, rules_of
from game.record.record import FORMAT, OPTIONAL, Record, choices_of
from game.record.seat import PLAYERS, Handover, Seat
from game.rules import Options
from game.rules.errors import IllegalMove

MOST_ENTRIES = 100_000
_NONSENSE = (KeyError, TypeError, ValueError, OverflowError)


def load_record(path: Path) -> Record[Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise RecordError("no_such_file", path=path) from None
    except OSError as error:
        raise RecordError("unreadable", path=path, why=error.strerror) from None
    return parse_record(data)


def parse_record(data: bytes) -> Record[Any]:
    return read_record(decode_json(data))


def read_record(value: Any) -> Record[Any]:
    """A record from JSON values, or a `RecordError` that names the first thing wrong."""
    if not isinstance(value, dict):
        raise RecordError("not_a_record", found=quoted(value))
    fields = read_object(value, "record")
    version = read_number(required(fields, "format"), "format")
    if not 1 <= version <= FORMAT:
        raise RecordError("newer_format" if version > FORMAT else "unknown_format", found=version, known=FORMAT)
    log = read_list(required(fields, "log"), "log")
    if len(log) > MOST_ENTRIES:
        raise RecordError("too_long", found=len(log))
    game = read_choice(required(fields, "game"), "game", GAMES)
    options = _read_options(game, fields)
    seats = read_list(required(fields, "seats"), "seats")
    try:
        rules_of(game).start(options, len(seats))
    except IllegalMove as refusal:
        raise RecordError("bad_table", cause=explain(refusal, str)) from None
    record: Record[Any] = Record(game, options, [_read_seat(seat, number) for number, seat in enumerate(seats)])
    _read_extras(record, fields)
    for place, entry in enumerate(log, start=1):
        try:
            record.add_written(entry)
        except (RecordError, IllegalMove) as error:
            cause = error.cause if isinstance(error, RecordError) else explain(error, str)
            reason = "bad_deal" if isinstance(entry, dict) else "bad_move"
            raise RecordError(reason, place=place, move=quoted(entry), cause=cause) from None
    if version > 1:
        _read_interruptions(record, fields)
    return record


def _read_options(game: str, fields: Fields) -> Options:
    if fields.get("options") is None:
        for key in filter(_is_meant_for_options, fields.keys() - {"options"}):
            raise RecordError("misspelt_key", found=quoted(key), key="options")  # or other rules would apply, unseen
    given = {} if fields.get("options") is None else read_object(fields["options"], "options")
    chosen = {
        name: read_choice(value, name, choices_of(game, name))
        for name, value in given.items()
        if value is not None or name not in OPTIONAL
    }
    return rules_of(game).choose_options(**chosen)


def _is_meant_for_options(key: str) -> bool:
    """
    >>> [_is_meant_for_options(key) for key in ("option", "opzioni", "opts", "potions", "reactions", "opponents")]
    [True, True, True, True, False, False]
    """
    from difflib import get_close_matches

    return bool(get_close_matches(key, ("options", "opzioni"), cutoff=0.7 if key.startswith("o") else 0.85))


def _read_seat(value: Any, number: int) -> Seat:
    try:
        return read_player(value)
    except RecordError as error:
        raise RecordError("bad_seat", seat=number, cause=error.cause) from None


def read_player(value: Any) -> Seat:
    fields = read_object(value, "seats")
    return Seat(
        name=read_name(required(fields, "name")),
        player=read_choice(required(fields, "player"), "player", PLAYERS),
        portrait=max(0, _extra_number(fields, "portrait")),
        profile=_extra_text(fields, "profile"),
        aid=_extra_flag(fields, "aid"),
        habit=_extra_word(fields, "habit"),
    )


# Our own extra keys never make a record unreadable: another program may use the same words for something else.


def _read_extras(record: Record[Any], fields: Fields) -> None:
    record.evening = _extra_text(fields, "evening")
    record.assisted = _extra_flag(fields, "assisted")
    record.retry = _extra_flag(fields, "retry")
    record.tour = _extra_word(fields, "tour")
    if daily := _extra_word(fields, "daily"):
        from datetime import date

        with suppress(ValueError):
            record.daily = date.fromisoformat(daily).isoformat()
    for seat in record.people:
        with suppress(*_NONSENSE):
            record.reactions[seat] = _seconds(fields["reactions"][str(seat)])
        with suppress(*_NONSENSE):
            if isinstance(times := fields["catch_times"][str(seat)], list):
                record.catch_times[seat] = [_seconds(each) for each in times]


def _read_interruptions(record: Record[Any], fields: Fields) -> None:
    record.stopped = _extra_flag(fields, "stopped") and not record.over and bool(record.rules.leaders(record.state))
    for value in listed if isinstance(listed := fields.get("handovers"), list) else ():
        with suppress(*_NONSENSE):
            written = read_object(value, "handovers")
            after = min(read_number(written["after"], "after"), len(record.log))  # a log may be cut short by hand
            seat = read_choice(written["seat"], "seat", range(len(record.seats)))
            record.handovers.append(Handover(after, seat, read_player(written["was"])))
    record.handovers.sort(key=lambda handover: handover.after)


def _seconds(value: Any) -> float:
    if not 0 <= (seconds := float(value)) < 3600:
        raise ValueError("not a reaction time")
    return seconds


def _extra_word(fields: Fields, key: str) -> str:
    return _extra_text(fields, key).strip().lower()[:40]


def _extra_text(fields: Fields, key: str) -> str:
    return storable(value) if isinstance(value := fields.get(key), str) else ""


def _extra_flag(fields: Fields, key: str) -> bool:
    return str(fields.get(key)).strip().lower() == "true"


def _extra_number(fields: Fields, key: str) -> int:
    try:
        return read_number(fields.get(key, 0), key)
    except RecordError:
        return 0
