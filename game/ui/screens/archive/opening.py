"""Opening a record from outside."""

import sys
from pathlib import Path

from game.club.faces import with_portraits
from game.locales import say
from game.record import RecordError, load_record
from game.storage.saves import copy_of
from game.ui.shell.layer import App
from game.ui.shell.message import Message


def open_file(app: App, path: Path, *, replay_if_over: bool = False) -> None:
    """Play on in a copy, so that the file itself is never written."""
    try:
        record = load_record(path)
    except RecordError as error:
        print(error, file=sys.stderr)
        app.open(Message(app, say("trouble.bad_record"), str(error)))
        return
    record.seats = with_portraits(record.seats)
    if record.over and replay_if_over:
        app.go()
        app.routes.replay(record)
        return
    record.evening = ""
    app.routes.table(copy_of(app.home, record, path))
