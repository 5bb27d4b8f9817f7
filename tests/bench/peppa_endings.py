"""What each level loses against exact play in the last tricks.

    python3 build/run.py bench peppa_endings --positions 60 --cards 3

A card's worth is its mean over the deals that fit the view, each solved with all hands face up. Only endings in
which the cards differ by a point or more count. Winning the match is worth 30 points.
"""

import argparse
import random
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.bots import LEVELS
from game.bots.peppa import choose
from game.bots.peppa.guard.fitting import fitting_hands
from game.bots.peppa.guard.solver import Solver
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa

DEALS = 150
BLUNDER = 3.0


def kind_of(view):
    scorers = Knowledge(view).scorers
    if any(view.scores):
        return "match"
    return "cappotto" if len(scorers) == 1 and view.seat not in scorers else "points"


def exact_losses(view, rng, deals=DEALS):
    """What each legal card loses beside the best."""
    cards, ending = peppa.legal_cards(view), Solver(view, 10**9)
    results = [ending.worths(hands, cards) for hands in islice(fitting_hands(view, rng), deals)]
    worths = [fmean(worth[view.seat] for worth in each) for each in zip(*results, strict=True)]
    return {card: max(worths) - worth for card, worth in zip(cards, worths, strict=True)}


def endings(kind, seats, most_cards, rng):
    """One view from each of many deals played by `easy`, with what each card loses."""
    start = peppa.start(peppa.Options(), seats)
    while True:
        deal = peppa.deal_from(tuple(rng.sample(start.rules.deck, len(start.rules.deck))), 0, seats=seats)
        scores = tuple(rng.randrange(60, 100) for _ in range(seats)) if kind == "match" else None
        state, views = peppa.apply(start, replace(deal, scores=scores)), []
        while state.turn is not None:
            views.append(peppa.view(state, state.turn))
            state = peppa.apply(state, choose(views[-1], "easy", rng))
        view = rng.choice([view for view in views if 1 < len(view.hand) <= most_cards])
        if kind_of(view) == kind and len(peppa.legal_cards(view)) > 1 and not Knowledge(view).settled:
            loss = exact_losses(view, rng)
            if max(loss.values()) >= 1:
                yield view, loss


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--positions", type=int, default=60, help="of each kind")
    parser.add_argument("--cards", type=int, default=3, help="the most in hand")
    parser.add_argument("--seats", type=int, choices=peppa.TABLE_SIZES, default=4)
    parser.add_argument("--kind", action="append", choices=("points", "cappotto", "match"))
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for kind in args.kind or ("points", "cappotto", "match"):
        rng = random.Random(f"{kind} {args.seed}")
        positions = list(islice(endings(kind, args.seats, args.cards, rng), args.positions))
        for level in LEVELS:
            losses = [loss[choose(view, level, rng).card] for view, loss in positions]
            blunders = f"{BLUNDER:.0f} or more in {sum(loss >= BLUNDER for loss in losses)} of {len(losses)}"
            print(f"{kind:9}{level:7}loses {fmean(losses):.2f} a move; {blunders}", flush=True)


if __name__ == "__main__":
    main()
