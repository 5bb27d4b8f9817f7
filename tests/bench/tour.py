"""How a sharp and a careless player fare at each table of the tour, in real matches at the normal pace.

The time to call adapts to each of them, from one game to the next.
"""

import argparse
import tempfile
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
from tests.solo_players import CARELESS, SHARP, play_out


def tries(home, stop, person, games):
    """The stars, the share passed, the mistakes there were to catch, and the cards played, on average."""
    rows = []
    for seed in range(games):
        match = Match.of(
            tour.table_at(stop, Seat("Anna", profile=str(person.reaction))), rng=Random(f"table {stop.name} {seed}")
        )
        record = play_out(match, person, Random(f"person {stop.name} {seed}"), pacer=Pacer(home, match.record))
        outcome = parts_of(result_of(record))[0].outcome
        feats = tour.achieved(stop, outcome)
        rows.append((len(feats), tour.GOAL in feats, outcome.tally["chances"], len(record.log)))
    return [mean(column) for column in zip(*rows, strict=True)]


def main(home):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each player at each table")
    parser.add_argument("tables", nargs="*", help="by name; all if none is given")
    arguments = parser.parse_args()
    print("| Table | Sharp: stars | passes | Careless: stars | passes | Mistakes to catch | Log entries |")
    print("|---|---|---|---|---|---|---|")
    stars = []
    for number, stop in enumerate(STOPS, start=1):
        if not arguments.tables or stop.name in arguments.tables:
            sharp, careless = (tries(home, stop, person, arguments.games) for person in (SHARP, CARELESS))
            stars.append((sharp[0], careless[0]))
            figures = f"{sharp[0]:.2f} | {sharp[1]:.0%} | {careless[0]:.2f} | {careless[1]:.0%}"
            to_catch = f"{sharp[2]:.1f}" if stop.game == "tivitti" else "Peppa"
            print(f"| {number} `{stop.name}` | {figures} | {to_catch} | {sharp[3]:.0f} |", flush=True)
    sharp, careless = map(mean, zip(*stars, strict=True))
    print(f"| All | {sharp:.2f} | | {careless:.2f} | | | |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Home(Path(folder)))
