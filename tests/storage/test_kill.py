"""A real process is killed at any moment, and nothing that it has shown is lost or counted twice."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.storage.home import Home
from game.storage.saves import load_save, unfinished
from tests.storage.folders import load_results

# Computers play game after game, and report each move once it is shown. With a fuse, the process instead
# stops for good half way through writing that file, and waits to be killed.
PLAYER = """
import itertools, pathlib, random, sys, time
from game.record import Record, Seat
from game.rules.uomo_nero import Options
from game.storage.home import Home
from game.storage.saves import Save
from game.catalogue import find_game

home, fuse, write = Home(pathlib.Path(sys.argv[1])), sys.argv[2], pathlib.Path.write_bytes

def write_or_hang(path, data):
    if fuse == path.parent.name and len(save.record.log) > 3:
        write(path, data[: len(data) // 2])
        print("hanging", flush=True)
        time.sleep(90)
    write(path, data)

pathlib.Path.write_bytes = write_or_hang
for seed in range(200):
    save = Save(home, Record("uomo_nero", Options(), [Seat("A", "easy")] * 3))
    table, clock = find_game("uomo_nero").table(save.record, random.Random(seed), save=save.write), itertools.count()
    while not save.record.over:
        table.tick(next(clock))
        if table.steps:
            table.shown()
            print(save.name, table.shown_length, flush=True)
"""


def killed(folder, fuse="", moves=0, delay=0.0):
    """The last game and length of log that the process had shown."""
    command = [sys.executable, "-c", PLAYER, str(folder), fuse]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as process:
        lines = []
        try:
            for line in process.stdout:
                lines.append(line)
                if line == "hanging\n" or len(lines) == moves:
                    break
            time.sleep(delay)
        finally:
            process.kill()
        lines += process.stdout.readlines()
    name, length = [line for line in lines if line.endswith("\n") and line != "hanging\n"][-1].split()
    return name, int(length)


@pytest.mark.parametrize("seed", range(8))
def test_a_kill_at_a_random_moment(tmp_path, seed):
    rng, home = Random(seed), Home(tmp_path)
    name, shown = killed(tmp_path, moves=rng.randint(1, 40), delay=rng.uniform(0, 0.004))
    assert len(load_save(home, name).record.log) >= shown
    assert len(unfinished(home)) <= 1
    assert home.notices == []


def test_a_kill_in_the_middle_of_a_save(tmp_path):
    home, (name, shown) = Home(tmp_path), killed(tmp_path, fuse="games")
    assert [(save.name, len(save.record.log)) for save in unfinished(home)] == [(name, shown)]
    assert home.notices == []


def test_a_game_killed_as_it_is_counted_is_counted_once(tmp_path):
    killed(tmp_path, fuse="results")
    for home in (Home(tmp_path), Home(tmp_path)):
        assert (unfinished(home), len(load_results(home)), home.notices) == ([], 1, [])
