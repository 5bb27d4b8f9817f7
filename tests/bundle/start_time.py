"""Not a test: times the executable from its launch to the menu, and the checkout for comparison."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from bundle import wine
from tests.bundle.household import EXECUTABLE, UNDER_WINE, Household
from tests.window.desktop import Launched, Screen

ROUNDS = 11


def seconds_to_menu(launch):
    started = time.perf_counter()
    with launch() as program:
        elapsed = time.perf_counter() - started
        program.click("button:quit")
        program.process.wait()
    return elapsed


def main():
    screen = Screen()
    with tempfile.TemporaryDirectory() as folder:
        household = Household(Path(folder), screen)
        launches = {EXECUTABLE.name: household.open, "checkout": partial(Launched, screen, folder)}
        try:
            rounds = [[seconds_to_menu(launch) for launch in launches.values()] for _ in range(ROUNDS)]
        finally:
            if UNDER_WINE:
                wine.stop(household.variables)
            screen.close()
    for name, times in zip(launches, zip(*rounds, strict=True), strict=True):
        print(f"{name:12} median {statistics.median(times):.2f} s, best {min(times):.2f} s")


if __name__ == "__main__":
    main()
