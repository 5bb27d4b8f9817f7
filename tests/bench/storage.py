"""A data folder after years of play: tonight's standings among 10,000 results, and Continue among 300 matches.

Each is timed beside the same work done in full: parsing every result, and replaying every match.
"""

import json
import tempfile
import time
from pathlib import Path

from game.club.evening import load_evening
from game.storage.home import Home, new_name
from game.storage.saves import Save, count_unfinished, load_save, unfinished
from game.ui.screens.archive.saved_games import A_PAGE
from tests.bench.scenery import played
from tests.storage.folders import load_results

RESULTS, TONIGHT, MATCHES = 10_000, 20, 300


def fill(home):
    game = played("uomo_nero", ["medium"] * 4, 1000)
    Save(home, game, "model").write()
    model, game.evening = json.loads(home.path("results/model").read_bytes()), new_name()
    home.write_text("evening", game.undealt().text())
    for number in range(RESULTS):
        result = model | {"identity": str(number), "evening": game.evening if number < TONIGHT else ""}
        home.path(f"results/{new_name()}").write_text(json.dumps(result, indent=1))
    match = played("peppa", ["medium"] * 4, 450, target=1000).text()
    for _ in range(MATCHES):
        home.path(f"games/{new_name()}").write_text(match, encoding="utf-8")


def seconds(folder, action):
    """The best of three, each as if just launched."""

    def once():
        started = time.process_time()
        action(Home(folder))
        return time.process_time() - started

    return min(once() for _ in range(3))


def main():
    cases = {
        "standings": (lambda home: (unfinished(home), load_evening(home).standings()), load_results),
        "continue": (
            lambda home: (count_unfinished(home), [save.record for save in unfinished(home)[:A_PAGE]]),
            lambda home: [load_save(home, name) for name in home.names("games")],
        ),
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        fill(Home(Path(folder)))
        for name, actions in cases.items():
            ours, in_full = (seconds(Path(folder), action) for action in actions)
            print(f"{name:10} {ours:5.2f} s of CPU, {ours / in_full:.2f} of the {in_full:.2f} s that it takes in full")


if __name__ == "__main__":
    main()
