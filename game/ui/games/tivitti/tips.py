"""What a game has shown about someone who played alone, and the help that there is for it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.locales import say
from game.record import AnyRecord
from game.rules.tivitti import FAULTS
from game.storage.saves import Save
from game.table.marks import Tally
from game.ui.play.result.tip import Tip
from game.ui.shell.layer import App
from game.ui.widgets.frames import Action

SEVERAL = 3


def tips_after(app: App, record: AnyRecord, late_calls: int, tally: Tally) -> Iterator[Tip]:
    fault = max(FAULTS, key=lambda fault: tally[f"missed_{fault}"])
    if missed := tally[f"missed_{fault}"]:
        words = say("tips.missed", count=missed, kind=say(f"tips.kind.{fault}"))
        yield Tip(words, Action("practise", partial(app.routes.drill, fault), label=say("buttons.to_the_drill")))
    if late_calls >= SEVERAL and app.settings.hold != "patient":
        wait = Action("wait_for_me", partial(app.change, hold="patient"), label=say("settings.hold_patient"))
        yield Tip(say("tips.late", count=late_calls), wait, done=say("tips.will_wait"))
    elif tally["mistakes"] >= SEVERAL and not record.seats[record.people[0]].aid:
        counted = record.daily or record.evening  # so it cannot simply be played again
        help_ = Action("lessons", app.routes.lessons) if counted else Action("bulb", partial(_with_bulb, app, record))
        yield Tip(say(f"tips.{help_.name}", count=tally["mistakes"]), help_)


def _with_bulb(app: App, record: AnyRecord) -> None:
    table = record.undealt()
    table.tour, table.seats = record.tour, tuple(replace(seat, aid=seat.person) for seat in record.seats)
    app.routes.table(Save(app.home, table))
