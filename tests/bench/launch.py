"""From the command to the first frame, against a bare pygame window of the same size."""

import os
import statistics
import subprocess
import sys
import time

from game.storage.home import Home
from tests.bench.scenery import played, virtual_screen

ROUNDS = 15
TABLES = {"tivitti": ("medium", 60), "peppa": ("medium", 60), "uomo_nero": ("easy", 5)}
BARE = """
import sys, time, pygame
pygame.display.init()
window = pygame.Window("bare", (1338, 657))
window.get_surface().fill("darkgreen")
window.flip()
open(sys.argv[1], "w").close()
time.sleep(60)
"""


def seconds_until_drawn(command, signal):
    signal.unlink(missing_ok=True)
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, command)])
    while not signal.exists():
        assert process.poll() is None
        time.sleep(0.001)
    elapsed = time.perf_counter() - started
    time.sleep(0.3)
    process.kill()
    process.wait()
    return elapsed


def main():
    with virtual_screen((1366, 768)) as (_, folder):
        os.environ["TIVITTI_HOME"] = str(folder / "home")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pygame comes compiled, and so does an installed Tivitti
        Home(folder / "home").write("settings", {"language": "it"})  # as everyone has who has played before
        signal = folder / "probe.json"
        commands = {"bare window": ["-c", BARE, signal], "menu": ["-m", "game", "--probe", signal]}
        for game, (level, length) in TABLES.items():
            path = folder / f"{game}.json"
            path.write_text(played(game, ["human", level, level, level], length).text())
            commands[f"resumed {game}"] = ["-m", "game", path, "--probe", signal]
        rounds = [[seconds_until_drawn(command, signal) for command in commands.values()] for _ in range(ROUNDS + 1)]
    medians = [statistics.median(times[1:]) for times in zip(*rounds, strict=True)]
    for name, first, median in zip(commands, rounds[0], medians, strict=True):
        print(
            f"{name:18} {median * 1000:4.0f} ms  {median / medians[0]:.2f}× bare  (first launch {first * 1000:.0f} ms)"
        )


if __name__ == "__main__":
    main()
