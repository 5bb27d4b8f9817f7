"""How well the time to call fits a quick, a middling and a slow player, against the fixed 1.5 s in the same run.

Each newcomer plays the tour's first three tables. Then slow but attentive newcomers go through its first ten.
The clock is made up, so the machine does not matter. Cards take no time to fly, which leaves less time to call.
"""

import argparse
import tempfile
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean

from game.club import tour
from game.club.pacer import Pacer
from game.club.stops import STOPS
from game.match import Match
from game.record import Seat
from game.storage.home import Home
from game.storage.results import parts_of, result_of
from game.storage.settings import load_settings
from tests.solo_players import SHARP, Diary, play_out

LEARNING = 4  # chances


def passes(home, stop, person, seed, *, adapting=True, diary=None):
    match = Match.of(tour.table_at(stop, Seat("Anna", profile="anna")), rng=Random(f"table {seed}"))
    pacer = Pacer(home, match.record) if adapting else None
    record = play_out(match, person, Random(f"person {seed}"), pacer=pacer, diary=diary)
    return tour.GOAL in tour.achieved(stop, parts_of(result_of(record))[0].outcome)


def first_tables(homes, person, newcomers, *, adapting):
    """The share caught of what was noticed, a game's seconds, and the hold in the end."""
    diaries, holds = [Diary() for _ in range(newcomers)], []
    for number, (diary, home) in enumerate(zip(diaries, homes, strict=False)):
        for stop in STOPS[:3]:
            passes(home, stop, person, f"{number} {stop.name}", adapting=adapting, diary=diary)
        holds.append(dict(load_settings(home).paces).get("anna", 1.5))
    caught = [caught for diary in diaries for chance, caught in diary.noticed if chance >= LEARNING]
    return mean(caught), mean(diary.seconds for diary in diaries) / 3, mean(holds)


def main(homes):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--newcomers", type=int, default=40)
    newcomers = parser.parse_args().newcomers
    print("| Needs | Caught: fixed | adapting | Game, adapting ÷ fixed | Hold in the end |\n|---|---|---|---|---|")
    for seconds in (0.8, 2, 3.5):
        person = SHARP._replace(reaction=seconds)
        fixed, fitted = (first_tables(homes, person, newcomers, adapting=each) for each in (False, True))
        print(f"| {seconds} s | {fixed[0]:.0%} | {fitted[0]:.0%} | {fitted[1] / fixed[1]:.2f} | {fitted[2]:.1f} s |")
    slow = SHARP._replace(reaction=3.5)
    for adapting in (False, True):
        stuck = [
            [
                stop.name
                for stop in STOPS[:10]
                if not any(passes(home, stop, slow, f"{n} {stop.name} {go}", adapting=adapting) for go in range(2))
            ]
            for n, home in zip(range(newcomers), homes, strict=False)
        ]
        print(f"{'Adapting' if adapting else 'Fixed'}: {stuck.count([])} of {newcomers} pass each table in two tries.")
        print("  Failed twice:", ", ".join(sorted(name for names in stuck for name in names)) or "none")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Home(Path(folder, str(number))) for number in count())
