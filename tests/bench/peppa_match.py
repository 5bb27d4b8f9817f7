"""Matches between Peppa players. Half the table plays the other half, and each deal is replayed with sides swapped.

    python3 build/run.py bench peppa_match expert hard --pairs 100
    python3 build/run.py bench peppa_match hard medium --seats 5 --rule jack_of_diamonds --as-scored
    python3 build/run.py bench peppa_match expert expert@../another-checkout
    python3 build/run.py bench peppa_match expert ismcts
    python3 build/run.py bench peppa_match expert hard --matches 100

The lead is given as it was scored, and without the luck (see `peppa_luck`). `ismcts` is OpenSpiel's ISMCTSBot, and
brings OpenSpiel's default rules with it. `--matches` seats one of the first player among the second, for whole matches.
"""

import argparse
import os
import random
import sys
from dataclasses import replace
from itertools import combinations
from statistics import fmean, quantiles, stdev, variance

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the game, before anything loads NumPy

from game.record import Record, Seat
from game.rules import peppa
from game.rules.peppa.presets import PRESETS
from tests.bench.peppa_luck import gains
from tests.bench.peppa_players import Level, player


def table(options, seats):
    return Record("peppa", options, [Seat(f"Seat {seat}") for seat in range(seats)])


def shuffled(state, dealer, rng):
    deck = state.rules.deck
    return peppa.deal_from(tuple(rng.sample(deck, len(deck))), dealer, seats=state.seats)


def play(record, deal, players):
    record.add(deal)
    while record.state.turn is not None:
        record.add(players[record.state.turn](record))
    return record


def points(record):
    """The scores, turned so that more is better."""
    return [score if record.state.rules.high_wins else -score for score in record.state.scores]


def pair_leads(options, seats, ours, theirs, seed, number, measures):
    """By how many points a deal one of our seats did better than one of theirs, by each of these measures."""
    options = replace(options, passing=options.direction(number, seats=seats))
    rng, everyone = random.Random(f"benchmark {seed} {number}"), range(seats)
    deal = shuffled(peppa.start(options, seats), rng.choice(everyone), rng)
    side = rng.choice(list(combinations(everyone, seats // 2)))
    rest = [seat for seat in everyone if seat not in side]
    halves = []
    for mine, others in ((side, rest), (rest, side)):
        record = play(table(options, seats), deal, [ours if seat in mine else theirs for seat in everyone])
        results = [measure(record) for measure in measures]
        halves.append([fmean(each[seat] for seat in mine) - fmean(each[seat] for seat in others) for each in results])
    return [fmean(leads) for leads in zip(*halves, strict=True)]


def match_won(options, seats, ours, theirs, seed, number):
    """100 if our one seat won the match, and otherwise 0."""
    rng, mine, record = random.Random(f"match {seed} {number}"), number % seats, table(options, seats)
    while not record.over:
        deal = shuffled(record.state, (record.state.dealer + 1) % seats, rng)
        play(record, deal, [ours if seat == mine else theirs for seat in range(seats)])
    return 100 * (mine in record.winners)


def interval(results):
    return f"{fmean(results):+.2f} ± {1.96 * stdev(results) / len(results) ** 0.5:.2f}"


def pairs_summary(pairs):
    scored, *adjusted = zip(*pairs, strict=True)
    text = f"{len(pairs)} pairs, points a deal: {interval(scored)} as scored"
    for leads in adjusted:
        luck = [whole - skill for whole, skill in pairs]
        text += f", {interval(leads)} without luck, {interval(luck)} luck"
        if variance(leads):
            text += f"; {variance(scored) / variance(leads):.1f} times fewer deals"
    return text


def matches_summary(matches):
    return f"{len(matches)} matches: {interval(matches)}% won"


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs=2, metavar="PLAYER", help="LEVEL, LEVEL@CHECKOUT or ismcts")
    parser.add_argument("--preset", choices=PRESETS, default="hearts")
    parser.add_argument("--seats", type=int, choices=peppa.TABLE_SIZES, default=4)
    parser.add_argument("--rule", action="append", choices=("jack_of_diamonds", "no_trick_bonus", "hearts_anytime"))
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--as-scored", action="store_true", help="leave the luck in: quicker, unless a player searches")
    parser.add_argument("--matches", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    try:
        return args, [player(name, args.seed) for name in args.names]
    except ValueError as problem:
        parser.error(str(problem))


def main():
    args, players = arguments()
    options = peppa.choose_options(preset=args.preset, **dict.fromkeys(args.rule or (), True))
    if "ismcts" in args.names:
        options = peppa.choose_options(preset="hearts", queen_breaks_hearts=True)
    measures = [points] if args.as_scored else [points, gains]
    summary, results = matches_summary if args.matches else pairs_summary, []
    for number in range(args.matches or args.pairs):
        contest = (options, args.seats, *players, args.seed, number)
        results.append(match_won(*contest) if args.matches else pair_leads(*contest, measures))
        if len(results) % 10 == 0:
            print(summary(results), file=sys.stderr, flush=True)
    print(f"{' against '.join(args.names)}, {options.preset}, {args.seats} seats, {summary(results)}")
    for each in players:
        if isinstance(each, Level):
            times = (fmean(each.seconds), quantiles(each.seconds, n=100)[-1], max(each.seconds))
            print("  {}: CPU seconds a move: mean {:.4f}, 99% {:.3f}, most {:.3f}".format(each.level, *times))


if __name__ == "__main__":
    main()
