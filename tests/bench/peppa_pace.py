"""Seconds that a deal of Peppa takes against three experts, from the shuffle to the score sheet.

The player acts at once, but never claims and never chooses a card early. Each deal is timed on two clocks:

- `window`: the real program in real time, through a real mouse. Anything else that the machine is doing counts.
- `alone`: the same program at 60 frames a second of made-up time, with each thought lasting as long as the processor
  time that it used. This is the wait with the machine to itself, however busy it really is.
"""

import argparse
import os
import sys
import time
from itertools import count, product

from game.rules import peppa
from game.storage.saves import Save
from game.table.thinker import Thinker
from game.ui.shell.loop import FRAME
from tests.bench.scenery import played, virtual_screen
from tests.positions import suggestion
from tests.window.desktop import Launched

LIMITS = {"normal": 45, "quick": 30, "instant": 18}
PLAYERS = ["human", "expert", "expert", "expert"]


class TimedThinker(Thinker):
    """Holds an answer back until the game's clock has run for as long as it took."""

    def __init__(self, app):
        super().__init__()
        self._app, self.thought = app, 0.0

    def warm_up(self, preparation):
        preparation()

    def ask(self, question):
        started = time.process_time()
        answer = question()
        seconds = time.process_time() - started
        super().ask(lambda: answer)
        self._due, self.thought = self._app.clock + seconds, self.thought + seconds

    def answer(self):
        return super().answer() if self.busy and self._app.clock >= self._due else None


def clicks_for(probe, record, collects):
    """What the player clicks now; None once the score sheet is up. `record` is asked only when a move is due."""
    items = probe["items"]
    if "button:continue" in items:
        return None
    if not probe["ready"]:
        return ["trick"] if collects and items["trick"]["enabled"] else []
    move = suggestion(record())
    if isinstance(move, peppa.Pass):
        return [*(f"hand:{card}" for card in move.cards), "button:pass"]
    return [f"hand:{move.card}"] if move else []


def alone(folder, speed, collects, seed):
    """The seconds of the deal, and of thought."""
    from tests.ui.sitting import Sitting, shuffling_with  # it turns this process's window off

    sitting = Sitting(folder, speed=speed)
    app = sitting.app
    app.thinker = TimedThinker(app)
    app._compositor.draw = lambda *what: False  # the frames are not what is measured here
    record = played("peppa", PLAYERS, 0)
    with shuffling_with(seed):
        app.routes.table(Save(app.home, record), dealer=3)
    sitting.send()
    while (names := clicks_for(sitting.probe, lambda: record, collects)) is not None:
        sitting.click(*names)
        sitting.send(seconds=FRAME)
    return app.clock, app.thinker.thought


def window(screen, folder, speed, collects):
    (folder / "home").mkdir(parents=True)
    (folder / "home" / "settings.json").write_text(f'{{"format": 1, "speed": "{speed}"}}')
    (folder / "deal.json").write_text(played("peppa", PLAYERS, 0).text())
    with Launched(screen, folder, folder / "deal.json") as program:
        started = time.monotonic()
        while (names := clicks_for(probe := program.probe, lambda: program.record, collects)) is not None:
            for name in names:
                program.xdotool("mousemove", "--window", program.window, *probe["items"][name]["point"], "click", 1)
            if names:
                program.wait(lambda now, before=probe: now["log_length"] != before["log_length"])
            time.sleep(0.01)
        return time.monotonic() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=3, help="for each line")
    parser.add_argument("--speeds", nargs="+", choices=LIMITS, default=list(LIMITS))
    parser.add_argument("--clocks", nargs="+", choices=("alone", "window"), default=["alone", "window"])
    chosen, folders, over = parser.parse_args(), count(), False
    with virtual_screen((1366, 768)) as (screen, scratch):
        for clock, speed, collects in product(chosen.clocks, chosen.speeds, (False, True)):
            places = [scratch / str(next(folders)) for _ in range(chosen.deals)]
            if clock == "alone":
                times, thought = zip(*(alone(at, speed, collects, n) for n, at in enumerate(places)), strict=True)
                note = f"  experts think {sum(thought) / len(thought):.1f} s"
            else:
                times = [window(screen, at, speed, collects) for at in places]
                note = f"  load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
            over |= max(times) > LIMITS[speed]
            figures = f"mean {sum(times) / len(times):4.1f} s  worst {max(times):4.1f} s  limit {LIMITS[speed]} s"
            print(f"{clock:7}{speed:8}{'clicks the trick' if collects else 'waits':17}{figures}{note}", flush=True)
    sys.exit("A deal took too long." if over else 0)


if __name__ == "__main__":
    main()
