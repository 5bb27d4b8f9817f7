"""Whether new weights are better: one policy network against another, with no search, on thousands of deals at once.

    python3 build/run.py bench peppa_weights ~/peppa-run/weights.npz
    python3 build/run.py bench peppa_weights new.npz old.npz --seats 5 --rule jack_of_diamonds

As in `peppa_match`, half the table plays the other half and each deal is replayed with the sides swapped.
"""

import argparse
import os
import sys
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parents[2]))
sys.path.insert(0, str(Path(__file__).parents[2] / "build"))

import numpy as np

from game.bots.peppa.search.encoding import house_of
from game.bots.peppa.search.network import WEIGHTS, Layers, favourite
from game.rules import peppa
from game.rules.peppa.presets import PRESETS
from training.tables import shuffled

BATCH = 500


def leads(house, ours, theirs, rng):
    """For each pair, by how many points a deal one of our seats did better than one of theirs."""
    side = rng.permuted(np.tile(np.arange(house.seats)[:, None] % 2 == 1, BATCH), axis=0)
    is_ours = np.hstack([side, ~side])
    deals = shuffled(house, BATCH, rng).take(np.tile(np.arange(BATCH), 2))
    while not deals.over:
        cards, our_turn = np.zeros(len(deals), np.int8), is_ours[deals.mover, np.arange(len(deals))]
        for policy, rows in ((ours, np.flatnonzero(our_turn)), (theirs, np.flatnonzero(~our_turn))):
            cards[rows] = favourite(policy, deals.take(rows))
        deals.move(cards)
    costs = deals.by_seat(deals.cost_so_far())
    return (costs.mean(axis=0, where=~is_ours) - costs.mean(axis=0, where=is_ours)).reshape(2, -1).mean(axis=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ours", type=Path)
    parser.add_argument("theirs", type=Path, nargs="?", default=WEIGHTS)
    parser.add_argument("--preset", choices=PRESETS, default="hearts")
    parser.add_argument("--seats", type=int, choices=peppa.TABLE_SIZES, default=4)
    parser.add_argument("--rule", action="append", choices=("jack_of_diamonds", "no_trick_bonus", "hearts_anytime"))
    parser.add_argument("--pairs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    options = peppa.choose_options(preset=args.preset, **dict.fromkeys(args.rule or (), True))
    ours, theirs, rng = Layers(args.ours, "policy"), Layers(args.theirs, "policy"), np.random.default_rng(args.seed)
    houses = [house_of(options, number, seats=args.seats) for number in range(-(-args.pairs // BATCH))]
    results = np.concatenate([leads(house, ours, theirs, rng) for house in houses])
    margin = 1.96 * results.std() / len(results) ** 0.5
    print(f"{results.mean():+.2f} ± {margin:.2f} points a deal over {len(results)} pairs")


if __name__ == "__main__":
    main()
