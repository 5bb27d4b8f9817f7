"""The longest frame of Statistics and of an end screen, for a player with 10,000 games of Tivitti behind them."""

import tempfile
import time
from pathlib import Path
from random import Random

from game.club.cast import table_for
from game.match import Match
from game.storage.history import load_results
from game.storage.saves import Save
from game.ui.paint.rasteriser import RASTERISER
from game.ui.screens.solo.who import seated
from tests.solo_players import SHARP, play_out
from tests.ui.sitting import Sitting

RESULTS = 10_000


def fill(sitting):
    record = table_for(seated(sitting.app), "tivitti", dict.fromkeys(("nonna", "zio", "nonno"), "easy"), {})
    save = Save(sitting.app.home, play_out(Match.of(record, rng=Random(0)), SHARP, Random(0)))
    save.write()
    home = sitting.app.home
    model = home.path(f"results/{save.name}").read_text(encoding="utf-8")
    for number in range(1, RESULTS):
        copy = model.replace('"identity": "', f'"identity": "{number}')
        home.path(f"results/{number}").write_text(copy, encoding="utf-8")
    return save


def seconds(action):
    started = time.process_time()
    action()
    return time.process_time() - started


def frames(sitting, begin, done):
    taken = [seconds(begin)]
    while not done():
        taken.append(seconds(lambda: sitting.send(seconds=1 / 60)))
    return taken


def main():
    RASTERISER.start = lambda: None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        save = fill(Sitting(Path(folder)))
        sitting = Sitting(Path(folder))
        app = sitting.app
        at_once = seconds(lambda: load_results(app.home))
        cases = {
            "statistics": (lambda: sitting.click("button:statistics"), lambda: app.top.ready),
            "end screen": (lambda: app.routes.table(save), lambda: app.top is not app.scene),
        }
        for name, case in cases.items():
            taken = frames(sitting, *case)
            print(
                f"{name}: the longest frame takes {max(taken):.2f} s of CPU, {max(taken) / at_once:.2f} of the "
                f"{at_once:.2f} s for reading all at once; {len(taken)} frames take {sum(taken):.2f} s"
            )


if __name__ == "__main__":
    main()
