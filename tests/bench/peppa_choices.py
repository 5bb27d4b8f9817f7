"""An estimate of one level's lead over another, for levels so close that a match would need thousands of deals.

    python3 build/run.py bench peppa_choices expert hard --deals 30
    python3 build/run.py bench peppa_choices expert hard --seats 5 --rule jack_of_diamonds

The second level plays every seat. Wherever the first would have moved otherwise, both moves are played to the end in
hundreds of fresh worlds, which takes out the luck of the cards. The policy plays on in those worlds, as it does in the
levels' own searches, so this cannot see a fault that they share with it.
"""

import argparse
import random
import sys

from game.bots import LEVELS
from game.bots.peppa import choose
from game.rules import peppa
from tests.bench.peppa_match import shuffled, summary

JUDGE_WORK = 20_000


def gain(view, ours, theirs, rng):
    """By how many points our move does better than theirs."""
    import numpy as np

    from game.bots.peppa.search.encoding import EncodedView
    from game.bots.peppa.search.players import generator
    from game.bots.peppa.search.trials import Search

    position = EncodedView(view)
    search = Search(position, 2, JUDGE_WORK, generator(rng), to_the_end=True, for_points=True)
    trial = search.try_out(np.array([position.from_move(move) for move in (theirs, ours)]))
    return float(trial.lead(trial.points)[0][1])


def deal_lead(start, ours, theirs, rng):
    """The gains of a whole deal, for each seat."""
    state, lead = peppa.apply(start, shuffled(start, 0, rng)), 0
    while state.turn is not None:
        view = peppa.view(state, state.turn)
        other, move = choose(view, ours, rng), choose(view, theirs, rng)
        if other != move:
            lead += gain(view, other, move, rng)
        state = peppa.apply(state, move)
    return lead / start.seats


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ours", choices=LEVELS)
    parser.add_argument("theirs", choices=LEVELS)
    parser.add_argument("--seats", type=int, choices=peppa.TABLE_SIZES, default=4)
    parser.add_argument("--rule", action="append", choices=("jack_of_diamonds", "no_trick_bonus", "hearts_anytime"))
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    options = peppa.choose_options(preset="hearts", **dict.fromkeys(args.rule or (), True))
    start, leads, unit = peppa.start(options, args.seats), [], "points a deal over {} deals"
    for number in range(args.deals):
        leads.append(deal_lead(start, args.ours, args.theirs, random.Random(f"choices {args.seed} {number}")))
        if len(leads) % 5 == 0:
            print(summary(leads, unit), file=sys.stderr, flush=True)
    print(f"{args.ours} against {args.theirs}, {args.seats} seats: {summary(leads, unit)}")


if __name__ == "__main__":
    main()
