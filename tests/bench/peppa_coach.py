"""How long the coach takes, and how many lapses it finds in the play of each level.

python tests/bench/peppa_coach.py
"""

import random
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.bots.peppa import choose, coach
from game.rules import peppa

DEALS = 10


def decisions(level, rng):
    """Seat 0's decisions in one deal against three `hard` players."""
    options = peppa.Options()
    deck = options.rules.deck
    state = peppa.apply(peppa.start(options), peppa.deal_from(tuple(rng.sample(deck, len(deck))), 0))
    while state.turn is not None:
        view = peppa.view(state, state.turn)
        move = choose(view, "hard" if view.seat else level, rng)
        if view.seat == 0:
            yield view, move
        state = peppa.apply(state, move)


def main():
    for level in ("easy", "hard"):
        found, seconds = [], []
        for number in range(DEALS):
            rng = random.Random(number)
            made = list(decisions(level, rng))
            started = time.process_time()
            found.append(len(coach.review(made, rng)))
            seconds.append(time.process_time() - started)
        print(f"{level}: {statistics.fmean(found):.1f} lapses a deal; a review takes at most {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
