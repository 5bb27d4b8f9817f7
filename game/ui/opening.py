"""The ways to a table: a new game, a saved one, or a record from outside."""

import sys
from pathlib import Path

from game.locales import say
from game.record import AnyRecord, RecordError, load_record
from game.storage.saves import Save, copy_of
from game.ui.app import App
from game.ui.dialogs import Message
from game.ui.games import screens
from game.ui.play.plates import with_portraits


def sit_down(app: App, save: Save, dealer: int | None = None) -> None:
    save.record.seats = with_portraits(save.record.seats)
    app.go()
    app.open(screens(save.record.game).scene(app, save, dealer))


def new_game(app: App, table: AnyRecord, dealer: int | None = None) -> None:
    sit_down(app, Save(app.home, table.undealt()), dealer)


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
        from game.ui.scenes.replay import Replay

        app.go(Replay(app, record))
        return
    record.evening = ""
    sit_down(app, copy_of(app.home, record, path))
