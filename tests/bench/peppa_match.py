"""Matches between Peppa players. Half the table plays the other half, and each deal is replayed with sides swapped.

    python3 build/run.py bench peppa_match hard medium --preset torino --pairs 500
    python3 build/run.py bench peppa_match hard medium --seats 5 --rule jack_of_diamonds
    python3 build/run.py bench peppa_match expert ismcts --pairs 200
    python3 build/run.py bench peppa_match expert hard --matches 100

`ismcts` is OpenSpiel's ISMCTSBot, and brings OpenSpiel's default rules with it. `--matches` seats one of the first
player among the second, for whole matches.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.bots import LEVELS
from game.bots.peppa import choose
from game.rules import peppa
from game.rules.peppa.presets import PRESETS


def play(state, deal, players, seed, seconds):
    """The state after one more deal. Each decision has its own seed, so equal play in both halves of a pair cancels."""
    state = peppa.apply(state, deal)
    rival = None
    if "ismcts" in players:
        from tests.bench.peppa_ismcts import Ismcts

        rival = Ismcts(deal, state.direction, seed)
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
    return state


def shuffled(state, dealer, rng):
    deck = state.rules.deck
    return peppa.deal_from(tuple(rng.sample(deck, len(deck))), dealer, seats=state.seats)


def pair_lead(start, ours, theirs, seed, number, seconds):
    """By how many points a deal one of our seats did better than one of theirs."""
    rng, seats = random.Random(f"benchmark {seed} {number}"), range(start.seats)
    deal = shuffled(start, rng.choice(seats), rng)
    side = rng.choice(list(combinations(seats, start.seats // 2)))
    lead = 0
    for mine in (side, [seat for seat in seats if seat not in side]):
        players = [ours if seat in mine else theirs for seat in seats]
        before = replace(start, deal_number=number % 4 - 1)
        scores = play(before, deal, players, rng.getrandbits(30) if "ismcts" in players else number, seconds).scores
        lead += statistics.fmean(scores[seat] for seat in seats if seat not in mine) / 2
        lead -= statistics.fmean(scores[seat] for seat in mine) / 2
    return -lead if start.rules.high_wins else lead


def match_won(state, ours, theirs, seed, number, seconds):
    """100 if our one seat won the match, and otherwise 0."""
    rng, mine = random.Random(f"match {seed} {number}"), number % state.seats
    players = [ours if seat == mine else theirs for seat in range(state.seats)]
    while not state.winners:
        state = play(state, shuffled(state, (state.dealer + 1) % state.seats, rng), players, rng.random(), seconds)
    return 100 * (mine in state.winners)


def summary(results, unit):
    margin = 1.96 * statistics.stdev(results) / len(results) ** 0.5
    return f"{statistics.fmean(results):+.2f} ± {margin:.2f} {unit.format(len(results))}"


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ours", choices=LEVELS)
    parser.add_argument("theirs", choices=[*LEVELS, "ismcts"])
    parser.add_argument("--preset", choices=PRESETS, default="hearts")
    parser.add_argument("--seats", type=int, choices=peppa.TABLE_SIZES, default=4)
    parser.add_argument("--rule", action="append", choices=("jack_of_diamonds", "no_trick_bonus", "hearts_anytime"))
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--matches", type=int)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main():
    args = arguments()
    options = peppa.choose_options(preset=args.preset, **dict.fromkeys(args.rule or (), True))
    if args.theirs == "ismcts":
        options = peppa.choose_options(preset="hearts", queen_breaks_hearts=True)

    start, results, seconds = peppa.start(options, args.seats), [], defaultdict(list)
    contest, unit = (match_won, "% won of {} matches") if args.matches else (pair_lead, "points a deal over {} pairs")
    for number in range(args.matches or args.pairs):
        results.append(contest(start, args.ours, args.theirs, args.seed, number, seconds))
        if len(results) % 10 == 0:
            print(summary(results, unit), file=sys.stderr, flush=True)
    print(f"{args.ours} against {args.theirs}, {options.preset}, {args.seats} seats: {summary(results, unit)}")
    for level, times in seconds.items():
        p99 = statistics.quantiles(times, n=100)[-1]
        print(
            f"  {level}: CPU seconds a move: mean {statistics.fmean(times):.3f}, 99% {p99:.3f}, most {max(times):.3f}"
        )


if __name__ == "__main__":
    main()
