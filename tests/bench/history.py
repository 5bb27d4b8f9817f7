"""The screens that look back, over 10,000 results of 200 players, beside the same over 100 results."""

import json
import tempfile
import time
from pathlib import Path
from random import Random

from game.club.cast import table_for
from game.club.people import Players
from game.club.stops import STOPS
from game.match import Match
from game.record import Seat
from game.storage.history import history_of
from game.storage.home import Home
from game.storage.players import Player, store_players
from game.storage.saves import Save, load_save
from game.ui.paint.rasteriser import RASTERISER
from tests.solo_players import SHARP, play_out
from tests.ui.sitting import Sitting

SMALL, LARGE = (100, 4), (10_000, 200)  # results, and players
TRIES = 5


def fill(home, results, players):
    """A tenth are of the tour, and a tenth make up evenings of five games."""
    store_players(home, [Player(f"id{number}", f"Player {number}", 1) for number in range(players)])
    opponents = dict.fromkeys(("nonna", "zio", "nonno"), "easy")
    record = table_for(Seat("Player 0", portrait=1, profile="id0"), "tivitti", opponents, {})
    Save(home, play_out(Match.of(record, rng=Random(0)), SHARP, Random(0)), "last").write()
    model = json.loads(home.path("results/last").read_bytes())
    for number in range(1, results):
        result = model | {"identity": str(number), "number": 0, "finished": model["finished"] - number}
        result |= {"tour": STOPS[number % 7].name} if number < results / 10 else {}
        result |= {"evening": f"evening{number // 5}"} if number >= results - max(30, results / 10) else {}
        result["outcomes"][0]["seat"] |= {"name": f"Player {number % players}", "profile": f"id{number % players}"}
        home.path(f"results/{number}").write_text(json.dumps(result, indent=1), encoding="utf-8")


def seconds(action):
    started = time.process_time()
    action()
    return time.process_time() - started


def measure(folder):
    """Each screen from the menu of a new launch, the best of a few."""
    cases = {
        "Statistics": lambda sitting: (sitting.click("button:statistics"), sitting.ready()),
        "An end screen": end_screen,
        "The roll of honour": lambda sitting: sitting.click("button:evening", "button:honours"),
        "The settings' cloths": lambda sitting: sitting.click("button:settings", "button:tab_looks"),
    }
    taken = {"Indexing, once": seconds(lambda: history_of(Home(folder)).latest())}
    taken["Checking the index, at each launch"] = seconds(lambda: history_of(Home(folder)).latest())
    for name, case in cases.items():
        tries = []
        for _ in range(TRIES):
            sitting = Sitting(folder)
            sitting.wait(0.3)
            tries.append(seconds(lambda: case(sitting)))  # noqa: B023
        taken[name] = min(tries)
    (folder / "players.json").unlink()
    return taken | {"Rebuilding the players": seconds(Players(Home(folder)).all)}


def end_screen(sitting):
    """With the writing of its result."""
    save = load_save(sitting.app.home, "last")
    save.write()
    sitting.app.routes.table(save)
    sitting.until(lambda: sitting.app.top is not sitting.scene)


def main():
    RASTERISER.start = lambda: None
    found = []
    for size in (SMALL, LARGE):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            fill(Home(Path(folder)), *size)
            found.append(measure(Path(folder)))
    for name, small in found[0].items():
        print(f"{name:36} {small * 1000:6.0f} ms {found[1][name] * 1000:6.0f} ms of CPU {found[1][name] / small:6.1f}x")


if __name__ == "__main__":
    main()
