"""What the benchmarks of the window share. Run each with `python3 build/run.py bench NAME`; they need Xvfb."""

import os
import random
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from game.catalogue import find_game
from game.match import Match
from game.record import read_record
from tests.positions import suggestion
from tests.window.desktop import AVAILABLE, WHY_NOT, Screen


@contextmanager
def virtual_screen(size):
    """A screen and a scratch folder, with this process set to draw there as the program would."""
    if not AVAILABLE:
        sys.exit(f"This benchmark {WHY_NOT}.")
    screen = Screen(size)
    os.environ.update(DISPLAY=screen.display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
    os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield screen, Path(folder)
    finally:
        if pygame := sys.modules.get("pygame"):
            pygame.quit()
        screen.close()


def played(game, players, length, seed=1, **options):
    """A record of about this length that stops at the turn of seat 0."""
    seats = [{"name": f"Ospite {number + 1}", "player": player} for number, player in enumerate(players)]
    record = read_record({"format": 1, "game": game, "options": options, "seats": seats, "log": []})
    match = Match(find_game(game), record, rng=random.Random(seed), dealer=len(seats) - 1)
    if length:
        match.tick(0)
    while record.log and not record.over and (len(record.log) < length or record.state.turn != 0):
        move = suggestion(record, "medium", seed)
        record.add(move) if move else match.carry_on()
    return record


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
