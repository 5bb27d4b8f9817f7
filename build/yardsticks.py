"""Measures the points that each level loses in a deal, for the marks in Statistics, and writes them down.

One of each level sits at the table, in whole matches. It also says how many deals tell `medium` from `expert`.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import NormalDist, fmean, quantiles, stdev

from game.bots import LEVELS
from game.bots.peppa import choose
from game.record import Record, Seat
from game.rules import peppa
from game.storage.yardsticks import store_yardsticks
from game.table.peppa.reckoning import reckon
from game.table.peppa.sheet import finished_deals
from game.table.thinker import keep_to_one_core

SURE = 0.95

Pairs = Sequence[tuple[float, float]]  # of medium and expert, deal by deal


def deals(seed: int) -> Iterator[Record[peppa.State]]:
    """A record at the end of each deal."""
    rng = Random(seed)
    while True:
        record: Record[peppa.State] = Record("peppa", peppa.Options(), [Seat(n, n) for n in rng.sample(LEVELS, 4)])
        for dealer in count():
            record.add(peppa.deal_from(tuple(rng.sample(record.state.rules.deck, 52)), dealer % 4, seats=4))
            while (seat := record.state.turn) is not None:
                record.add(choose(peppa.view(record.state, seat), record.seats[seat].player, rng))
            yield record
            if record.over:
                break


def deals_to_tell(pairs: Pairs) -> float:
    """After so many, a player's mean is nearer to their own level's than to the other's, with a chance of `SURE`."""
    medium, expert = zip(*pairs, strict=True)
    gap = max(1e-3, fmean(medium) - fmean(expert))
    return float((NormalDist().inv_cdf(SURE) * (stdev(medium) + stdev(expert)) / gap) ** 2)


def report(figure: str, by_level: dict[str, list[float]]) -> None:
    size = len(by_level["expert"])
    print(f"{figure}, over {size} deals, with the standard error and deviation:")
    for level, values in by_level.items():
        print(f"  {level:7} {fmean(values):5.2f} ± {stdev(values) / size**0.5:.2f}  {stdev(values):.1f}")
    pairs, rng = list(zip(by_level["medium"], by_level["expert"], strict=True)), Random(0)
    low, *_, high = quantiles([deals_to_tell(rng.choices(pairs, k=size)) for _ in range(1000)], n=20)
    print(f"  {deals_to_tell(pairs):.0f} deals tell medium from expert (90%: {low:.0f} to {high:.0f})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="that are reckoned, at about 12 s each")
    parser.add_argument("--scored", type=int, default=0, help="further deals for the raw scores, at about 2 s each")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    keep_to_one_core()
    lost: dict[str, list[float]] = {level: [] for level in LEVELS}
    took: dict[str, list[float]] = {level: [] for level in LEVELS}
    for number, record in enumerate(islice(deals(asked.seed), asked.deals + asked.scored), 1):
        for seat, points in enumerate(finished_deals(record)[-1].points):
            took[level := record.seats[seat].player].append(points)
            if number <= asked.deals:
                lost[level].append(reckon(record, seat).reckoning.lost)
        if number == asked.deals:
            store_yardsticks({level: round(fmean(values), 1) for level, values in lost.items()})
            report("Points lost", lost)
    report("Raw scores", took)


if __name__ == "__main__":
    main()
