"""Duplicate matches between Peppa players: two against two, each deal played again with the seats swapped.

    python tests/bench/peppa_match.py hard medium --preset torino --pairs 500
    python tests/bench/peppa_match.py expert ismcts --pairs 200

`ismcts` is OpenSpiel's ISMCTSBot, and brings OpenSpiel's default rules with it.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.bots import LEVELS
from game.bots.peppa import choose
from game.rules import peppa
from game.rules.peppa_presets import PRESETS

SEATINGS = ((0, 2), (0, 1), (0, 3))


def play(options, deal, deal_number, players, seed, seconds):
    """The scores of one deal. Each decision has its own seed, so equal play in both halves of a pair cancels."""
    state = peppa.apply(peppa.State(options, deal_number=deal_number - 1), deal)
    rival = None
    if "ismcts" in players:
        from peppa_ismcts import Ismcts

        rival = Ismcts(deal, options.direction(deal_number), seed)
    step = 0
    while state.turn is not None:
        view, level = peppa.view(state, state.turn), players[state.turn]
        started = time.process_time()
        if level != "ismcts":
            move = choose(view, level, random.Random(f"{seed} {step}"))
        elif view.phase == "pass":
            move = choose(view, "hard", random.Random())  # the bot crashes when asked to pass
        else:
            move = rival.choose(view)
        seconds[level].append(time.process_time() - started)
        state = peppa.apply(state, move)
        if rival:
            rival.follow(move)
        step += 1
    return state.scores


def pair_lead(options, ours, theirs, seed, number, seconds):
    """By how many points a deal one of our seats did better than one of theirs."""
    rng = random.Random(f"benchmark {seed} {number}")
    deck = options.rules.deck
    deal = peppa.deal_from(tuple(rng.sample(deck, len(deck))), rng.randrange(4))
    side = SEATINGS[number % len(SEATINGS)]
    lead = 0
    for swapped in (False, True):
        players = [ours if (seat in side) != swapped else theirs for seat in range(4)]
        scores = play(
            options, deal, number % 4, players, rng.getrandbits(30) if "ismcts" in players else number, seconds
        )
        lead += sum(score if (seat in side) == swapped else -score for seat, score in enumerate(scores)) / 4
    return -lead if options.rules.high_wins else lead


def summary(leads):
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    return f"{statistics.fmean(leads):+.2f} ± {margin:.2f} points a deal over {len(leads)} pairs"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ours", choices=LEVELS)
    parser.add_argument("theirs", choices=[*LEVELS, "ismcts"])
    parser.add_argument("--preset", choices=PRESETS, default="hearts")
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    options = peppa.choose_options(preset=args.preset)
    if args.theirs == "ismcts":
        options = peppa.choose_options(preset="hearts", queen_breaks_hearts=True)

    leads, seconds = [], defaultdict(list)
    for number in range(args.pairs):
        leads.append(pair_lead(options, args.ours, args.theirs, args.seed, number, seconds))
        if len(leads) % 25 == 0:
            print(summary(leads), file=sys.stderr, flush=True)
    print(f"{args.ours} against {args.theirs}, {options.preset}: {summary(leads)}")
    for level, times in seconds.items():
        p99 = statistics.quantiles(times, n=100)[-1]
        print(
            f"  {level}: CPU seconds a move: mean {statistics.fmean(times):.3f}, 99% {p99:.3f}, most {max(times):.3f}"
        )


if __name__ == "__main__":
    main()
