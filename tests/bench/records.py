"""Loading a record and saving a move, at the usual length and at ten times that. Linear would be 10×.

Then a move at the table, from the click to its frame, in a game of Tivitti that has gone on for ever.
"""

import tempfile
import time
from pathlib import Path

from game.record import parse_record
from game.rules.tivitti import Draw, PlaceDrawn
from game.storage.home import Home
from game.storage.saves import Save
from tests.bench.scenery import percentile, played
from tests.ui.sitting import Sitting

USUAL = 570  # a match of Peppa to 100, the longest kind of game
ROUNDS = 200
MOVES = 40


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


def move_at_the_table(folder, length):
    """Two people put every card on their own pile, and nobody calls. Processor time, the median and the longest."""
    record = played("tivitti", ["human", "human"], 1)

    def move():
        return PlaceDrawn(record.state.turn, record.state.turn) if record.state.drawn else Draw(record.state.turn)

    while len(record.log) < length:
        record.add(move())
    sitting, times = Sitting(folder, speed="instant").sit(record), []
    for _ in range(MOVES):
        sitting.ready()
        started = time.thread_time()
        sitting.scene.submit(move())
        sitting.send()
        times.append(time.thread_time() - started)
    sitting.ready()
    assert len(record.log) >= length + MOVES
    return percentile(times, 0.5), max(times)


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        usual, long = (measure(Home(Path(folder)), length) for length in (USUAL, 10 * USUAL))
        moves = {length: move_at_the_table(Path(folder), length) for length in (100, 20_000)}
    print(f"entries     {usual[0]:7} {long[0]:10} {long[0] / usual[0]:7.1f}×")
    for name, short, longer in zip(("load", "save", "save, p99"), usual[1:], long[1:], strict=True):
        print(f"{name:10} {short * 1000:5.1f} ms {longer * 1000:7.1f} ms {longer / short:7.1f}×")
    for length, (median, longest) in moves.items():
        print(f"a move after {length:5} entries: {median * 1000:.1f} ms, and at most {longest * 1000:.1f} ms")


if __name__ == "__main__":
    main()
