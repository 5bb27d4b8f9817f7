"""Loading a record and saving a move, at the usual length and at ten times that. Linear would be 10×."""

import tempfile
import time
from pathlib import Path

from game.record import parse_record
from game.storage.home import Home
from game.storage.saves import Save
from tests.bench.scenery import percentile, played

USUAL = 570  # a match of Peppa to 100, the longest kind of game
ROUNDS = 200


def timed(action, rounds):
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        action()
        times.append(time.perf_counter() - started)
        time.sleep(0.005)
    return times


def measure(home, length):
    record = played("peppa", ["medium"] * 4, length, target=1000)
    data, save = record.text().encode(), Save(home, record)
    loads, saves = timed(lambda: parse_record(data), 9), timed(save.write, ROUNDS)
    return len(record.log), percentile(loads, 0.5), percentile(saves, 0.5), percentile(saves, 0.99)


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        usual, long = (measure(Home(Path(folder)), length) for length in (USUAL, 10 * USUAL))
    print(f"entries     {usual[0]:7} {long[0]:10} {long[0] / usual[0]:7.1f}×")
    for name, short, longer in zip(("load", "save", "save, p99"), usual[1:], long[1:], strict=True):
        print(f"{name:10} {short * 1000:5.1f} ms {longer * 1000:7.1f} ms {longer / short:7.1f}×")


if __name__ == "__main__":
    main()
