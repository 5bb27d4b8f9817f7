"""Who can sit at a benchmark's table. A player is given the record so far, and answers for the seat in turn."""

import json
import subprocess
import sys
import time
from pathlib import Path

from game.bots import LEVELS
from game.catalogue import find_game


def player(name, seed):
    """`expert`, `expert@../another-checkout` or `ismcts`."""
    level, _, checkout = name.partition("@")
    if name == "ismcts":
        from tests.bench.peppa_ismcts import Ismcts

        return Ismcts(seed, passer=Level("hard", seed))
    if level not in LEVELS:
        raise ValueError(f"unknown level: {level}")
    return Checkout(checkout, level, seed) if checkout else Level(level, seed)


class Level:
    """Its chance depends only on the seed and the view, so two players who agree play alike."""

    def __init__(self, level, seed):
        self.level, self.seed = level, seed
        self.seconds = []

    def __call__(self, record):
        started = time.process_time()
        move = find_game("peppa").table.suggest(record.state, self.level, self.seed)
        self.seconds.append(time.process_time() - started)
        return move


class Checkout:
    """A level of another version, asked through `tivitti inspect`. That process ends when this one does."""

    def __init__(self, folder, level, seed):
        if not Path(folder, "game", "__main__.py").is_file():
            raise ValueError(f"not a checkout of Tivitti: {folder}")
        # Python looks in the working folder first, so that is the `game` that it runs.
        command = [sys.executable, "-B", "-m", "game", "inspect", "-", "--suggest", level, "--seed", str(seed)]
        self.process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __call__(self, record):
        print(json.dumps(json.loads(record.text())), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise SystemExit(f"The other checkout says: {answer['error']}")
        return record.read(answer["suggestion"])
