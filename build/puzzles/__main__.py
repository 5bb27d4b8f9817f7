"""Tops up the collection of puzzles. With --check, it first drops those whose card is no longer clearly the best."""

import argparse
import time
from collections import Counter
from itertools import count
from random import Random

from game.table.thinker import keep_to_one_core

keep_to_one_core()

from game.rules import peppa  # noqa: E402
from game.storage.collection import THEMES, Problem, load_collection, store_collection  # noqa: E402
from puzzles.mining import LONG_LOOK, Choice, mine, runner_up  # noqa: E402

MOST_OF_A_THEME, MOST_ALIKE = 24, 12  # the latter of one theme and difficulty


def still_holds(problem: Problem) -> bool:
    """On fresh worlds, and by half the margin, since it was chosen for having passed."""
    record = problem.record()
    *_, state, _ = record.positions()
    best = record.log[-1]
    assert isinstance(best, peppa.Move)
    view = peppa.view(state, best.seat)
    card = next(card for card in view.hand if str(card) == problem.card)
    return runner_up(Choice(view, best, card), Random(problem.key), LONG_LOOK, strictness=0.5) is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--count", type=int, default=104)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    asked, problems = parser.parse_args(), list(load_collection())
    if asked.check:
        problems = list(filter(still_holds, problems))
        print(f"{len(problems)} of {len(load_collection())} still hold")
        store_collection(problems)
    alike = Counter((problem.theme, problem.difficulty) for problem in problems)

    def wanted(theme: str, difficulty: int) -> bool:
        of_theme = sum(problem.theme == theme for problem in problems)
        return theme in THEMES and of_theme < MOST_OF_A_THEME and alike[theme, difficulty] < MOST_ALIKE

    for seed in count(asked.seed):
        if len(problems) >= asked.count:
            break
        found = mine(seed, wanted)
        if found and all(found.log[0] != problem.log[0] for problem in problems):
            problems.append(found)
            alike[found.theme, found.difficulty] += 1
            store_collection(problems)
            print(
                f"{len(problems):3} seed {seed}: {found.theme} {found.difficulty}, {time.process_time():.0f} s",
                flush=True,
            )
    for theme in THEMES:
        print(f"{theme:17}", *(alike[theme, difficulty] for difficulty in (1, 2, 3)))


if __name__ == "__main__":
    main()
