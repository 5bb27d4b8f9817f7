"""What reckoning finished deals costs the window and a hint, for someone with 1,000 deals behind them."""

import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from game.club.people import Players
from game.club.reckoner import Reckoner
from game.rules import peppa
from game.storage.home import Home
from game.storage.players import Player
from game.storage.skill import MOST_DEALS, Reckoned, amend_ledger
from game.table.backroom import Backroom
from game.table.thinker import keep_to_one_core

FRAME = 1 / 60


def seconds(action, clock):
    started = clock()
    action()
    return clock() - started


def main():
    keep_to_one_core()
    from game.bots.peppa import coach
    from tests.quick_coach import careless_match

    record = careless_match(12, target=1000)
    hint = partial(coach.hint, peppa.view(list(record.positions())[1], 1))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Home(Path(folder))
        Players(home).store(Player("anna", "Anna", 1))
        deal = Reckoned("", 0, 3.0, {"passing": 1.0, "peppa": 2.0}, "tencia", "medium", assisted=False)
        amend_ledger(home, "anna", lambda ledger: ledger.deals.extend([deal] * MOST_DEALS))
        alone = [seconds(lambda: hint(Random(0)), time.perf_counter) for _ in range(4)]
        reckoner = Reckoner(home, Backroom(lambda: None))
        at_the_end = seconds(partial(reckoner.count, record), time.thread_time)
        beside = [seconds(lambda: hint(Random(0)), time.perf_counter) for _ in range(3)]
        steps = []
        while reckoner.busy:
            steps.append(seconds(reckoner.work, time.thread_time))
            time.sleep(FRAME)
    print(f"the frame of a twelfth deal's last card gains {at_the_end / FRAME:.2f} of a frame")
    print(f"the longest later step, taken only while nothing moves, is {max(steps) / FRAME:.2f} of a frame")
    print(f"a hint meanwhile takes {median(beside) / median(alone[1:]):.2f} of its time alone")


if __name__ == "__main__":
    main()
