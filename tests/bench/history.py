"""The screens that look back, over 10,000 results and 200 players, against 100 results and 4 players.

A tenth of the games are the tour's, and the rest belong to evenings of ten. Each figure is the processor time from the
click until the screen is drawn, the best of five, in a program that has just opened a folder for the second time.
"""

import tempfile
import time
from pathlib import Path
from random import Random

from game.club import tour
from game.club.cast import table_for
from game.club.stops import STOPS
from game.match import Match
from game.storage import history
from game.storage.home import Home
from game.storage.players import PLAYERS, Player, store_players
from game.storage.results import result_of, store_result
from game.storage.saves import Save
from game.ui.paint.canvas import forget_sizes
from game.ui.paint.rasteriser import RASTERISER
from game.ui.screens.evening.honours import Honours
from tests.solo_players import SHARP, play_out
from tests.ui.sitting import Sitting

FOLDERS = (100, 4), (10_000, 200)  # results and players
ROUNDS = 5


class Unflushed(Home):
    """Or filling it would wait for the disk ten thousand times."""

    def write_text(self, name, text):
        self.path(name).parent.mkdir(exist_ok=True)
        self.path(name).write_text(text, encoding="utf-8")


def person(number):
    return Player(f"player-{number}", f"Ospite {number}", 1)


def finished(table, seed):
    return play_out(Match.of(table, rng=Random(seed)), SHARP, Random(seed))


def usual_table():
    return table_for(person(0).seat, "tivitti", dict.fromkeys(("nonna", "zio", "nonno"), "easy"), {})


def fill(home, results, players):
    store_players(home, list(map(person, range(players))))
    alone, together = (
        result_of(finished(table, 0)) for table in (tour.table_at(STOPS[0], person(0).seat), usual_table())
    )
    for number in range(results):
        evening, model = number // 10, together if number % 10 else alone
        people = 4 if model is together else 1
        seated = [
            outcome._replace(seat=person((evening + seat) % players).seat) if seat < people else outcome
            for seat, outcome in enumerate(model.outcomes)
        ]
        result = model._replace(identity=str(number), number=number + 1, outcomes=tuple(seated))
        store_result(home, f"{number:05}", result if model is alone else result._replace(evening=f"evening-{evening}"))


def frames(sitting, begin, done=lambda: True):
    """The processor time of each."""
    taken = []
    while not (taken and done()):
        started = time.process_time()
        taken or begin()
        sitting.send(seconds=1 / 60)
        taken.append(time.process_time() - started)
    return taken


def launch(folder):
    history._part.cache_clear()
    forget_sizes()
    sitting = Sitting(folder, player=person(0).id)
    sitting.send()
    return sitting, frames(sitting, lambda: None, lambda: sitting.app.top.idle)


def statistics(sitting, _):
    return frames(sitting, sitting.app.routes.statistics, lambda: sitting.app.top.ready)


def end_screen(sitting, seed):
    """With the storing of its result."""
    app, save = sitting.app, Save(sitting.app.home, finished(usual_table(), seed))
    return frames(sitting, lambda: (save.write(), app.routes.table(save)), lambda: app.top is not app.scene)


def roll_of_honour(sitting, _):
    return frames(sitting, lambda: sitting.app.open(Honours(sitting.app)))


def settings(sitting, _):
    """On the tab that shows what the tour has unlocked."""
    return frames(sitting, lambda: (sitting.app.routes.settings(), sitting.send(), sitting.click("button:tab_looks")))


def lost_players(sitting, _):
    sitting.app.home.path(PLAYERS).unlink()
    return frames(sitting, sitting.app.players.all)


def measure(results, players):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        fill(Unflushed(folder := Path(name)), results, players)
        _, first = launch(folder)
        print(f"{results} results are indexed in {sum(first):.2f} s; the longest frame takes {max(first):.2f} s")
        taken = {"the menu's news": min(sum(launch(folder)[1]) for _ in range(ROUNDS))}
        for screen in (statistics, roll_of_honour, settings, end_screen, lost_players):
            taken[screen.__name__] = min(sum(screen(launch(folder)[0], seed)) for seed in range(1, ROUNDS + 1))
        return taken


def main():
    RASTERISER.start = lambda: None
    few, many = (measure(*folder) for folder in FOLDERS)
    for name in few:
        figures = f"{few[name] * 1000:4.0f} ms {many[name] * 1000:4.0f} ms  {many[name] / few[name]:.1f}×"
        print(f"{name.replace('_', ' '):16} {figures}")


if __name__ == "__main__":
    main()
